// The callees of the static assertions, matched on calls that were really made.
import type * as Parser from '../entries/recorded-callee.cjs.ts'
import { argumentsMatch, chainMatches, nameMatches } from '@redproof/analysis'
import { distFile, requireLazily } from '@redproof/base'

/** One name of `a.b(x).c()`, with its arguments if it was called. */
export interface Step {
  name: string
  args?: unknown[]
}

export interface WantedStep {
  name: string
  args?: ((actual: unknown) => boolean)[]
}

/** The steps of each of a pattern's alternatives. */
export type Callee = WantedStep[][]

export function readCallee(callee: string): Callee {
  const isDotted = typeof callee === 'string' && /^[\w$]+(\.[\w$]+)*$/.test(callee)
  if (isDotted) return [callee.split('.').map((name) => ({ name }))]
  return requireLazily<typeof Parser>(distFile('recorded-callee.cjs')).parseRecordedCallee(callee)
}

/** Whether the callee is the call `steps[end]`. */
export function endsAt(callee: Callee, steps: Step[], end: number): boolean {
  const isCalled = (step: Step | undefined) => step?.args !== undefined
  return isCalled(steps[end]) && callee.some((wanted) => chainMatches(wanted, steps, end, isStep, isCalled))
}

function isStep(wanted: WantedStep, { name, args }: Step): boolean {
  if (!nameMatches(wanted.name, name) && wanted.name !== '_') return false
  return !wanted.args || (args !== undefined && argumentsMatch(wanted.args, args, (test, actual) => test(actual)))
}
