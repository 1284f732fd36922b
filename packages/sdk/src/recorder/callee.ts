// The callees of the static assertions, matched on calls that were really made.
import type * as Parser from '../entries/recorded-callee.cjs.ts'
import { distFile, requireLazily } from '@redproof/base'

/** One name of `a.b(x).c()`, with its arguments if it was called. */
export interface Step {
  name: string
  args?: unknown[]
}

export interface WantedStep {
  /** `*` is one or more names. */
  name: string
  args?: ((actual: unknown) => boolean)[]
}

export function wantedSteps(callee: string): WantedStep[] {
  const isDotted = typeof callee === 'string' && /^([\w$]+|\*)(\.([\w$]+|\*))*$/.test(callee)
  if (isDotted) return callee.split('.').map((name) => ({ name }))
  return requireLazily<typeof Parser>(distFile('recorded-callee.cjs')).parseWantedSteps(callee)
}

/** Whether the wanted names end at the call `steps[end]`. Other calls of a builder chain may lie between them. */
export function endsAt(wanted: WantedStep[], steps: Step[], end: number): boolean {
  const from = (wantedAt: number, at: number): boolean => {
    const [want, step] = [wanted[wantedAt], steps[at]]
    if (!want || !step) return !want
    if (isStep(want, step) && from(wantedAt - 1, at - 1)) return true
    const maySkip = want.name === '*' || (want.args && step.args && wantedAt < wanted.length - 1)
    return Boolean(maySkip) && from(wantedAt, at - 1)
  }
  return steps[end]?.args !== undefined && from(wanted.length - 1, end)
}

function isStep(wanted: WantedStep, { name, args }: Step): boolean {
  if (wanted.name !== name && wanted.name !== '*' && wanted.name !== '_') return false
  return !wanted.args || (args !== undefined && wanted.args.every((matches, at) => matches(args[at])))
}
