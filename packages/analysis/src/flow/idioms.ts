import type * as t from '@babel/types'
import type { AssertionSettings } from '@redproof/base'
import {
  calleeOf,
  findAll,
  isCall,
  isFunction,
  isPromiseMethod,
  literalOf,
  methodOf,
  nameOf,
  type Node,
  type Primitive,
  unwrap,
} from '@redproof/syntax'
import { callsOf, sitesOf } from '../patterns/calls.ts'
import { linksOf, spellingsOf } from '../patterns/chain.ts'
import { parsePattern } from '../patterns/parse.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'

const words = (text: string) => text.split(' ')

export const defaultIdioms = {
  awaits: words(
    '$transaction transaction withTransaction runTransaction db.batch sql.begin startSpan startActiveSpan step.run ' +
      'runExclusive pRetry pTimeout AsyncLocalStorage().run PQueue().add',
  ),
  neverReturns: words('process.exit Deno.exit ctx.throw'),
  keepsAlive: words('waitUntil'),
  failures: ['{ error }', '{ errors }', '{ ok: false }', '{ success: false }', 'c.notFound', 'Response.error'],
  handledBy: [],
  sync: words(
    'JSON.parse JSON.stringify constructEvent jwt.verify timingSafeEqual safeParse Object.hasOwn Array.isArray ' +
      'revalidatePath revalidateTag console.*',
  ),
  logs: words('console.* logger.* log.* log logError debug captureException captureMessage'),
} satisfies Required<AssertionSettings>

/** Names that mean something else in other libraries, or as methods: `res.redirect()` does return. */
const frameworkIdioms = [
  {
    idiom: 'neverReturns',
    names: words('redirect permanentRedirect notFound forbidden unauthorized'),
    from: /^$|navigation|i18n|^@sveltejs\/kit$/,
  },
  { idiom: 'neverReturns', names: ['error'], from: /^@sveltejs\/kit$/ },
  { idiom: 'keepsAlive', names: ['after', 'unstable_after'], from: /^$|^next\/server$/ },
  { idiom: 'handsBack', names: ['cache', 'unstable_cache', 'useCallback'], from: /^$|^react$|^next\/cache$/ },
]

/** Each field with the literal that it must have, or with none if it must be truthy. */
export type FailureShape = Map<string, { value: Primitive } | undefined>

export interface Idioms extends Record<keyof AssertionSettings, ReadonlySet<Node>> {
  /** Calls that return the function that they are given, or one as good. */
  handsBack: ReadonlySet<Node>
  failureShapes: FailureShape[]
  failureLiterals: Primitive[]
}

export function idiomsOf(files: LinkedFiles, settings: AssertionSettings): Idioms {
  return files.memo(idiomsOf, JSON.stringify(settings), () => {
    const patterns = (name: keyof AssertionSettings) => [...defaultIdioms[name], ...(settings[name] ?? [])]
    const isData = (node: Node) => node.type === 'ObjectExpression' || literalOf(node) !== undefined
    const calls = (name: keyof AssertionSettings, find: (files: LinkedFiles, pattern: string) => Iterable<Node>) => {
      const callees = patterns(name).filter((pattern) => mayOccur(files, pattern) && !isData(parsePattern(pattern)))
      return new Set([...callees.flatMap((pattern) => [...find(files, pattern)]), ...frameworkCalls(files, name)])
    }
    const failures = patterns('failures').map(parsePattern)
    return {
      awaits: new Set([...calls('awaits', callsOf), ...limitedCalls(files)]),
      neverReturns: calls('neverReturns', callsOf),
      keepsAlive: calls('keepsAlive', callsOf),
      failures: calls('failures', sitesOf),
      handledBy: calls('handledBy', sitesOf),
      sync: calls('sync', sitesOf),
      logs: calls('logs', sitesOf),
      handsBack: new Set(frameworkCalls(files, 'handsBack')),
      failureShapes: failures.filter((node) => node.type === 'ObjectExpression').map(shapeOf),
      failureLiterals: failures.flatMap((node) => literalOf(node) ?? []).map(({ value }) => value),
    }
  })
}

/** Most idioms occur nowhere in a file, which its text shows sooner than its syntax. */
function mayOccur(files: LinkedFiles, pattern: string): boolean {
  return files.parts.length > 0 || files.home.text.includes(/^[\w$]{2,}/.exec(pattern)?.[0] ?? '')
}

function shapeOf({ properties }: t.ObjectExpression): FailureShape {
  const fields = properties.filter((property) => property.type === 'ObjectProperty')
  return new Map(fields.map((field) => [nameOf(field) ?? '', literalOf(field.value)]))
}

function frameworkCalls(files: LinkedFiles, idiom: string): Node[] {
  return frameworkIdioms
    .filter((one) => one.idiom === idiom)
    .flatMap(({ names, from }) => {
      return names
        .flatMap((name) => (mayOccur(files, name) ? callsOf(files, name) : []))
        .filter((call) => {
          const origin = originOf(files, calleeOf(call))
          return origin !== undefined && from.test(origin)
        })
    })
}

/** `limit(() => …)`, after `const limit = pLimit(5)`. */
function limitedCalls(files: LinkedFiles): Node[] {
  const makers = new Set<Node>(mayOccur(files, 'pLimit') ? callsOf(files, 'pLimit') : [])
  return makers.size > 0 ? files.calls.filter((call) => makers.has(definitionOf(files, calleeOf(call)))) : []
}

/** The module that a name is imported from, or '' for a name that the file doesn't declare. */
function originOf(files: LinkedFiles, callee: Node): string | undefined {
  if (callee.type !== 'Identifier') return undefined
  const binding = files.bindingOf(callee)
  if (!binding) return ''
  const holder = files.parentOf(binding.declaration)
  if (holder?.type === 'ImportDeclaration') return holder.source.value
  const required = spellingsOf(files, callee).find(([first]) => first!.name === 'require')?.[0]!.call
  return required?.type === 'CallExpression' ? String(literalOf(required.arguments[0] ?? callee)?.value) : undefined
}

/** Whether a call has finished when it returns. A function of this file that may hand back a promise has not. */
export function isSync(files: LinkedFiles, idioms: Idioms, site: Node, depth = 0): boolean {
  if (idioms.sync.has(site)) return true
  const target = definitionOf(files, isCall(site) ? calleeOf(site) : site)
  if (!isFunction(target)) return linksOf(site).at(-1)!.name.endsWith('Sync')
  if (target.async || target.generator || depth > 5) return false
  if (target.returnType) return !/Promise|Thenable|\bany\b|unknown/.test(files.textOf(target.returnType))
  const returns = findAll(
    target.body,
    ({ type }) => type === 'ReturnStatement',
    (node) => !isFunction(node),
  )
  const results =
    target.body.type === 'BlockStatement' ? returns.map((one) => (one as t.ReturnStatement).argument) : [target.body]
  return !results.some((result) => result && mayBePromise(files, idioms, result, depth + 1))
}

const plainMethods = /^(includes|has|test|startsWith|endsWith|some|every|map|filter|join|trim|slice|split|to[A-Z]\w+)$/

function mayBePromise(files: LinkedFiles, idioms: Idioms, expression: Node, depth: number): boolean {
  const node = unwrap(expression).type === 'Identifier' ? definitionOf(files, expression) : unwrap(expression)
  const may = (part: Node) => depth > 20 || mayBePromise(files, idioms, part, depth + 1)
  if (node.type === 'ConditionalExpression') return may(node.consequent) || may(node.alternate)
  if (node.type === 'LogicalExpression') return may(node.left) || may(node.right)
  if (node.type === 'AssignmentExpression') return may(node.right)
  if (node.type === 'NewExpression') return /Promise/.test(files.textOf(node.callee))
  if (!isCall(node)) return false
  if (isPromiseMethod(methodOf(node))) return true
  return !plainMethods.test(methodOf(node) ?? '') && !neverThrows(files, node) && !isSync(files, idioms, node, depth)
}

/** Built-ins that neither throw nor return a promise, in code that works at all. */
export function neverThrows(files: LinkedFiles, call: Node): boolean {
  return files.memo(neverThrows, call, () => {
    const [first, second] = linksOf(call)
    const builtIns =
      /^(console|Date|Math|String|Number|Boolean|Error|Object|Array|Map|Set|performance|clear(Timeout|Interval))$/
    const isSafe =
      builtIns.test(first!.name) || /^(JSON\.stringify|crypto\.randomUUID)$/.test(`${first!.name}.${second?.name}`)
    return isSafe && second?.name !== 'fromAsync' && !files.bindingOf(first!.node)
  })
}
