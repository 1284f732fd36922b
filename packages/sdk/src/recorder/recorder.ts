import { RedproofError } from '@redproof/base'
import { type Callee, endsAt, readCallee, type Step } from './callee.ts'
import { type Chain, createStandIn } from './stand-in.ts'

// oxlint-disable-next-line typescript/no-explicit-any -- without a type, a stand-in is whatever its user needs
type Anything = any

/** Each `callee` is written as for `isAwaited`, and matches whole trailing names. A later rule beats an earlier one. */
export interface Recorder<Client = Anything> {
  /** Stands in for a client or a whole module. By default each call resolves to `undefined`. */
  readonly stub: Client
  /** The dotted name of each call so far, in order. A builder chain is one call. */
  readonly calls: readonly string[]
  resolves(callee: string, value: unknown): Recorder<Client>
  rejects(callee: string, error?: unknown): Recorder<Client>
  /** The call returns or throws what `answer` does, with no promise around it. */
  answers(callee: string, answer: (...args: Anything[]) => unknown): Recorder<Client>
  /** The arguments of each such call. Throws if there was none. */
  argsOf(callee: string): unknown[][]
  /** The calls that followed the first such call. Throws if there was none. */
  after(callee: string): string[]
  /**
   * Starts `run`, keeps the call pending for `waitMs` of real time, then lets it go and waits for `run` to end.
   * Rejects if `run` does, or ends without making the call.
   */
  whilePending<Result>(callee: string, run: () => Result, options?: { waitMs?: number }): Promise<Pending<Result>>
}

export interface Pending<Result> {
  /** The calls that did not wait for the pending one. */
  followed: string[]
  /** Whether `run` ended without waiting for it. */
  finished: boolean
  result: Awaited<Result>
}

interface Made extends Chain {
  steps: Step[]
}

type Rule = { wanted: Callee } & ({ promise(): Promise<unknown> } | { answer(...args: unknown[]): unknown })

const defaultWaitMs = 25
// Taken now, because tests fake them. Not by an import, of which Vite would warn in a browser.
const { setTimeout, clearTimeout } = globalThis.process?.getBuiltinModule?.('node:timers') ?? globalThis

const ignore = () => {}
const nameOf = ({ steps }: Made) => steps.map(({ name }) => name).join('.')
const stepOf = (wanted: Callee, { steps }: Made) => steps.find((_, end) => endsAt(wanted, steps, end))

/** A stand-in for a deep client, which notes the calls that it gets. */
export function recorder<Client = Anything>(): Recorder<Client> {
  const made: Made[] = []
  const calls: string[] = []
  const rules: Rule[] = []
  const holds = new Set<{ wanted: Callee; hold(): Promise<void> }>()

  const stub = createStandIn<Made>((steps, before) => {
    const applies = ({ wanted }: { wanted: Callee }) => endsAt(wanted, steps, steps.length - 1)
    const isChained = before !== undefined && !before.isEnded
    const start = isChained ? made.lastIndexOf(before) : -1
    if (start !== -1) for (const list of [made, calls]) list.splice(start, 1)
    const call: Made = { steps, promise: isChained ? before.promise : Promise.resolve(), isEnded: false }
    made.push(call)
    calls.push(nameOf(call))

    const rule = rules.findLast(applies)
    const held = [...holds].find(applies)?.hold()
    if (rule && 'answer' in rule) {
      const answer = () => rule.answer(...steps.at(-1)!.args!)
      return { answer: held ? held.then(answer) : answer() }
    }
    if (rule || held) {
      // What an earlier call of the chain set up comes first: it may be pending, or reject.
      const earlier = call.promise
      call.promise = Promise.all([earlier, held]).then(() => (rule ? rule.promise() : earlier))
    }
    return call
  })

  function notCalled(callee: string): Error {
    const seen = [...new Set(calls)].slice(0, 20).map((name) => `\`${name}\``)
    return new RedproofError(
      'never-called',
      `\`${callee}\` was never called. The recorder saw ${seen.join(', ') || 'no call'}.`,
    )
  }

  function after(callee: string, earlier = new Set<Made>()): string[] {
    const wanted = readCallee(callee)
    const first = made.findIndex((call) => !earlier.has(call) && stepOf(wanted, call))
    if (first === -1) throw notCalled(callee)
    return calls.slice(first + 1)
  }

  async function whilePending<Result>(callee: string, run: () => Result, { waitMs = defaultWaitMs } = {}) {
    let release = ignore
    let endWait = ignore
    const released = new Promise<void>((resolve) => (release = resolve))
    const waited = new Promise<void>((resolve) => (endWait = resolve))
    let timer: NodeJS.Timeout | undefined
    const earlier = new Set(made)
    const pending = {
      wanted: readCallee(callee),
      hold() {
        timer ??= setTimeout(endWait, waitMs)
        return released
      },
    }
    holds.add(pending)
    const running = (async () => run())()
    try {
      const finished = await Promise.race([running.then(() => true), waited.then(() => false)])
      const followed = after(callee, earlier)
      release()
      return { followed, finished, result: await running }
    } finally {
      holds.delete(pending)
      clearTimeout(timer)
      release()
    }
  }

  const withRule = (rule: Rule) => {
    rules.push(rule)
    return self
  }
  const self: Recorder<Client> = {
    stub: stub as Client,
    calls,
    resolves: (callee, value) => withRule({ wanted: readCallee(callee), promise: async () => value }),
    rejects: (callee, error = new Error(`${callee} failed`)) =>
      withRule({ wanted: readCallee(callee), promise: () => Promise.reject(error) }),
    answers: (callee, answer) => withRule({ wanted: readCallee(callee), answer }),
    argsOf(callee) {
      const wanted = readCallee(callee)
      const found = made.map((call) => stepOf(wanted, call)?.args).filter((args) => args !== undefined)
      if (found.length === 0) throw notCalled(callee)
      return found
    },
    after: (callee) => after(callee),
    whilePending,
  }
  return self
}
