import { membersOf } from '@redproof/syntax'
import { inEveryOfList, inProperty, mayHave } from '../containers.ts'
import { type Library, stepNamed, type Wanted } from '../library.ts'
import { type Dialect, exportedNameOf, inObject, inRows, keysOf } from '../objects.ts'
import { addsRows, hasLooseOr, inClauses, isColumn, type Joint, rawMatches, rawOf } from '../sql.ts'
import { type Step, stepsIn } from '../steps.ts'
import { argumentsIn, at, type Code, type Filters, functionOf, stringOf, surely, valuesOf } from '../values.ts'

const dialect: Dialect = {
  wrappers: {
    all: /^(Equal|In|Any|Not|Or|And|Raw|IsNull|I?Like|Between|(Less|More)Than(OrEqual)?|Array(Contain\w+|Overlap)|JsonContains)$/,
    accepted: /^(Equal|In|Any)$/,
  },
  skipsUndefined: true,
}

const takesOptions = /^(find|findOne|findOneOrFail|findAndCount|count|exists?)$/
const findOptions =
  'where select relations join order skip take cache lock withDeleted loadRelationIds loadEagerRelations transaction'.split(
    ' ',
  )
const takesWhere =
  /^((find|findOne|findAndCount|count|exists)By(OrFail)?|delete|softDelete|restore|sum|average|minimum|maximum)$/
/** The place of the criteria, counted from the end, since an entity manager takes the entity first. */
const criteriaAt: Record<string, number> = { update: -2, increment: -3, decrement: -3 }

/** A list of conditions is their `or`. */
const inWhere = (code: Code | undefined, wanted: Wanted) => inEveryOfList(code, (one) => inObject(one, wanted, dialect))

function jointOf({ name, args }: Step): Joint | undefined {
  const joint = /^(where|whereInIds|setFindOptions)$/.test(name) ? 'replaces' : /^(and|or)(?=Where)/.exec(name)?.[0]
  return addsRows.test(name) || (joint && hasLooseOr(args[0])) ? 'widens' : (joint as Joint | undefined)
}

function inClause(
  { name, args: [condition, parameters], call }: Step,
  wanted: Wanted,
  aliases: string[] | undefined,
): Filters {
  if (name === 'setFindOptions') return inProperty(condition, 'where', (where) => inWhere(where, wanted))
  return surely(/^(and|or)?where$/i.test(name) ? condition : undefined, (value) => {
    const [callback] = exportedNameOf(value) === 'Brackets' ? argumentsIn(value) : []
    const group = callback && functionOf(callback)
    if (group) return inClauses(stepsIn(at(value, group), group), jointOf, (step) => inClause(step, wanted, aliases))
    const raw = rawOf(value)
    if (!raw) return inWhere(value, wanted)
    // A parameter may be set by another call, and then only its name is in sight.
    const accepts = (text: string) =>
      inProperty(parameters, text.replace(/^:\.*/, ''), (given) => (wanted.accepts(given) ? [] : undefined)) !==
        undefined || wanted.accepts(value)
    return rawMatches(raw.text, (column, other) => isColumn(column, wanted, aliases) && accepts(other))
      ? [call]
      : undefined
  })
}

function queryOf(steps: Step[], mayBeFrom: Wanted['mayBeFrom'] = () => false): Step | undefined {
  const hasWhere = (code: Code | undefined) => code && valuesOf(code).some((value) => keysOf(value).includes('where'))
  return steps.find(({ name, args }) => {
    // Mongoose has these too. To TypeORM, `find({ teamId })` finds every row, so in doubt it is TypeORM's.
    if (takesOptions.test(name)) return hasWhere(args.at(-1)) || mayBeFrom('typeorm')
    if (name === 'update')
      return args.length > 1 && !hasWhere(args.at(-1)) && !/^(Array|String)/.test(args.at(-1)!.node.type)
    return takesWhere.test(name) || /^(increment|decrement|insert)$/.test(name)
  })
}

/** A query has one value for each parameter's name: the last that it is given. */
function isRebound(step: Step, steps: Step[]): boolean {
  const bindingsOf = ({ name, args }: Step): [string | undefined, string][] => {
    if (name === 'setParameter') return args[1] ? [[stringOf(args[0]), args[1].reader.files.textOf(args[1].node)]] : []
    const given = name === 'setParameters' ? args[0] : /where$/i.test(name) ? args[1] : undefined
    return (given ? valuesOf(given) : []).flatMap(({ node, reader }) =>
      node.type === 'ObjectExpression'
        ? membersOf(node).map(({ name: key, value }): [string, string] => [key, reader.files.textOf(value)])
        : [],
    )
  }
  const own = new Map(bindingsOf(step))
  return steps
    .slice(steps.indexOf(step) + 1)
    .flatMap(bindingsOf)
    .some(([key, value]) => own.has(key) && own.get(key) !== value)
}

export const typeormBuilder: Library = {
  name: 'TypeORM',
  reads: (steps) => stepNamed(steps, /^createQueryBuilder$/) !== undefined,
  filters(steps, wanted) {
    const values = stepNamed(steps, /^values$/)
    if (values) return stepNamed(steps, addsRows) ? undefined : inRows(values.args[0], wanted)
    const aliases = steps.flatMap(({ name, args }) =>
      /^(createQueryBuilder|from)$/.test(name) ? (stringOf(args.at(-1)) ?? []) : [],
    )
    return inClauses(steps, jointOf, (step) =>
      isRebound(step, steps) ? undefined : inClause(step, wanted, aliases.length > 0 ? aliases : undefined),
    )
  },
  example: (column) => `.andWhere('${column} = :${column}', { ${column} })`,
}

export const typeormRepository: Library = {
  name: 'TypeORM',
  reads: (steps, mayBeFrom) => queryOf(steps, mayBeFrom) !== undefined,
  filters(steps, wanted) {
    const { name, args } = queryOf(steps, wanted.mayBeFrom)!
    if (name === 'insert') return inRows(args.at(-1), wanted)
    const last = args.at(-1)
    // Before 0.3, an object with none of the options in it is the conditions.
    const isOld = /^\D*0\.[12]\./.test(wanted.versionOf('typeorm') ?? '')
    if (isOld && last && takesOptions.test(name) && !findOptions.some((key) => mayHave(last, key)))
      return inWhere(last, wanted)
    if (takesOptions.test(name)) return inProperty(args.at(-1), 'where', (where) => inWhere(where, wanted))
    return inWhere(args.at(Object.hasOwn(criteriaAt, name) ? criteriaAt[name]! : -1), wanted)
  },
  example: (column) => `{ where: { ${column} } }`,
}
