import type { FoundCall } from '@redproof/analysis'
import { type AssertionSettings, currentHost, projectRoot, relativePath } from '@redproof/base'
import { analysis } from './analysis.ts'
import { checkOptions, failuresOf, judgeEach, protect, type Scopes } from './assert.ts'

/** The live calls that match, in the order in which they are written. It may be empty, and asserts nothing. */
export function findCalls(scope: Scopes, callee: string, options: AssertionSettings = {}): FoundCall[] {
  const args = [callee, checkOptions(options)]
  const calls: FoundCall[] = []
  const collect: Parameters<typeof judgeEach>[2] = (question) => {
    const answer = analysis().findCalls({ ...question, args })
    protect(answer)
    calls.push(...answer.calls)
    return []
  }
  judgeEach(findCalls, scope, collect, { onlyLooks: true })
  return calls
}

/**
 * An assertion of your own. It fails if no live call matches, or if `judge` finds fault with one.
 *
 * @param judge Returns `true` if the call is right. Otherwise `false`, or a sentence that says what is wrong.
 */
export function everyCall(scope: Scopes, callee: string, judge: (call: FoundCall) => boolean | string): void {
  currentHost()?.countAssertion()
  judgeEach(everyCall, scope, (about, isExempt) => {
    const question = { ...about, args: [callee, {}] }
    const answer = analysis().findCalls(question)
    if (answer.calls.length === 0) return failuresOf(analysis().check('isCalled', question))
    if (!isExempt) protect(answer)
    return answer.calls.flatMap((call) => {
      const verdict = judge(call)
      if (verdict === true) return []
      const label = relativePath(call.file, projectRoot())
      const problem = (typeof verdict === 'string' && verdict) || `This call of \`${callee}\` breaks the rule.`
      const frame = analysis().describeAt(about.project.read(call.file), label, call.range)
      return { summary: `${label}:${call.line}:${call.column}  ${problem}`, message: `${problem}\n\n${frame}` }
    })
  })
}
