import type * as t from '@babel/types'
import { contains, type Node } from '@redproof/syntax'
import type { Idioms } from '../idioms/idioms.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { Race } from './races.ts'
import { type Path, Paths, type State, tooManyPaths, without } from './state.ts'
import { implicit, type Value, type ValueOf } from './values.ts'
import type { Variable } from './variables.ts'

/** A watched call that is about to happen. `proceed` makes it, as it would happen unwatched. */
export interface CallEvent {
  site: Node
  state: State
  args: readonly Value[]
  proceed(state: State): Path[]
}

/** One execution of a loop, or of a callback that may run many times. */
export interface Loop {
  id: number
}

/**
 * How a rule watches a run. The machine runs the code on every path, with values that stand for many, and the rule
 * keeps its bits in the state. A hook ends a path by returning nothing for it.
 */
export interface Hooks {
  /** The calls that `call` is told of. */
  sites: readonly ReadonlySet<Node>[]
  /** Other nodes that matter. Each is given to `evaluated`, and the functions that lead to one are always followed. */
  nodes?: readonly ReadonlySet<Node>[]
  /** Nodes that must be run if they can be, although the rule is not told of them. */
  follows?: ReadonlySet<Node>
  call?(event: CallEvent, machine: Machine): Path[]
  evaluated?(node: Node, path: Path): Path[]
  assigned?(target: Node, state: State, declares: boolean): State
  /** Other code gets to run: during a wait, or else during a call that we can't see into. */
  interrupted?(state: State, waits: boolean, machine: Machine): State
  /** A call, an `await` or a statement's reads throw inside a handler. */
  throwsInHandler?(node: Node, state: State, machine: Machine): State
  /** A call that we can't see into is made, other than a log. */
  unseen?(call: Node, state: State, machine: Machine): State
  /** A path has run to the end of a statement in a block. */
  completed?(statement: Node, state: State): State
  /** An operand has been tested for truth. */
  tested?(node: Node, value: Value): void
  /** `path.value` has decided `test`. */
  branch?(path: Path, choice: { test: Node; taken?: Node | null; skipped?: Node | null }): State
  /** Starts each round of the loops that it `watches`. Only those are in `machine.loops`. */
  loops?: { watches(node: Node, machine: Machine): boolean; round(state: State, machine: Machine): State | undefined }
  /** Runs a catch block or a rejection handler. */
  handler?(node: Node, state: State, run: (state: State) => Path[], machine: Machine): Path[]
  /** Whether a promise that is handed to `waitUntil` counts as waited for. */
  acceptsKeptAlive?: boolean
  /** Whether a file, a class or an object is also run from the handlers that lead to nothing watched, but for these. */
  entersAllBut?: ReadonlySet<Node>
}

export interface Frame {
  node: t.Function | t.Program
  /** The call that entered it. */
  call?: Node
  key: string
  /** Its result is waited for at once, so nothing of the caller runs in between. */
  awaitedAtOnce: boolean
  isRelevant: boolean
  /** For recursion: the results so far, how often they have grown, and the frames whose unfinished results it used. */
  results: Paths
  version: number
  dependsOn: Set<Frame>
  /** Set when it ends. Whatever depended on it now depends on these. */
  finishedOn?: Summary['dependsOn']
}

export function newFrame(frame: Omit<Frame, 'results' | 'version' | 'dependsOn'>): Frame {
  return { ...frame, results: new Paths(), version: 0, dependsOn: new Set() }
}

/** How a call ends. It holds for as long as the unfinished results that it depends on don't grow. */
export interface Summary {
  paths: Path[]
  dependsOn: [frame: Frame, version: number][]
}

export const stopped = new Error('The run was stopped.')

const stepsPerCharacter = 5
const leastSteps = 300_000

export class Machine {
  readonly frames: Frame[] = []
  readonly loops: Loop[] = []
  /** The errors whose handlers are running. */
  readonly handling: Value[] = []
  /** The calls that we can't see into, whose callbacks are running. */
  readonly handedTo: Node[] = []
  /** The functions that each of those was given. */
  readonly handedOut: ValueOf<'function'>[][] = []
  /** Variables that a task may change at any time. */
  readonly volatile = new Set<Variable>()
  readonly races: Race[] = []
  /** The shared variables that a task of some race has written. */
  readonly raced = new Set<Variable>()
  /** Each live site and node, with the calls that first led to it. */
  readonly reached = new Map<Node, Node[]>()
  /** What was given as an error, and didn't count because it may be empty. */
  readonly maybeEmptyErrors = new Set<Node>()
  readonly entered = new Set<Node>()
  readonly summaries = new Map<Node, Map<string, Summary>>()
  readonly signatures = new Map<Node, Set<string>>()
  /** The functions that have been seen to call themselves, or each other. */
  readonly recursive = new Set<Node>()
  /** The variables written by the task that runs beside its caller, if one does. */
  written: Set<Variable> | undefined
  /** While a wrapper is being applied: its argument that stands for the function inside. */
  wrapped: { node: Node | undefined; value: Value } | undefined
  /** The project's functions that are wrapped around the running entry. */
  wrappers: Node[] = []
  /** What a module's call of a wrapper or a factory gives, where that is one known thing. */
  readonly made = new Map<Node, Value | undefined>()
  loopCount = 0
  #jumps = new Paths()
  #watched: ReadonlySet<Node>[]
  #leaves: Node | undefined
  #stepsLeft: number

  constructor(
    readonly files: LinkedFiles,
    readonly idioms: Idioms,
    readonly hooks: Hooks,
    /** Whether running this code can reach something that the rule watches. */
    readonly isRelevant: (node: Node) => boolean,
  ) {
    this.#watched = [...hooks.sites, ...(hooks.nodes ?? [])].filter(({ size }) => size > 0)
    this.#stepsLeft = leastSteps + stepsPerCharacter * files.length
  }

  step(): void {
    if (this.#stepsLeft-- < 0) throw tooManyPaths()
  }

  /** Ends the run, when the rule has its answer. */
  stop(): never {
    throw stopped
  }

  jump(path: Path): [] {
    const left = this.#leaves
    const state = left
      ? without(path.state, ({ block, captured }) => !captured && block !== undefined && contains(left, block))
      : path.state
    this.#jumps.add(state === path.state ? path : { state, value: path.value, jump: path.jump })
    return []
  }

  raise(state: State, value: Value = implicit, by?: Node): [] {
    const next = by && this.handling.length > 0 ? this.hooks.throwsInHandler?.(by, state, this) : undefined
    return this.jump({ state: next ?? state, value, jump: 'throw' })
  }

  interrupt(state: State, waits: boolean): State {
    return this.hooks.interrupted?.(state, waits, this) ?? state
  }

  /** Runs code, and keeps the paths that leave it early from going further. They lose the variables of `node`. */
  collect<Result>(run: () => Result, node?: Node): [Result, Path[]] {
    const [outer, outerNode] = [this.#jumps, this.#leaves]
    const inner = (this.#jumps = new Paths())
    this.#leaves = node
    const result = run()
    this.#jumps = outer
    this.#leaves = outerNode
    return [result, inner.all]
  }

  /** Goes on with the paths that don't jump. */
  resume(paths: Path[]): Path[] {
    return paths.flatMap((path) => (path.jump ? this.jump(path) : [path]))
  }

  isSite(node: Node): boolean {
    return this.hooks.sites.some((sites) => sites.has(node))
  }

  isWatched(node: Node): boolean {
    for (const nodes of this.#watched) if (nodes.has(node)) return true
    return false
  }

  reach(node: Node): void {
    if (!this.reached.has(node))
      this.reached.set(
        node,
        this.frames.flatMap(({ call }) => call ?? []),
      )
  }

  /** Tells the rule of a node that it watches. */
  report(node: Node, paths: Path[]): Path[] {
    if (paths.length === 0 || !this.hooks.nodes?.some((nodes) => nodes.has(node))) return paths
    this.reach(node)
    return paths.flatMap((path) => this.hooks.evaluated?.(node, path) ?? [path])
  }
}

export function within<Item, Result>(stack: Item[], item: Item, run: () => Result): Result {
  stack.push(item)
  const result = run()
  stack.pop()
  return result
}
