import type { Node } from '@redproof/syntax'
import { type Ending, isRedirect } from '../flow/endings.ts'
import { mergeOutcomes } from '../flow/join.ts'
import type { CallEvent, Hooks, Machine } from '../flow/machine.ts'
import type { Exit } from '../flow/run.ts'
import { type Path, RULE_FLAG, SENT_TO_SIGN_IN, sitesIn, type State, withFlags } from '../flow/state.ts'
import { endingIn, outcomesOf, promiseOf, type Value } from '../flow/values.ts'
import type { Idioms } from '../idioms/idioms.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { quote, type Violation } from './violation.ts'

/**
 * The path follows one execution of one call. At each watched call, a path that follows none goes on twice: once
 * following it, and once free to follow a later one. So every execution is judged, and no path has to count them.
 */
export const FOLLOWING = RULE_FLAG
/** The path has been through a catch. */
const CAUGHT = RULE_FLAG << 1
/** The first bit of `flags` that is left for each rule. */
export const OWN_FLAG = RULE_FLAG << 2

/** `variants` gives what the followed execution may do. */
export function follow(machine: Machine, site: Node, made: Path[], variants: (path: Path) => Path[]): Path[] {
  const following = { site, handedTo: machine.handedTo.at(-1) }
  const free = made.filter(({ state }) => !(state.flags & FOLLOWING))
  return free.flatMap((path) => variants({ ...path, state: { ...withFlags(path.state, FOLLOWING), following } }))
}

/** Makes the call, and follows it too. */
export function followCall(machine: Machine, event: CallEvent, variants: (path: Path) => Path[]): Path[] {
  const made = event.proceed(event.state)
  return [...made, ...follow(machine, event.site, made, variants)]
}

/** Makes a call with a flag set, which the paths that leave it lose again. */
export function withFlagDuring(machine: Machine, flag: number, state: State, proceed: CallEvent['proceed']): Path[] {
  if (state.flags & flag) return proceed(state)
  const ends = machine.collect(() => proceed(withFlags(state, flag))).flat()
  return machine.resume(ends.map((end) => ({ ...end, state: withFlags(end.state, 0, flag) })))
}

/** The same result, from which a wait gains `bits` however it ends. */
export function gaining(value: Value, bits: number, truthy: true | undefined): Value {
  return promiseOf(mergeOutcomes(outcomesOf(value).map((one) => ({ ...one, gain: one.gain | bits }))), truthy)
}

/** A violation at the call that a path follows. */
export function atFollowed(
  files: LinkedFiles,
  code: string,
  state: State,
  problem: (call: string) => string,
  hint: string,
): Violation {
  const { site, handedTo } = sitesIn(state.following)[0]!
  return {
    code,
    problem: problem(quote(files, site)),
    at: site,
    trace: state.trace,
    hint: handedTo ? handedOnHint(files, handedTo) : hint,
  }
}

function handedOnHint(files: LinkedFiles, receiver: Node): string {
  return (
    `It runs in a function that is handed to ${quote(files, receiver)}, which may run it later or never. If that ` +
    'waits for the function, add it to the `awaits` setting. To judge the function alone, use `.callback()`.'
  )
}

const markCatch: Hooks['handler'] = (_node, state, run) => run(withFlags(state, CAUGHT))

/** The mark doubles the paths, and only tells what a redirect or its like means, so other files go without it. */
export function markCatches(files: LinkedFiles, idioms: Idioms): Hooks['handler'] {
  const isNeeded = files.memo(isRedirect, idioms, () =>
    files.calls.some((call) => isRedirect(call) || idioms.neverReturns.has(call)),
  )
  return isNeeded ? markCatch : undefined
}

function endingOf({ how, state, value }: Exit): Ending {
  if (how !== 'leaves' && how !== 'succeeds') return 'failure'
  return endingIn(value) ?? (state.flags & SENT_TO_SIGN_IN ? 'signIn' : 'success')
}

/** An ending that may mean either is a success if a path that is `ordinary`, and has caught nothing, has it too. */
export function successes(exits: Exit[], ordinary: (exit: Exit) => boolean): Exit[] {
  const usual = new Set(exits.filter((exit) => !(exit.state.flags & CAUGHT) && ordinary(exit)).map(endingOf))
  usual.add('success').delete('failure')
  return exits.filter((exit) => usual.has(endingOf(exit)))
}
