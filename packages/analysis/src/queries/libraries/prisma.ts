import { inProperty } from '../containers.ts'
import { type Library, stepNamed, type Wanted } from '../library.ts'
import { type Dialect, inObject, inRows, keysOf } from '../objects.ts'
import type { Step } from '../steps.ts'
import { type Code, inSome, surely, valuesOf } from '../values.ts'

const dialect: Dialect = { and: 'AND', or: 'OR', operators: ['equals', 'in'], skipsUndefined: true }
const ownMethod = /^(find(Many|First|Unique)(OrThrow)?|(create|update)ManyAndReturn|createMany)$/
const sharedMethod = /^(update|updateMany|upsert|delete|deleteMany|count|aggregate|groupBy|create)$/

function queryOf(steps: Step[]): Step | undefined {
  const isOptions = (value: Code) => keysOf(value).some((key) => key === 'where' || key === 'data')
  const isOwn = ({ name, args }: Step) =>
    sharedMethod.test(name) && args.length === 1 && valuesOf(args[0]!).some(isOptions)
  return stepNamed(steps, ownMethod) ?? steps.find(isOwn)
}

/** The key of a compound index is its columns, joined: `id_teamId: { id, teamId }`. */
function inCompoundKey(where: Code, wanted: Wanted) {
  const isCompound = (key: string) => key.includes('_') && `_${key}_`.includes(`_${wanted.column.join('.')}_`)
  return surely(where, (object) =>
    inSome(keysOf(object).filter(isCompound), (key) =>
      inProperty(object, key, (value) => inObject(value, wanted, dialect)),
    ),
  )
}

/** `team: { id }` matches on `teamId`, and `team: { connect: { id } }` sets it. */
function inRelation(code: Code, wanted: Wanted, ...keys: string[]) {
  const [, relation] = /^(\w+)(?:Id|_id|\.id)$/.exec(wanted.column.join('.')) ?? []
  return relation ? inObject(code, wanted, dialect, [relation, ...keys, 'id']) : undefined
}

export const inPrismaWhere = (where: Code, wanted: Wanted) =>
  inObject(where, wanted, dialect) ?? inCompoundKey(where, wanted) ?? inRelation(where, wanted)

export const prisma: Library = {
  name: 'Prisma',
  reads: (steps) => queryOf(steps) !== undefined,
  filters(steps, wanted) {
    const { name, args } = queryOf(steps)!
    if (name.startsWith('create'))
      return inProperty(args[0], 'data', (data) => inRows(data, wanted) ?? inRelation(data, wanted, 'connect'))
    return inProperty(args[0], 'where', (where) => inPrismaWhere(where, wanted))
  },
  example: (column) => `{ where: { ${column} } }`,
}
