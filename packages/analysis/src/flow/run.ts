import type * as t from '@babel/types'
import { type AssertionSettings, RedproofError } from '@redproof/base'
import { findAll, isCall, isClass, isFunction, type Node } from '@redproof/syntax'
import { idiomsOf } from '../idioms/idioms.ts'
import { callersOf } from '../project/reach.ts'
import { handlersIn, wrappersOf } from '../scopes/handlers.ts'
import { holdsCode, type Target } from '../scopes/names.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { answersFailure } from './answers.ts'
import { decoratorsOf } from './classes.ts'
import { andThen } from './expressions.ts'
import { invoke } from './functions.ts'
import { type Hooks, Machine, newFrame, stopped, within } from './machine.ts'
import { leadingTo, leadingToWrites } from './relevance.ts'
import { noVariables, PASSED_ON, type Path, pathsOf, stateOf } from './state.ts'
import { executeBlock } from './statements.ts'
import { waitFor } from './tasks.ts'
import { callable, functionsIn, list, nothing, tagOf, unknown, type Value } from './values.ts'
import { valuesOf, withWrappers } from './wrappers.ts'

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
export function run(scope: ResolvedScope, settings: AssertionSettings, hooks: Hooks): Run {
  const { files, node, label } = scope
  if (!holdsCode(node))
    throw new RedproofError(
      'opaque-scope',
      `${label} is \`${files.textOf(node)}\`, whose code is in no file of the project. Only \`guardedBy\` can judge it.`,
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
  if (!hooks.unseen && watched.every(({ size }) => size === 0)) return { machine, exits }
  const isBody = (entry: Node, value: Value) =>
    value.kind === 'object' && value.fields.size > 0 && decoratorsOf(entry).some(machine.idioms.sendsResult.has)
  const enter = (fn: Value, entry: Node) => {
    const invocation = { node: entry, args: list([], false), awaitedAtOnce: true }
    const ends = machine
      .collect(() => andThen(invoke(machine, fn, invocation, start), (path) => waitFor(machine, path)))
      .flat()
    for (const path of ends)
      exits.push({
        ...path,
        entry,
        how: howItEnds(machine, isBody(entry, path.value) ? { ...path, value: unknown } : path),
      })
    // What a factory returns is a way in too.
    for (const made of ends.flatMap(({ value }) => functionsIn(value))) {
      if (!entries.has(made.callable.node)) entries.set(made.callable.node, made)
    }
  }
  /** The functions that are entered as they are. */
  const entries = new Map<Node, Value>()
  const valueOf = (fn: Node) => callable({ form: 'local', node: fn as t.Function }, true)
  const enterHandler = (handler: Target) => {
    const { length } = exits
    const wrappers = wrappersOf(files, handler)
    for (const fn of withWrappers(machine, valueOf(handler.node), wrappers)) enter(fn, handler.node)
    machine.wrappers = []
    if (machine.entered.has(handler.node)) return
    // The wrapper stores it, or calls it by a way that we can't follow.
    exits.length = length
    enter(valueOf(handler.node), handler.node)
  }
  const isWatched = (part: Node) => watched.some((marked) => marked.has(part))
  try {
    if (node.type === 'Program') exits.push(...runModule(machine, node))
    else runDecorators(machine, node)
    const handlers = isFunction(node) ? [scope] : handlersIn(scope)
    const functions = isFunction(node) ? [] : (findAll(node, isFunction, isWatched).filter(isWatched) as t.Function[])
    const handled = new Set(handlers.map((handler) => handler.node))
    for (const fn of functions) if (!handled.has(fn) && isWayIn(machine, node, fn)) entries.set(fn, valueOf(fn))
    // What a module does as it loads has happened before any of its handlers runs.
    const entersAll = exits.length === 0 && hooks.entersAllBut
    for (const handler of handlers) {
      const isNeeded = handler === scope || [handler.node, ...handler.route].some(isWatched)
      if (isNeeded || (entersAll && !entersAll.has(handler.node))) enterHandler(handler)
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

/** The decorators of a class, of its members, or of a method. They run before it, and on no path of it. */
function runDecorators(machine: Machine, node: Node): void {
  const decorators = [node, ...(isClass(node) ? node.body.body : [])].flatMap(decoratorsOf)
  for (const decorator of decorators.filter(machine.isRelevant)) valuesOf(machine, decorator)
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
