import { assert, checkOptions, type Scopes } from './assert.ts'
import type {
  AlwaysOptions,
  CalledOptions,
  Condition,
  ContainingOptions,
  FilterOptions,
  OrderOptions,
  ResultOf,
} from '@redproof/analysis'
import { type AssertionSettings, RedproofError } from '@redproof/base'

/** The public face of the rule of this name, if it takes a callee and options. `own` names the options that it adds. */
function assertion<Options extends object = AssertionSettings>(name: string, ...own: (keyof Options & string)[]) {
  return function caller(scope: Scopes, callee: string, options = {} as Options): void {
    assert(caller, name, scope, callee, checkOptions(options, ...own))
  }
}

/** On every path on which the scope succeeds, it has waited for the call. Broken by `fireAndForget`. */
export const isAwaited = assertion('isAwaited')

/**
 * On every path, a rejection of the call makes the scope reject, is answered as a failure, or goes to a call named in
 * `handledBy`. Broken by `swallowError`.
 */
export const notCaughtAndSwallowed = assertion('notCaughtAndSwallowed')

/** On every path to a call, the one before it in the list has finished without failing. Broken by `swapCalls`. */
export function orderedCalls(scope: Scopes, callees: readonly string[], options: OrderOptions = {}): void {
  assert(orderedCalls, 'orderedCalls', scope, callees, checkOptions(options, 'optional'))
}

/** Every path on which the scope succeeds makes the call. Broken by `skipCall`. */
export const alwaysCalled = assertion<AlwaysOptions>('alwaysCalled', 'when')

/** Live code makes the call, and each such call has what `containing` asks. Broken by `removeCall` and `dropArgument`. */
export const isCalled = assertion<CalledOptions>('isCalled', 'times', 'containing')

/** No live code makes the call, or with `containing`, no such call. Broken by `addCall`. */
export const neverCalled = assertion<ContainingOptions>('neverCalled', 'containing')

/** On every path, the `error` of the call's `{ data, error }` result is acted on. Broken by `ignoreResult`. */
export const resultChecked = assertion('resultChecked')

/** Every path through every `catch` block and rejection handler makes the call. Broken by `removeCall`. */
export const everyCatchCalls = assertion('everyCatchCalls')

/** On every path to a call or an assignment, the condition is known to hold. Broken by `dropCondition`. */
export function onlyWhen(scope: Scopes, target: string, condition: Condition, options: AssertionSettings = {}): void {
  assert(onlyWhen, 'onlyWhen', scope, target, condition, checkOptions(options))
}

/** A wrapper, middleware, procedure or decorator stands in front of the function. Broken by `dropGuard`. */
export function guardedBy(scope: Scopes, pattern: string): void {
  assert(guardedBy, 'guardedBy', scope, pattern, {})
}

/** On every path, each such query only touches rows that match on this column. Broken by `dropFilter`. */
export function filteredBy(scope: Scopes, callee: string, column: string, options: FilterOptions = {}): void {
  assert(filteredBy, 'filteredBy', scope, callee, column, checkOptions(options, 'equals'))
}

/** The condition that the awaited result of a call, or a field of it, is truthy, whatever variables hold it. */
export function resultOf(callee: string): ResultOf {
  return { resultOf: callee }
}

/** Any one of these will do. It goes wherever a callee, a guard or a condition does. */
export function anyOf(...alternatives: Condition[]): string {
  const patterns = alternatives.map((one) =>
    typeof one === 'object' && one?.resultOf ? `resultOf(${JSON.stringify(one.resultOf)})` : one,
  )
  if (patterns.length > 0 && patterns.every((one) => typeof one === 'string' && one.trim()))
    return patterns.join(' || ')
  throw new RedproofError(
    'bad-argument',
    "`anyOf` takes one or more patterns, as in `anyOf('requireUser', 'requireAdmin')`.",
  )
}
