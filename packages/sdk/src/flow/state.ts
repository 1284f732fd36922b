import { RedproofError } from '../errors.ts'
import type { Node } from '../syntax/nodes.ts'
import { groupOf, join } from './join.ts'
import { unknown, type Value } from './values.ts'
import type { Variable } from './variables.ts'

export type Variables = ReadonlyMap<Variable, Value>

/** The call or calls that a path follows. Merged paths follow several. */
export type Focus = { site: Node; handedTo?: Node } | { first: Focus; second: Focus }

/** How a path came about, newest step first. It is only for messages. */
export interface Trail {
  before: Trail | undefined
  step: { node: Node; kind: 'true' | 'false' | 'catch' | 'return' | 'throw' | 'skip' | 'call' } | { inner: Trail }
}

export interface State {
  /** Bits for what has happened, in any task. */
  flags: number
  /** Bits for what this task can rely on. A promise carries them to the code that waits for it. */
  known: number
  variables: Variables
  focus?: Focus
  trail?: Trail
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
/** The first bit of `flags` that is free for a rule. */
export const RULE_FLAG = 8

export const noVariables: Variables = new Map()

export const withFlags = (state: State, on: number, off = 0): State => ({ ...state, flags: (state.flags & ~off) | on })
export const withKnown = (state: State, on: number, off = 0): State => ({ ...state, known: (state.known & ~off) | on })
export const withStep = (state: State, step: Trail['step']): State => ({
  ...state,
  trail: { before: state.trail, step },
})

export function withVariable(state: State, variable: Variable, value: Value): State {
  if ((state.variables.get(variable) ?? unknown) === value) return state
  const variables = new Map(state.variables)
  if (value === unknown) variables.delete(variable)
  else variables.set(variable, value)
  return { ...state, variables }
}

export function without(state: State, drops: (variable: Variable, value: Value) => boolean): State {
  let variables: Map<Variable, Value> | undefined
  for (const [variable, value] of state.variables) {
    if (drops(variable, value)) (variables ??= new Map(state.variables)).delete(variable)
  }
  return variables ? { ...state, variables } : state
}

const keyCaches = { key: new WeakMap<Variables, string>(), firm: new WeakMap<Variables, string>() }

export function keyOf({ flags, known, variables }: State, side: 'key' | 'firm' = 'key'): string {
  let key = variables.size === 0 ? '' : keyCaches[side].get(variables)
  if (key === undefined) {
    const parts = []
    for (const [{ id }, value] of variables) if (value[side]) parts.push(`${id}=${value[side]}`)
    keyCaches[side].set(variables, (key = parts.sort().join()))
  }
  return `${flags} ${known} ${key}`
}

export function joinStates(a: State, b: State): State {
  let variables: Map<Variable, Value> | undefined
  for (const [variable, value] of a.variables === b.variables ? noVariables : a.variables) {
    const joined = join(value, b.variables.get(variable) ?? unknown)
    if (joined === value) continue
    variables ??= new Map(a.variables)
    if (joined === unknown) variables.delete(variable)
    else variables.set(variable, joined)
  }
  const focus = a.focus && b.focus && a.focus !== b.focus ? { first: a.focus, second: b.focus } : (a.focus ?? b.focus)
  return variables || focus !== a.focus ? { ...a, focus, variables: variables ?? a.variables } : a
}

const manyPaths = 48
const mostPaths = 2000

/**
 * A set of paths, in which those that a rule can't tell apart become one. This is what keeps the work linear:
 * twenty `if`s in a row leave as many paths as one does.
 */
export class Paths {
  #byKey = new Map<string, Path>()
  #side: 'key' | 'firm' = 'key'

  /** Returns the merged path if the set has learned something. */
  add(path: Path): Path | undefined {
    if (this.#side === 'key' && this.#byKey.size >= manyPaths) this.#coarsen()
    const key = `${path.jump ?? ''} ${groupOf(path.value)} ${keyOf(path.state, this.#side)}`
    const old = this.#byKey.get(key)
    const merged = old && { ...old, state: joinStates(old.state, path.state), value: join(old.value, path.value) }
    this.#byKey.set(key, merged ?? path)
    if (this.#byKey.size > mostPaths) throw tooManyPaths()
    if (!old || !merged) return path
    return merged.state.variables === old.state.variables && merged.value === old.value ? undefined : merged
  }

  get all(): Path[] {
    return [...this.#byKey.values()]
  }

  #coarsen() {
    const { all } = this
    this.#side = 'firm'
    this.#byKey = new Map()
    for (const path of all) this.add(path)
  }
}

export const tooManyPaths = () =>
  new RedproofError('It has too many different paths to follow. Narrow the scope with `.fn()` or `.callback()`.')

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

export function sitesIn(focus: Focus | undefined, seen = new Set<Focus>()): Extract<Focus, { site: Node }>[] {
  const sites = []
  const stack = focus ? [focus] : []
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (seen.has(next)) continue
    seen.add(next)
    if ('site' in next) sites.push(next)
    else stack.push(next.second, next.first)
  }
  return sites
}
