import { analysis } from './analysis.ts'
import { ask, checkOptions, fail, type Scopes } from './assert.ts'
import type { FoundCall } from '@redproof/analysis'
import { type AssertionSettings, currentHost, projectRoot, relativePath } from '@redproof/base'
import { readSource } from './source.ts'

/** The live calls that match, in the order in which they are written. It may be empty, and asserts nothing. */
export function findCalls(scope: Scopes, callee: string, options: AssertionSettings = {}): FoundCall[] {
  return ask(findCalls, scope, [callee, checkOptions(options)], analysis().findCalls).flatMap(({ calls }) => calls)
}

/**
 * An assertion of your own. It fails if no live call matches, or if `judge` finds fault with one.
 *
 * @param judge Returns `true` if the call is right. Otherwise `false`, or a sentence that says what is wrong.
 */
export function everyCall(scope: Scopes, callee: string, judge: (call: FoundCall) => boolean | string): void {
  currentHost()?.countAssertion()
  ask(everyCall, scope, [callee, {}], (question) => analysis().check('isCalled', question))
  const failures = findCalls(scope, callee).flatMap((call) => {
    const verdict = judge(call)
    if (verdict === true) return []
    const frame = analysis().describeAt(readSource(call.file), relativePath(call.file, projectRoot()), call.range)
    return [`${(typeof verdict === 'string' && verdict) || `This call of \`${callee}\` breaks the rule.`}\n\n${frame}`]
  })
  if (failures.length > 0) fail(everyCall, failures)
}
