// The SDK's scopes and patterns, as far as syntax alone tells them.
import type { NamedCode, NamedScope } from '@redproof/engine/plan'
import { isKind, memberOf, type Value } from './values.ts'

const isText = (value: Value): value is string => typeof value === 'string'
const textsOf = (value: Value) =>
  isText(value) ? [value] : Array.isArray(value) && value.every(isText) ? value : undefined

/** What a function of the SDK returns, if that is a scope or a pattern. */
export function resultOfSdkCall(name: string, args: Value[]): Value {
  const [first] = args
  const globs = textsOf(first)
  if (name === 'source' && isText(first)) return { kind: 'scope', scope: { file: first, steps: [] } }
  if (name === 'sources' && globs) return { kind: 'sources', sources: { globs, steps: [], exemptions: [] } }
  if (name === 'resultOf' && isText(first))
    return { kind: 'members', get: (key) => (key === name ? first : undefined), keys: [name] }
  return name === 'anyOf' ? textsOf(args)?.join(' || ') : undefined
}

/** What a method of a scope returns. */
export function narrowed(receiver: Value, method: string | undefined, [first]: Value[]): Value {
  const step =
    isText(first) && (method === 'fn' ? { fn: first } : method === 'callback' ? { callback: first } : undefined)
  if (isKind(receiver, 'scope') && step)
    return { ...receiver, scope: { ...receiver.scope, steps: [...receiver.scope.steps, step] } }
  if (!isKind(receiver, 'sources')) return undefined
  const { sources } = receiver
  if (method === 'except' && isKind(first, 'members') && first.keys)
    return { ...receiver, sources: { ...sources, exemptions: [...sources.exemptions, ...first.keys] } }
  const names = method === 'fn' && textsOf(first)
  const next = step || (names && { names }) || (method === 'calling' && isText(first) && { calling: first })
  return next ? { ...receiver, sources: { ...sources, steps: [...sources.steps, next] } } : undefined
}

/** These pass where there is no such call. */
const needsNoCall = /^(neverCalled|addCall|findCalls)$/
/** These also take a guard or an assignment. */
const takesOtherPatterns = /^(guardedBy|dropGuard|onlyWhen|dropCondition)$/

/** The code that a call of an assertion or a builder names. */
export function namedBy(name: string, [first, second, third]: Value[]): NamedCode | undefined {
  const scopes = [first]
    .flat()
    .map((one): NamedScope | undefined =>
      isKind(one, 'scope') ? one.scope : isKind(one, 'sources') ? one.sources : undefined,
    )
  if (scopes.length === 0 || !scopes.every((scope) => scope !== undefined)) return undefined
  const conditions = [third, memberOf(third, 'when')]
  const results = conditions.map((condition) => memberOf(condition, 'resultOf')).filter(isText)
  const own = [second, name === 'swapCalls' ? third : undefined].flat().filter(isText)
  if (needsNoCall.test(name)) return { scopes, callees: [], others: [], forbidden: own[0] }
  return takesOtherPatterns.test(name)
    ? { scopes, callees: results, others: own }
    : { scopes, callees: [...own, ...results], others: [] }
}
