import { checkOptions, partsOf, type Scopes } from './assert.ts'
import type {
  AlwaysOptions,
  CalledOptions,
  Condition,
  ContainingOptions,
  FilterOptions,
  GuardOptions,
  OrderOptions,
  RemoveOptions,
} from '@redproof/analysis'
import type { AssertionSettings, BuiltEdit } from '@redproof/base'
import { selected } from './sources.ts'

function built(name: string, scopes: Scopes, ...args: unknown[]): BuiltEdit {
  const parts = partsOf(scopes)
  return {
    builder: name,
    args,
    // Worked out only when a mutation is planned.
    get scope() {
      const all = parts.flatMap((part) => ('file' in part ? part : selected(part)))
      return all.length === 1 ? all[0]! : all
    },
  }
}

/** The public face of the builder of this name, if it takes a callee and options. `own` names the options that it adds. */
function builder<Options extends object = AssertionSettings>(name: string, ...own: (keyof Options & string)[]) {
  return (scope: Scopes, callee: string, options = {} as Options) =>
    built(name, scope, callee, checkOptions(options, ...own))
}

/** `await write()` becomes `void Promise.resolve(write()).catch(() => {})`. */
export const fireAndForget = builder('fireAndForget')

/** `write()` becomes `Promise.resolve(write()).catch(() => {})`. */
export const swallowError = builder('swallowError')

/** Each call runs before the one that it should follow. */
export function swapCalls(scope: Scopes, callees: readonly string[], options?: OrderOptions): BuiltEdit
export function swapCalls(scope: Scopes, first: string, second: string): BuiltEdit
export function swapCalls(
  scope: Scopes,
  callees: string | readonly string[],
  last: string | OrderOptions = {},
): BuiltEdit {
  if (typeof last === 'string') return built('swapCalls', scope, [callees, last], {})
  return built('swapCalls', scope, callees, checkOptions(last, 'optional'))
}

/** The function returns just before the call. */
export const skipCall = builder<AlwaysOptions>('skipCall', 'when')

/** The call is taken out. */
export const removeCall = builder<RemoveOptions>('removeCall', 'inCatch', 'times', 'containing')

/** The call is added, under a condition that keeps it from really running. */
export const addCall = builder<ContainingOptions>('addCall', 'containing')

/** The query loses its filters on this column. */
export function dropFilter(scope: Scopes, callee: string, column: string, options: FilterOptions = {}): BuiltEdit {
  return built('dropFilter', scope, callee, column, checkOptions(options, 'equals'))
}

/** The argument, property or filter that matches `containing` is taken out of the call. */
export function dropArgument(scope: Scopes, callee: string, containing: string | CalledOptions): BuiltEdit {
  const options = typeof containing === 'string' ? { containing } : checkOptions(containing, 'times', 'containing')
  return built('dropArgument', scope, callee, options)
}

/** The call's result never shows its `error`. */
export const ignoreResult = builder('ignoreResult')

/** The check in front of the target always lets it through. */
export function dropCondition(
  scope: Scopes,
  target: string,
  condition: Condition,
  options: AssertionSettings = {},
): BuiltEdit {
  return built('dropCondition', scope, target, condition, checkOptions(options))
}

/** The wrapper, middleware or decorator is taken away, or the protected procedure becomes a public one. */
export function dropGuard(scope: Scopes, pattern: string, options: GuardOptions = {}): BuiltEdit {
  return built('dropGuard', scope, pattern, checkOptions(options, 'replacement'))
}
