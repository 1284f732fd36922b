import { RedproofError } from '@redproof/base'
import type { Node } from '@redproof/syntax'
import { groupOf, join } from './join.ts'
import { unknown, type Value } from './values.ts'
import type { Variable } from './variables.ts'

export type Variables = ReadonlyMap<Variable, Value>

/** The call or calls that a path follows. Merged paths follow several. */
export type FollowedCalls = { site: Node; handedTo?: Node } | { first: FollowedCalls; second: FollowedCalls }

/** How a path came about, newest step first. It is only for messages. */
export interface Trace {
  before: Trace | undefined
  step:
    | { node: Node; kind: 'true' | 'false' | 'catch' | 'return' | 'throw' | 'skip' | 'call' | 'fails' }
    | { inner: Trace }
}

export interface State {
  /** Bits for what has happened, in any task. */
  flags: number
  /** Bits for what this task can rely on. A promise carries them to the code that waits for it. */
  known: number
  variables: Variables
  following?: FollowedCalls
  trace?: Trace
}

export interface Path {
  state: State
  value: Value
  /** How it leaves a statement early: `throw`, `return`, or `break` or `continue` with any label. */
  jump?: string
}

/** A failure status has been set on the response. */
export const ANSWERED_FAILURE = 1
/** An error was handed to the framework, as in `next(error)`. */
export const PASSED_ON = 2
/** A response was sent with no failure status, so a later one comes too late. */
export const SENT = 4
/** The response sends the client to sign in. */
export const SENT_TO_SIGN_IN = 8
/** The first bit of `flags` that is free for a rule. */
export const RULE_FLAG = 16

export const noVariables: Variables = new Map()

/** One layout for all states, since they are made and read more than anything else. */
export function stateOf(
  flags: number,
  known: number,
  variables: Variables,
  following?: FollowedCalls,
  trace?: Trace,
): State {
  return { flags, known, variables, following, trace }
}

export const withFlags = ({ flags, known, variables, following, trace }: State, on: number, off = 0) =>
  stateOf((flags & ~off) | on, known, variables, following, trace)
export const withKnown = ({ flags, known, variables, following, trace }: State, on: number, off = 0) =>
  stateOf(flags, (known & ~off) | on, variables, following, trace)
export const withStep = ({ flags, known, variables, following, trace }: State, step: Trace['step']) =>
  stateOf(flags, known, variables, following, { before: trace, step })
const withVariables = ({ flags, known, following, trace }: State, variables: Variables) =>
  stateOf(flags, known, variables, following, trace)

export function withVariable(state: State, variable: Variable, value: Value): State {
  if ((state.variables.get(variable) ?? unknown) === value) return state
  const variables = new Map(state.variables)
  if (value === unknown) variables.delete(variable)
  else variables.set(variable, value)
  return withVariables(state, variables)
}

export function without(state: State, drops: (variable: Variable, value: Value) => boolean): State {
  let variables: Map<Variable, Value> | undefined
  for (const [variable, value] of state.variables) {
    if (drops(variable, value)) (variables ??= new Map(state.variables)).delete(variable)
  }
  return variables ? withVariables(state, variables) : state
}

const keyCaches = { key: new WeakMap<Variables, string>(), ruleKey: new WeakMap<Variables, string>() }

function keyOfVariables(variables: Variables, side: 'key' | 'ruleKey'): string {
  let key = variables.size === 0 ? '' : keyCaches[side].get(variables)
  if (key === undefined) {
    const parts = []
    for (const [{ id }, value] of variables) if (value[side]) parts.push(`${id}=${value[side]}`)
    keyCaches[side].set(variables, (key = parts.sort().join()))
  }
  return key
}

export const keyOf = ({ flags, known, variables }: State) => `${flags} ${known} ${keyOfVariables(variables, 'key')}`

export function joinStates(a: State, b: State): State {
  let variables: Map<Variable, Value> | undefined
  for (const [variable, value] of a.variables === b.variables ? noVariables : a.variables) {
    const joined = join(value, b.variables.get(variable) ?? unknown)
    if (joined === value) continue
    variables ??= new Map(a.variables)
    if (joined === unknown) variables.delete(variable)
    else variables.set(variable, joined)
  }
  const following =
    a.following && b.following && a.following !== b.following
      ? { first: a.following, second: b.following }
      : (a.following ?? b.following)
  return variables || following !== a.following
    ? stateOf(a.flags, a.known, variables ?? a.variables, following, a.trace)
    : a
}

const manyPaths = 48
const mostPaths = 1000

/**
 * A set of paths, in which those that a rule can't tell apart become one. This is what keeps the work linear:
 * twenty `if`s in a row leave as many paths as one does.
 */
export class Paths {
  all: Path[] = []
  #side: 'key' | 'ruleKey' = 'key'

  /** Returns the merged path if the set has learned something. */
  add(path: Path): Path | undefined {
    if (this.#side === 'key' && this.all.length >= manyPaths) this.#coarsen()
    const at = this.#indexOf(path)
    if (at === -1) {
      if (this.all.push(path) > mostPaths) throw tooManyPaths()
      return path
    }
    const old = this.all[at]!
    const state = joinStates(old.state, path.state)
    const value = join(old.value, path.value)
    if (state === old.state && value === old.value) return undefined
    this.all[at] = { state, value, jump: old.jump }
    return state.variables === old.state.variables && value === old.value ? undefined : this.all[at]
  }

  /** There are nearly always only a few, so a search beats making a key. */
  #indexOf({ state: { flags, known, variables }, value, jump }: Path): number {
    const group = groupOf(value)
    for (let at = 0; at < this.all.length; at++) {
      const other = this.all[at]!
      const { state } = other
      if (state.flags !== flags || state.known !== known || other.jump !== jump || groupOf(other.value) !== group)
        continue
      if (state.variables === variables) return at
      if (keyOfVariables(state.variables, this.#side) === keyOfVariables(variables, this.#side)) return at
    }
    return -1
  }

  #coarsen() {
    this.#side = 'ruleKey'
    for (const path of this.all.splice(0)) this.add(path)
  }
}

export const tooManyPaths = () =>
  new RedproofError(
    'too-large',
    'It has too many different paths to follow. Narrow the scope with `.fn()` or `.callback()`.',
  )

export function merge(paths: Path[]): Path[] {
  if (paths.length < 2) return paths
  const merged = new Paths()
  for (const path of paths) merged.add(path)
  return merged.all
}

export const pathsOf = (states: State[], value = unknown): Path[] => states.map((state) => ({ state, value }))
export const statesOf = (paths: Path[]): State[] => mergeStates(paths.map(({ state }) => state))

export function mergeStates(states: State[]): State[] {
  return states.length < 2 ? states : merge(pathsOf(states)).map(({ state }) => state)
}

export function sitesIn(
  following: FollowedCalls | undefined,
  seen = new Set<FollowedCalls>(),
): Extract<FollowedCalls, { site: Node }>[] {
  const sites = []
  const stack = following ? [following] : []
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (seen.has(next)) continue
    seen.add(next)
    if ('site' in next) sites.push(next)
    else stack.push(next.second, next.first)
  }
  return sites
}
