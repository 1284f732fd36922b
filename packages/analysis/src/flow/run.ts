import type * as t from '@babel/types'
import { type AssertionSettings, RedproofError } from '@redproof/base'
import { holdsCode } from '../scopes/names.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { findAll, isCall, isFunction, type Node } from '@redproof/syntax'
import { answersFailure } from './answers.ts'
import { callersOf } from './cycles.ts'
import { andThen } from './expressions.ts'
import { invoke } from './functions.ts'
import { idiomsOf } from './idioms.ts'
import { Machine, newFrame, type Hooks, stopped, within } from './machine.ts'
import { leadingTo, leadingToWrites } from './relevance.ts'
import { noVariables, PASSED_ON, type Path, pathsOf, stateOf } from './state.ts'
import { executeBlock } from './statements.ts'
import { waitFor } from './tasks.ts'
import { callable, functionsIn, list, nothing, tagOf, type Value } from './values.ts'

export interface Exit extends Path {
  /** The function, or module, that this path ran. */
  entry: Node
  /** `leaves` is an end by a call that never returns, and `passes` one after `next(error)`. */
  how: 'succeeds' | 'rejects' | 'fails' | 'passes' | 'leaves'
}

export interface Run {
  machine: Machine
  exits: Exit[]
}

const start = stateOf(0, 0, noVariables)

/** Runs a scope under a rule. A file, a class or an object is run from each of its ways in. */
export function run({ files, node, label }: ResolvedScope, settings: AssertionSettings, hooks: Hooks): Run {
  if (!holdsCode(node))
    throw new RedproofError(
      'opaque-scope',
      `${label} is \`${files.textOf(node)}\`, whose code is not in this file. Use the \`source\` that defines it.`,
    )
  const watched = [...hooks.sites, ...(hooks.nodes ?? [])].map((seeds) => leadingTo(files, seeds))
  const leading = [
    ...watched,
    leadingToWrites(files),
    ...(hooks.follows?.size ? [leadingTo(files, hooks.follows)] : []),
  ]
  const machine = new Machine(files, idiomsOf(files, settings), hooks, (part) =>
    leading.some((marked) => marked.has(part)),
  )
  const exits: Exit[] = []
  const enter = (fn: Value, entry: Node) => {
    const invocation = { node: entry, args: list([], false), awaitedAtOnce: true }
    const ends = machine
      .collect(() => andThen(invoke(machine, fn, invocation, start), (path) => waitFor(machine, path)))
      .flat()
    for (const path of ends) exits.push({ ...path, entry, how: howItEnds(machine, path) })
    // What a factory returns is a way in too.
    for (const made of ends.flatMap(({ value }) => functionsIn(value))) {
      if (!entries.has(made.callable.node)) entries.set(made.callable.node, made)
    }
  }
  const entries = new Map<Node, Value>()
  const add = (fn: t.Function) => entries.set(fn, callable({ form: 'local', node: fn }, true))
  const isWatched = (part: Node) => watched.some((marked) => marked.has(part))
  try {
    if (isFunction(node)) add(node)
    else {
      if (node.type === 'Program') exits.push(...runModule(machine, node))
      const functions = findAll(node, isFunction, isWatched).filter(isWatched) as t.Function[]
      for (const fn of functions) if (isWayIn(machine, node, fn)) add(fn)
    }
    for (const [entry, fn] of entries) enter(fn, entry)
  } catch (error) {
    if (error === stopped) return { machine, exits }
    if (!(error instanceof RangeError)) throw error
    throw new RedproofError('too-large', 'Its code is nested too deeply to follow. Narrow the scope.')
  }
  return { machine, exits }
}

function runModule(machine: Machine, node: t.Program): Exit[] {
  const frame = newFrame({ node, key: '', isRelevant: true, awaitedAtOnce: true })
  const body = () => pathsOf(executeBlock(machine, node, node.body, [start]), nothing)
  const ends = within(machine.frames, frame, () => machine.collect(body, node).flat())
  // A module that only defines functions has no paths to judge.
  return machine.reached.size === 0 ? [] : ends.map((path) => ({ ...path, entry: node, how: howItEnds(machine, path) }))
}

function howItEnds(machine: Machine, path: Path): Exit['how'] {
  if (path.jump === 'throw') return tagOf(path.value) === 'exit' ? 'leaves' : 'rejects'
  if (answersFailure(machine, path)) return 'fails'
  return path.state.flags & PASSED_ON ? 'passes' : 'succeeds'
}

/** A helper that only this scope calls is judged where it is called. Anything else can be entered from outside. */
function isWayIn({ files, entered }: Machine, scope: Node, fn: t.Function): boolean {
  const holder = fn.type === 'FunctionDeclaration' ? fn : files.placeOf(fn).parent!
  const id = holder.type === 'VariableDeclarator' || holder.type === 'FunctionDeclaration' ? holder.id : undefined
  const binding = id && files.bindingOf(id)
  const isCalledElsewhere = (callersOf(files).get(fn) ?? []).some((call) => !files.ancestorsOf(call).includes(fn))
  if (binding && scope.type === 'Program') {
    const isOnlyCalled = binding.references.every((node) => files.callOf(node))
    return !(isOnlyCalled && isCalledElsewhere)
  }
  const member = fn.type === 'ClassMethod' || fn.type === 'ClassPrivateMethod' ? fn : holder
  const isPrivate =
    member.type.startsWith('ClassPrivate') ||
    ('accessibility' in member && /private|protected/.test(member.accessibility ?? ''))
  if (isPrivate) return !isCalledElsewhere
  // A callback that the module itself runs has been seen there.
  return !(entered.has(fn) && isCall(holder))
}
