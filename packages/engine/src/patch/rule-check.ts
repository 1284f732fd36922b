// Puts questions to the assertions about a text that is not on the disk.
import { readFileSync } from 'node:fs'
import { type AssertionSettings, orElse, type ScopeRef } from '@redproof/base'
import { analysis } from '@redproof/sdk/runner'

/** Undefined if the question makes no sense of this text. */
const orNothing = <Value>(ask: () => Value) => orElse(ask, () => undefined)

export const rangeOfScope = (scope: ScopeRef, text: string) => orNothing(() => analysis().rangeOfScope(scope, text))

/** `text` is that of the scope's file. `args` end with the options. */
export function ruleChecker(scope: ScopeRef, text: string, settings: AssertionSettings) {
  const project = analysis().openProject((file) => (file === scope.file ? text : readFileSync(file, 'utf8')))
  const question = (args: unknown[]) => ({ scope, project, args, settings })
  return {
    holds: (rule: string, args: unknown[]) => orNothing(() => !analysis().check(rule, question(args)).failure) === true,
    calls: (callee: string) => Boolean(orNothing(() => analysis().findCalls(question([callee, {}])).calls.length)),
  }
}
