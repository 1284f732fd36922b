import type { ContainingOptions, RemoveOptions } from '../assertion-types.ts'
import { type AssertionSettings, RedproofError, type Splice } from '@redproof/base'
import { idiomsOf, isSync } from '../flow/idioms.ts'
import { sitesOf } from '../patterns/calls.ts'
import { linksOf } from '../patterns/chain.ts'
import { partsMatching } from '../patterns/containing.ts'
import { callsInCatches } from '../rules/every-catch-calls.ts'
import { liveCalls } from '../rules/is-called.ts'
import { nothingFound, quote } from '../rules/violation.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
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
  type SourceFile,
} from '@redproof/syntax'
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
  const { problem, hint } = nothingFound(scope, callee, sitesOf(scope.file, callee))
  throw new RedproofError('no-site', `${problem} ${hint}`)
}

/** Rewrites a call. A function that is handed on by name is wrapped in one that makes the rewritten call. */
function rewriteCall(file: SourceFile, site: Node, rewrite: (promise: string) => string): Splice {
  if (isCall(site)) return replace(file, site, rewrite(asPromise(file.textOf(site))))
  const isTyped = loosely(file, '') !== '()'
  const call = `${operand(file, site)}(...${isTyped ? '(args as [any])' : 'args'})`
  return replace(file, site, `(...args${isTyped ? ': any[]' : ''}) => ${rewrite(asPromise(call))}`)
}

export function fireAndForget(scope: ResolvedScope, callee: string, settings: AssertionSettings): Splice[][] {
  const { file } = scope
  return sitesToEdit(scope, callee, settings).map((site) => {
    if (!isCall(site)) return [rewriteCall(file, site, forgotten)]
    const whole = withAwait(file, site)
    const code = forgotten(asPromise(file.textOf(site)))
    if (isDiscarded(file, whole)) return [replace(file, whole, code)]
    const result = loosely(file, emptyResult(file, whole))
    return [replace(file, whole, `(${code}, ${whole === site ? `Promise.resolve${result}` : result})`)]
  })
}

export function swallowError(scope: ResolvedScope, callee: string, settings: AssertionSettings): Splice[][] {
  const { file } = scope
  return sitesToEdit(scope, callee, settings).map((site) => {
    const whole = withAwait(file, site)
    const result = isDiscarded(file, whole) ? '{}' : loosely(file, emptyResult(file, whole))
    if (!isCall(site) || !isSync(file, idiomsOf(file, settings), site)) {
      return [rewriteCall(file, site, (promise) => swallowed(promise, result))]
    }
    const waits =
      findAll(
        site,
        ({ type }) => type === 'AwaitExpression',
        (node) => !isFunction(node),
      ).length > 0
    const guarded = `() => { try { return ${file.textOf(site)} } catch { ${result === '{}' ? '' : `return ${result} `}} })()`
    return [replace(file, site, waits ? `(await (async ${guarded})` : `(${guarded}`)]
  })
}

export function removeCall(scope: ResolvedScope, callee: string, options: RemoveOptions): Splice[][] {
  const { file } = scope
  const sites = options.inCatch ? callsInCatches(scope, callee, options) : sitesToEdit(scope, callee, options)
  if (sites.length === 0) throw new RedproofError('no-site', `No catch in ${scope.label} calls \`${callee}\`.`)
  return sites.map((site) => {
    if (!isCall(site)) return [replace(file, site, loosely(file, '(() => {})'))]
    const whole = withAwait(file, site)
    if (isDiscarded(file, whole)) return [replace(file, whole, 'void 0')]
    const result = loosely(file, emptyResult(file, whole))
    return [replace(file, site, withHandlers(file, site) === site ? result : `Promise.resolve${result}`)]
  })
}

export function ignoreResult(scope: ResolvedScope, callee: string, settings: AssertionSettings): Splice[][] {
  const { file } = scope
  const idioms = idiomsOf(file, settings)
  const mentioned = new Set(file.nodes('MemberExpression', 'OptionalMemberExpression', 'ObjectProperty').map(nameOf))
  const signs = idioms.failureShapes
    .flatMap((shape) => [...shape])
    .filter(([name]) => name === 'error' || mentioned.has(name))
  const cleared = [...new Map(signs)].map(
    ([name, wanted]) =>
      `${/^\w+$/.test(name) ? name : JSON.stringify(name)}: ${wanted?.value === false ? 'true' : 'null'}`,
  )
  const clear = (result: string) => loosely(file, `{ ...${result}, ${cleared.join(', ')} }`)
  return sitesToEdit(scope, callee, settings).map((site) => {
    const thrower = linksOf(site).find(({ name }) => name === 'throwOnError')?.call
    if (thrower) return [removeLink(thrower)]
    if (isCall(site) && isSync(file, idioms, site)) return [replace(file, site, clear(file.textOf(site)))]
    return [rewriteCall(file, site, (promise) => `${promise}.then((result) => ${clear('result')})`)]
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
  const { file } = scope
  const patterns = [options.containing ?? []].flat()
  if (patterns.length === 0)
    throw new RedproofError('bad-argument', '`dropArgument` needs the pattern of what to drop.')
  return sitesToEdit(scope, callee, options).flatMap((site) =>
    patterns.map((pattern) => {
      const parts = partsMatching(file, site, pattern)
      if (parts.length === 0)
        throw new RedproofError(
          'no-site',
          `${quote(file, site)} on line ${site.loc!.start.line} does not contain \`${pattern}\`.`,
        )
      return outermost(parts.map((part) => dropPart(file, site, part)))
    }),
  )
}

function dropPart(file: SourceFile, site: Node, part: Node): Splice {
  const isLink = (node: Node | undefined) =>
    linksOf(site)
      .slice(1)
      .some(({ call }) => call === node)
  const isFilter = (node: Node | undefined) =>
    isCall(node) && /^(eq|neq|gte?|lte?|in|is|match|like|ilike)$/.test(linksOf(node).at(-1)!.name)
  const { outer, parent } = file.placeOf(part)
  if (isCall(part) && (isLink(part) || (isFilter(part) && isMember(parent) && isMember(calleeOf(part)))))
    return removeLink(part)
  if (parent?.type === 'ObjectProperty' && parent.value === outer) return dropPart(file, site, parent)
  if (parent?.type === 'ObjectExpression') return removeItem(file, outer, parent.properties)
  if (parent?.type === 'ArrayExpression') return removeItem(file, outer, parent.elements)
  if (isCall(parent) && argumentsOf(parent).includes(outer)) {
    // Half a comparison is no filter at all, so the whole of it goes.
    if (isFilter(parent)) return dropPart(file, site, parent)
    if (/^(and|or)$/.test(linksOf(parent).at(-1)!.name)) return removeItem(file, outer, argumentsOf(parent))
  }
  return { ...rangeOf(part), text: loosely(file, 'undefined') }
}
