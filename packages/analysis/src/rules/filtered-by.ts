import path from 'node:path'
import { foldersUpFrom, isFile, readJson, RedproofError } from '@redproof/base'
import { type Call, isCall, methodOf, isMember, type Node, unwrap } from '@redproof/syntax'
import type { Condition, FilterOptions } from '../assertion-types.ts'
import { run } from '../flow/run.ts'
import { idiomsOf } from '../idioms/idioms.ts'
import { originsOf } from '../idioms/origins.ts'
import { splitAlternatives } from '../patterns/callee.ts'
import { endOfChain } from '../patterns/chain.ts'
import { isUndefined } from '../patterns/match.ts'
import { parsePattern } from '../patterns/parse.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import { callersOf } from '../project/reach.ts'
import { lineOf } from '../rules/violation.ts'
import { goesRoundFilter, indirectSitesOf, tablesIn } from '../queries/indirect.ts'
import { libraries } from '../queries/libraries/list.ts'
import type { Library, Wanted } from '../queries/library.ts'
import { otherSourceOf } from '../queries/sources.ts'
import { endsOf, type Step, stepsOf } from '../queries/steps.ts'
import { type Code, type Filters, inEvery, inSome, type Reader } from '../queries/values.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { trackCondition } from './condition.ts'
import { liveSites, quote, type RuleResult, unlessLive, type Violation } from './violation.ts'

const stepsPerQuery = 200_000

export interface Query {
  site: Node
  filters: Filters
  /** Undefined if some way to build it has no form that we know. */
  library: Library | undefined
  /** A value that would be the filter, if it were known to be there. */
  doubtful?: Node
  /** Where a filter's value comes from, if that is not where `equals` says. */
  otherSource?: Node
  /** It is raw SQL or a nested write, and no call of the callee. */
  isIndirect?: boolean
}

/** Each live query of the callee, with the code that filters it. */
export function readQueries(scope: ResolvedScope, callee: string, column: string, options: FilterOptions) {
  const { files } = scope
  const columns = splitAlternatives(column)
  if (!columns.every((one) => typeof one === 'string' && /^[\p{L}\d_$-]+(\.[\p{L}\d_$-]+)*$/u.test(one)))
    throw new RedproofError(
      'bad-argument',
      `The column is a name, such as 'teamId' or 'posts.team_id'. Got ${JSON.stringify(column)}.`,
    )
  const sites = possibleSitesOf(files, callee)
  const { awaits, opaque } = idiomsOf(files, options)
  const isTable = tablesIn(callee)
  const indirect = new Set<Node>(
    indirectSitesOf(files, isTable).filter((call) => !sites.has(endOfChain(files, call)) && !opaque.has(call)),
  )
  const { machine, exits } = run(scope, options, { sites: [sites, indirect] })
  const entries = new Set(exits.map(({ entry }) => entry))
  const isLive = (call: Call) =>
    machine.entered.has(files.functionAround(call)!) ||
    entries.has(files.functionAround(call) ?? files.fileOf(call).program)
  const liveCallersOf = (fn: Node) => (entries.has(fn) ? undefined : callersOf(files).get(fn)?.filter(isLive))
  const sources = options.equals === undefined ? undefined : patternsOf(options.equals)

  function read(site: Node): Query {
    const packages = originsOf(files, site)
      .map((origin) => origin.from)
      .filter((name) => /^(typeorm|mongoose)$/.test(name))
    const mayBeFrom = (name: string): boolean =>
      packages.length > 0 ? packages.includes(name) : wanted.versionOf(name) !== undefined
    const isQuery = (steps: Step[]) => libraries.some((library) => library.reads(steps, mayBeFrom))
    const reader: Reader = {
      files,
      callersOf: liveCallersOf,
      isEntry: (fn) => entries.has(fn),
      stepsLeft: stepsPerQuery,
    }
    const codeOf = (node: Node): Code => ({ node, reader, given: new Map(), names: [], depth: 0 })
    const query: Query = { site, filters: undefined, library: undefined }
    const wanted = {
      mayBeFrom,
      versionOf: (name: string) => files.memo(rangeOf, name, () => rangeOf(scope.ref.file, name)),
      accepts(value: Code) {
        // `sql.ref('teamId')` is another column, and no value.
        if (isCall(value.node) && methodOf(value.node) === 'ref') return false
        const other = sources && otherSourceOf(value, sources)
        query.otherSource ??= other
        return !other
      },
      isDefined(value: Code) {
        const isDefined = isSurelyDefined(scope, site, value, options)
        if (!isDefined) query.doubtful = value.names.at(-1) ?? value.node
        return isDefined
      },
    } satisfies Omit<Wanted, 'column'>
    if (indirect.has(site)) {
      const isOpen = columns.every((name) =>
        goesRoundFilter(codeOf(site), isTable, { ...wanted, column: name.split('.') }),
      )
      return { ...query, filters: isOpen ? undefined : [], isIndirect: true }
    }
    const ways = endsOf(codeOf(site)).flatMap((end) => stepsOf(codeOf(unwrap(end)), isQuery))
    query.filters = inEvery(ways, (steps) => {
      const library = (query.library = libraries.find((one) => one.reads(steps, mayBeFrom)))
      return library && inSome(columns, (name) => library.filters(steps, { ...wanted, column: name.split('.') }))
    })
    return query
  }

  return {
    machine,
    // `prisma.*` also matches the transaction, whose queries are judged by themselves.
    queries: liveSites(machine, sites)
      .filter((site) => !awaits.has(site))
      .map(read),
    indirect: liveSites(machine, indirect).map(read),
  }
}

/** `resultOf('getUser')` is the pattern `getUser()`, also where `anyOf` has written it as text. */
function patternsOf(equals: Condition): Node[] {
  const calls = (callees: string) =>
    splitAlternatives(callees).map((callee) => (callee.endsWith(')') ? callee : `${callee}()`))
  const all = typeof equals === 'object' && equals !== null ? calls(equals.resultOf) : splitAlternatives(equals)
  return all
    .flatMap((one) =>
      /^resultOf\(".*"\)$/.test(one) ? calls(JSON.parse(one.slice('resultOf('.length, -1)) as string) : one,
    )
    .map(parsePattern)
}

/** The versions of a package that the nearest manifest which names it allows. */
function rangeOf(file: string, name: string): string | undefined {
  const manifests = foldersUpFrom(path.dirname(file))
    .map((folder) => path.join(folder, 'package.json'))
    .filter(isFile)
  return manifests
    .map((manifest) => {
      const { dependencies, devDependencies } = readJson(manifest, manifest).value as Record<
        string,
        Record<string, string> | undefined
      >
      return dependencies?.[name] ?? devDependencies?.[name]
    })
    .find(Boolean)
}

/** A value whose own syntax says that it may be undefined counts only where a check has found it there. */
function isSurelyDefined(scope: ResolvedScope, site: Node, { node, names }: Code, options: FilterOptions): boolean {
  const { files } = scope
  const declared = files.bindingOf(node)
  const isOptional =
    declared?.identifier.optional || (declared?.declaration.type === 'VariableDeclarator' && declared.writes.length > 0)
  const owner = ownerOfOptional(node)
  if (!isOptional && !owner && !isUndefined(node) && node.type !== 'LogicalExpression') return true
  // In `a?.b ?? c`, the left side is used only where it is there.
  const { outer, parent } = files.placeOf(node)
  if (parent?.type === 'LogicalExpression' && parent.operator !== '&&' && parent.left === outer) return true
  const evidence = [...(owner ? [node, owner] : []), ...names]
  if (evidence.length === 0) return false
  const tracker = trackCondition(
    files,
    evidence.map((one) => files.textOf(one).replaceAll('?.', '.')).join(' || '),
    idiomsOf(files, options),
  )
  let isKnown = true
  run(scope, options, {
    sites: [new Set([site])],
    nodes: [tracker.nodes],
    follows: tracker.writes,
    ...tracker.hooks,
    call({ state, proceed }) {
      isKnown &&= tracker.truthIn(state) === true
      return proceed(state)
    },
  })
  return isKnown
}

/** What stands before the last `?.` of a chain. */
function ownerOfOptional(node: Node): Node | undefined {
  if (!isMember(node)) return undefined
  return node.optional ? unwrap(node.object) : ownerOfOptional(unwrap(node.object))
}

export function filteredBy(scope: ResolvedScope, callee: string, column: string, options: FilterOptions): RuleResult {
  const { machine, queries, indirect } = readQueries(scope, callee, column, options)
  const open = [...queries, ...indirect].find(({ filters }) => !filters)
  const violation = unlessLive(scope, callee, machine) ?? (open && describe(scope, open, column, options))
  return { machines: [machine], violation, guards: queries.flatMap(({ filters }) => filters ?? []) }
}

function describe(
  { files }: ResolvedScope,
  { site, library, doubtful, otherSource, isIndirect }: Query,
  column: string,
  { equals }: FilterOptions,
): Violation {
  const problem = `${quote(files, site)} can touch rows that don't match on \`${column}\`${equals ? ` with a value from \`${typeof equals === 'string' ? equals : `${equals.resultOf}()`}\`` : ''}.`
  if (isIndirect) {
    const hint =
      'It may reach the same table, by raw SQL or by a nested write. Filter that too, or name the call in `opaque`.'
    return { code: 'unfiltered', problem, at: site, hint }
  }
  if (!library) {
    const names = [...new Set(libraries.map(({ name }) => name))].sort().join(', ')
    return {
      code: 'unknown-query',
      problem,
      at: site,
      hint: `It has no filter in the form of any of: ${names}. If it is no query, narrow the callee.`,
    }
  }
  if (otherSource && !doubtful) {
    const hint = `The value comes from ${quote(files, otherSource)} on ${lineOf(files, otherSource)}. If that is right, name it in \`equals\`: a call, as in \`'getUser().id'\`, or a parameter of the scope.`
    return { code: 'unfiltered', problem, at: site, hint }
  }
  const hint = doubtful
    ? `${quote(files, doubtful)} may be undefined, and then ${library.name} leaves the filter out. Check it first.`
    : `Read as a query of ${library.name}, it needs a filter such as \`${library.example(splitAlternatives(column)[0]!.split('.').at(-1)!)}\` on every path, ` +
      'in each side of an `or`, and after any spread or call that could replace it.'
  return { code: 'unfiltered', problem, at: site, hint }
}
