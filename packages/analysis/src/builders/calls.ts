import { type AssertionSettings, RedproofError, type Splice } from '@redproof/base'
import {
  argumentsOf,
  calleeOf,
  findAll,
  isCall,
  isFunction,
  isMember,
  nameOf,
  type Node,
  rangeOf,
} from '@redproof/syntax'
import type { ContainingOptions, RemoveOptions } from '../assertion-types.ts'
import { idiomsOf } from '../idioms/idioms.ts'
import { isSync } from '../idioms/outcomes.ts'
import { sitesOf } from '../patterns/calls.ts'
import { linksOf } from '../patterns/chain.ts'
import { partsMatching } from '../patterns/containing.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { callsInCatches } from '../rules/every-catch-calls.ts'
import { liveCalls } from '../rules/is-called.ts'
import { lineOf, nothingFound, quote } from '../rules/violation.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { asPromise, forgotten, swallowed } from './failures.ts'
import {
  emptyResult,
  isDiscarded,
  loosely,
  operand,
  outermost,
  removeItem,
  replace,
  withAwait,
  withHandlers,
} from './rewrite.ts'

export function sitesToEdit(scope: ResolvedScope, callee: string, settings: AssertionSettings): Node[] {
  const { live } = liveCalls(scope, callee, settings)
  if (live.length > 0) return live
  const { problem, hint } = nothingFound(scope, callee, sitesOf(scope.files, callee))
  throw new RedproofError('no-site', `${problem} ${hint}`)
}

/** Rewrites a call. A function that is handed on by name is wrapped in one that makes the rewritten call. */
function rewriteCall(files: LinkedFiles, site: Node, rewrite: (promise: string) => string): Splice {
  if (isCall(site)) return replace(files, site, rewrite(asPromise(files.textOf(site))))
  const isTyped = loosely(files, site, '') !== '()'
  const call = `${operand(files, site)}(...${isTyped ? '(args as [any])' : 'args'})`
  return replace(files, site, `(...args${isTyped ? ': any[]' : ''}) => ${rewrite(asPromise(call))}`)
}

export function fireAndForget(scope: ResolvedScope, callee: string, settings: AssertionSettings): Splice[][] {
  const { files } = scope
  return sitesToEdit(scope, callee, settings).map((site) => {
    if (!isCall(site)) return [rewriteCall(files, site, forgotten)]
    const whole = withAwait(files, site)
    const code = forgotten(asPromise(files.textOf(site)))
    if (isDiscarded(files, whole)) return [replace(files, whole, code)]
    const result = loosely(files, site, emptyResult(files, whole))
    return [replace(files, whole, `(${code}, ${whole === site ? `Promise.resolve${result}` : result})`)]
  })
}

export function swallowError(scope: ResolvedScope, callee: string, settings: AssertionSettings): Splice[][] {
  const { files } = scope
  return sitesToEdit(scope, callee, settings).map((site) => {
    const whole = withAwait(files, site)
    const result = isDiscarded(files, whole) ? '{}' : loosely(files, site, emptyResult(files, whole))
    if (!isCall(site) || !isSync(files, idiomsOf(files, settings), site)) {
      return [rewriteCall(files, site, (promise) => swallowed(promise, result))]
    }
    const waits =
      findAll(
        site,
        ({ type }) => type === 'AwaitExpression',
        (node) => !isFunction(node),
      ).length > 0
    const guarded = `() => { try { return ${files.textOf(site)} } catch { ${result === '{}' ? '' : `return ${result} `}} })()`
    return [replace(files, site, waits ? `(await (async ${guarded})` : `(${guarded}`)]
  })
}

export function removeCall(scope: ResolvedScope, callee: string, options: RemoveOptions): Splice[][] {
  const { files } = scope
  const sites = options.inCatch ? callsInCatches(scope, callee, options) : sitesToEdit(scope, callee, options)
  if (sites.length === 0) throw new RedproofError('no-site', `No catch in ${scope.label} calls \`${callee}\`.`)
  return sites.map((site) => {
    if (!isCall(site)) return [replace(files, site, loosely(files, site, '(() => {})'))]
    const whole = withAwait(files, site)
    if (isDiscarded(files, whole)) return [replace(files, whole, 'void 0')]
    const result = loosely(files, site, emptyResult(files, whole))
    return [replace(files, site, withHandlers(files, site) === site ? result : `Promise.resolve${result}`)]
  })
}

export function ignoreResult(scope: ResolvedScope, callee: string, settings: AssertionSettings): Splice[][] {
  const { files } = scope
  const idioms = idiomsOf(files, settings)
  const mentioned = new Set(files.nodes('MemberExpression', 'OptionalMemberExpression', 'ObjectProperty').map(nameOf))
  const signs = idioms.failureShapes
    .flatMap((shape) => [...shape])
    .filter(([name]) => name === 'error' || mentioned.has(name))
  const cleared = [...new Map(signs)].map(
    ([name, wanted]) =>
      `${/^\w+$/.test(name) ? name : JSON.stringify(name)}: ${wanted?.value === false ? 'true' : 'null'}`,
  )
  const clear = (site: Node, result: string) => loosely(files, site, `{ ...${result}, ${cleared.join(', ')} }`)
  return sitesToEdit(scope, callee, settings).map((site) => {
    const thrower = linksOf(site).find(({ name }) => name === 'throwOnError')?.call
    if (thrower) return [removeLink(thrower)]
    if (isCall(site) && isSync(files, idioms, site)) return [replace(files, site, clear(site, files.textOf(site)))]
    return [rewriteCall(files, site, (promise) => `${promise}.then((result) => ${clear(site, 'result')})`)]
  })
}

/** Takes `.eq('team', id)` out of its chain. */
export function removeLink(call: Node): Splice {
  const callee = isCall(call) ? calleeOf(call) : call
  if (!isMember(callee) || callee.object.extra?.parenthesized)
    throw new RedproofError('no-site', `The call on line ${call.loc!.start.line} can't be taken out of its chain.`)
  return { start: callee.object.end!, end: call.end!, text: '' }
}

export function dropArgument(scope: ResolvedScope, callee: string, options: ContainingOptions): Splice[][] {
  const { files } = scope
  const patterns = [options.containing ?? []].flat()
  if (patterns.length === 0)
    throw new RedproofError('bad-argument', '`dropArgument` needs the pattern of what to drop.')
  return sitesToEdit(scope, callee, options).flatMap((site) =>
    patterns.map((pattern) => {
      const parts = partsMatching(files, site, pattern)
      if (parts.length === 0)
        throw new RedproofError(
          'no-site',
          `${quote(files, site)} on ${lineOf(files, site)} does not contain \`${pattern}\`.`,
        )
      return outermost(parts.map((part) => dropPart(files, site, part)))
    }),
  )
}

function dropPart(files: LinkedFiles, site: Node, part: Node): Splice {
  const isLink = (node: Node | undefined) =>
    linksOf(site)
      .slice(1)
      .some(({ call }) => call === node)
  const isFilter = (node: Node | undefined) =>
    isCall(node) && /^(eq|neq|gte?|lte?|in|is|match|like|ilike)$/.test(linksOf(node).at(-1)!.name)
  const { outer, parent } = files.placeOf(part)
  if (isCall(part) && (isLink(part) || (isFilter(part) && isMember(parent) && isMember(calleeOf(part)))))
    return removeLink(part)
  if (parent?.type === 'ObjectProperty' && parent.value === outer) return dropPart(files, site, parent)
  if (parent?.type === 'ObjectExpression') return removeItem(files, outer, parent.properties)
  if (parent?.type === 'ArrayExpression') return removeItem(files, outer, parent.elements)
  if (isCall(parent) && argumentsOf(parent).includes(outer)) {
    // Half a comparison is no filter at all, so the whole of it goes.
    if (isFilter(parent)) return dropPart(files, site, parent)
    if (/^(and|or)$/.test(linksOf(parent).at(-1)!.name)) return removeItem(files, outer, argumentsOf(parent))
  }
  return { ...rangeOf(part), text: loosely(files, part, 'undefined') }
}
