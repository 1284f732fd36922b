// A runner tells the recorder what happens in one trial, in terms of its own suites and tests.
import { AsyncLocalStorage } from 'node:async_hooks'
import { type Host, isReadingAside } from '@redproof/base'
import { runtimeName } from '../instrument/runtime-name.ts'
import type { Crash, Failure, TestOutcome, Trial } from '../trial/protocol.ts'
import { post } from './channel.ts'
import { clocksAheadMs, now, realNow } from './clocks.ts'
import { listFiles, noFiles } from './files.ts'
import { createRuntime } from './runtime.ts'
import { watchLateness } from './skip-sleeps.ts'
import { startSurvey } from './survey.ts'
import { indexTree, type TestTree, type TreeReader } from './test-tree.ts'

/** What async work belongs to: a test, or else the imports and hooks of a trial. */
interface Origin {
  trial: Trial
  test?: RunningTest
  hits: Set<number>
  read?: Set<string>
}

interface RunningTest {
  node: unknown
  outcome: TestOutcome
  isRunning: boolean
  bodyStarted: boolean
  /** While its body runs: when the runner gives up on it, and how to end it sooner. */
  body?: { deadline: number; abort(error: Error): void }
  /** Its body was still running when the runner gave up on it. */
  ranOutOfTime?: boolean
  /** A fixture failed, and has not succeeded since. A retry may run the body all the same. */
  lacksFixture?: boolean
  /** The message of a `load` that has no stub for what the code needs. */
  missingStub?: string
  /** It was ended because nothing was left to wake it. */
  wasIdle?: boolean
  /** What the runner doesn't know of. */
  failure?: Failure
}

const origins = new AsyncLocalStorage<Origin>()
/** A runner may give later tests the error of a fixture, without running it again. */
const setUpErrors = new WeakSet<object>()
/** Node's timers may fire this much early. */
const timerSlackMs = 2
const usualWaitMs = 1200
const announceMs = 50
export type Recorder<Node> = ReturnType<typeof createRecorder<Node>>

/** `onCloseCall` is for a test that ended in time, but might not have with real waits. */
export function createRecorder<Node>(trial: Trial, isRunners: (file: string) => boolean, onCloseCall: () => void) {
  const outside: Origin = { trial, hits: new Set() }
  const started = new Map<Node, Origin & { test: RunningTest }>()
  const running = new Set<Origin & { test: RunningTest }>()
  const leftOut: TestOutcome[] = []
  const crashes: (Omit<Crash, 'owner'> & { node?: Node })[] = []
  const survey = trial.isBaseline ? startSurvey<Node>() : undefined
  const lateErrors = [...(trial.knownErrors ?? [])]
  const files = noFiles()
  let tree: TestTree<Node> | undefined
  let root: Node | undefined
  let selected: Set<number> | undefined
  let stopAt = new Set<number>()
  let isStopped = false
  let hasEnded = false
  let lastStartedAt = -Infinity
  let announced: { isCatcher: boolean; at: number } | undefined
  let compileError: string | undefined
  let unexpected: string | undefined
  let report: unknown

  /** Undefined for work that an earlier trial left behind. Work with no context counts for the running test. */
  function currentOrigin(): Origin | undefined {
    const origin = origins.getStore() ?? [...running].at(-1) ?? outside
    return origin.trial === trial ? origin : undefined
  }

  const currentIndex = () => currentOrigin()?.test?.outcome.index

  function fail(test: RunningTest, failure: Failure) {
    if (test.missingStub && !trial.isBaseline) {
      crashes.push({
        where: 'The edit needs more stubs',
        message: test.missingStub,
        lacksStub: true,
        node: test.node as Node,
      })
      test.failure ??= { kind: 'set-up', message: test.missingStub }
      return
    }
    test.failure ??= failure
    if (stopAt.has(test.outcome.index)) isStopped = true
  }

  function spin(test: RunningTest | undefined) {
    const message = 'a loop repeats itself, and nothing in it can end that'
    if (test?.bodyStarted) fail(test, { kind: 'hang', message })
    else crashes.push({ where: 'An import or a set-up hook spun', message, isHang: true })
  }

  const instruments = createRuntime({
    hit(probe) {
      const origin = currentOrigin()
      origin?.hits.add(probe)
      // A server or a queue that an earlier test started works for the tests that run now.
      if (origin?.test?.isRunning === false) for (const other of running) other.hits.add(probe)
    },
    currentTest: currentIndex,
    onSpin: () => spin(currentOrigin()?.test),
  })

  return {
    trial,
    files,

    /** Runs the whole trial, so that work outside its tests is known as its own. */
    within: <Value>(run: () => Value): Value => origins.run(outside, run),

    /** Gives instrumented code its runtime. `realm` is the global object that the tests see. */
    attach(realm: object) {
      Object.defineProperty(realm, runtimeName, { value: instruments.runtime, configurable: true })
    },

    /** The SDK's `Host.trial`. `currentSuite` is the suite whose body or hook is running, if any. */
    hostTrial: (currentSuite: () => Node | undefined): Host['trial'] => ({
      declare: (declaration, site) =>
        survey?.declare(declaration, site(), (origins.getStore()?.test?.node as Node | undefined) ?? currentSuite()),
      stubs: (file) => void files.stubbed.add(file),
      lacksStub(message) {
        const test = currentOrigin()?.test
        if (test) test.missingStub ??= message
      },
      isBaseline: trial.isBaseline,
      editedFiles: Object.keys(trial.variant.texts),
      protects: (file, range) => survey?.protects(file, range),
    }),

    currentTest: () => origins.getStore()?.test?.node as Node | undefined,

    collected(file: Node, reader: TreeReader<Node>, realm: object) {
      root = file
      tree = indexTree(file, reader)
      survey?.noteGlobals(realm)
      if (trial.shape === tree.outline) tree.shape = tree.outline
      if (trial.shape !== undefined && trial.shape !== tree.shape) return
      selected = trial.tests && new Set(trial.tests)
      stopAt = new Set(trial.stopAt)
    },

    /** Whether a test, or any test of a suite, is still to run. */
    shouldRun(node: Node): boolean {
      const owner = tree?.owners.get(node)
      if (isStopped) return false
      if (!owner || !selected) return true
      for (let index = owner.first; index <= owner.last; index++) if (selected.has(index)) return true
      return false
    },

    /** Call it before the test's hooks. All that follows in the caller's async context belongs to the test. */
    start(node: Node, timeoutMs: number) {
      const { first: index, path } = tree!.owners.get(node)!
      const outcome: TestOutcome = {
        index,
        path,
        state: 'skipped',
        rank: started.size,
        timeoutMs,
        durationMs: now(),
        skippedMs: clocksAheadMs(),
      }
      const origin = started.get(node) ?? {
        trial,
        hits: new Set(),
        test: { node, outcome, isRunning: true, bodyStarted: false },
      }
      origin.test.bodyStarted = false
      started.set(node, origin)
      running.add(origin)
      origins.enterWith(origin)
      lastStartedAt = realNow()
      instruments.onTestStart()
      // Without full timeouts, a trial only has to show that it moves on, and whether a catcher is running.
      const isCatcher = stopAt.has(index)
      if (!trial.hasFullTimeouts && isCatcher === announced?.isCatcher && lastStartedAt - announced.at < announceMs)
        return
      announced = { isCatcher, at: lastStartedAt }
      post({ type: 'test-start', index, timeoutMs })
    },

    /** For a runner whose async context doesn't lead from `start` to the test's hooks. */
    asTest: <Value>(node: Node, run: () => Value): Value => origins.run(started.get(node) ?? outside, run),

    /** One attempt of the test is over. The runner may `start` another, after other tests. */
    pause(node: Node) {
      const origin = started.get(node)
      if (origin && running.delete(origin) && trial.hasFullTimeouts)
        post({ type: 'test-end', index: origin.test.outcome.index })
    },

    /** Runs the test's own function, and rejects as soon as it provably waits for nothing. */
    runBody(node: Node, timeoutMs: number, body: () => unknown): Promise<unknown> {
      const origin = started.get(node)!
      const { test } = origin
      test.bodyStarted = true
      const deadline = timeoutMs > 0 ? now() + timeoutMs : Infinity
      const latenessMs = watchLateness()
      return new Promise((resolve, abort) => {
        test.body = { deadline, abort }
        origins
          .run(origin, async () => body())
          .then(resolve, (error: object) => {
            if (setUpErrors.has(error)) test.bodyStarted = false
            abort(error)
          })
      }).finally(() => {
        test.ranOutOfTime = now() + timerSlackMs >= deadline
        if (!test.ranOutOfTime && now() + latenessMs() >= deadline) onCloseCall()
        test.body = undefined
      })
    },

    /** For set-up that the runner does inside the test's function. `setUp` says when it has succeeded. */
    async runSetUp(setUp: (onReady: () => void) => unknown): Promise<unknown> {
      const test = origins.getStore()?.test
      const was = test?.bodyStarted
      let isReady = false
      if (test) test.bodyStarted = false
      try {
        return await setUp(() => {
          isReady = true
          if (test) Object.assign(test, { bodyStarted: was, lacksFixture: false })
        })
      } catch (error) {
        if (!isReady && test) test.lacksFixture = true
        if (!isReady && Object(error) === error) setUpErrors.add(error as object)
        throw error
      }
    },

    finish(
      node: Node,
      state: TestOutcome['state'],
      details: { message?: string; retried?: boolean; retriesLate?: boolean } = {},
    ) {
      const origin = started.get(node)
      if (!origin) {
        const { first: index, path } = tree!.owners.get(node)!
        const failure = state === 'failed' ? { kind: 'set-up' as const, message: details.message ?? '' } : undefined
        if (trial.isBaseline || failure) leftOut.push({ index, path, state, failure, durationMs: 0 })
        return
      }
      const { test } = origin
      if (!test.isRunning) return
      test.isRunning = false
      running.delete(origin)
      const { durationMs, skippedMs = 0 } = test.outcome
      Object.assign(test.outcome, {
        state,
        startedByEnd: details.retriesLate ? undefined : started.size,
        durationMs: now() - durationMs,
        skippedMs: clocksAheadMs() - skippedMs,
        retried: details.retried,
      })
      if (state === 'passed' && test.failure?.kind === 'hang' && test.wasIdle) test.failure = undefined
      if (state === 'failed') {
        const message = details.message ?? ''
        const timedOut = test.body ? now() + timerSlackMs >= test.body.deadline : test.ranOutOfTime
        const kind = !test.bodyStarted || test.lacksFixture ? 'set-up' : timedOut ? 'timeout' : 'assertion'
        // An unhandled error that left the test waiting says more than the wait does.
        const isKnown = test.failure?.kind === 'hang' || (test.wasIdle && test.failure?.kind === 'unhandled')
        if (!isKnown || kind === 'set-up') test.failure = undefined
        fail(test, { kind, message })
      }
      if (trial.hasFullTimeouts) post({ type: 'test-end', index: test.outcome.index })
    },

    crash(where: string, message: string, node?: Node) {
      crashes.push({ where, message, node })
    },

    compileFailed(message: string) {
      compileError ??= message
    },

    /** Call it in the async context of the error, as Node's own events do. */
    unhandled(message: string) {
      if (trial.isBaseline && hasEnded) lateErrors.push(message)
      if (lateErrors.includes(message)) return
      const origin = currentOrigin()
      if (origin?.test?.bodyStarted) fail(origin.test, { kind: 'unhandled', message })
      else if (origin) crashes.push({ where: 'Work that an import or a hook started failed', message })
    },

    /** The runner is not as we know it. `what` completes "Judged on disk, because …". */
    unexpected(what: string) {
      unexpected ??= what
    },

    noteRead(file: string) {
      if (isReadingAside()) return
      files.read.add(file)
      const origin = trial.isBaseline ? origins.getStore() : undefined
      if (origin?.test) (origin.read ??= new Set()).add(file)
    },

    /**
     * For a process or a thread that starts now. What it ran is the running test's if it ends before that does.
     * Otherwise any test may have used it.
     */
    creditHere() {
      const starter = currentOrigin() ?? outside
      return (seen: { hits: number[]; hasSpun: boolean }, hasEnded: boolean) => {
        const origin = hasEnded && starter.test?.isRunning ? starter : outside
        for (const probe of seen.hits) origin.hits.add(probe)
        if (seen.hasSpun) spin(starter.test)
      }
    },

    onNondeterminism() {
      const test = origins.getStore()?.test
      if (test) test.outcome.isNondeterministic = true
    },

    keepReport(value: unknown) {
      report = value
    },

    /** The latest moment at which a wake-up would still help. */
    deadline: () =>
      Math.max(...[...running].map(({ test }) => test.body?.deadline ?? Infinity), running.size > 0 ? 0 : Infinity),

    /** Ends the tests that wait for nothing. Returns false if what waits is an import or a hook. */
    abortIdleTests(): boolean {
      const waiting = [...running].filter(({ test }) => test.body)
      for (const { test } of waiting) {
        test.wasIdle = true
        test.failure ??= { kind: 'hang', message: 'it waits for a promise that nothing is left to settle' }
        test.body!.abort(new Error('The test would time out: it waits for a promise that nothing is left to settle.'))
      }
      return waiting.length > 0
    },

    /** A test that only waits, as a failing `findBy` does, gets longer than one that spins before it is suspected. */
    sayWaiting() {
      const waitedMs = realNow() - lastStartedAt
      if (!trial.hasFullTimeouts && waitedMs > 100 && waitedMs < usualWaitMs) post({ type: 'waiting' })
    },

    currentIndex,
    isStopped: () => isStopped,

    /** The runner is done with the file. */
    end: () => void (hasEnded = true),
    hasEnded: () => hasEnded,

    observed() {
      const tests = [...started.values()].map(({ test: { outcome, failure }, hits, read }) => ({
        ...outcome,
        ...(failure && { state: 'failed' as const, failure }),
        ...(hits.size > 0 && { hits: [...hits] }),
        ...(read && { read: [...read] }),
      }))
      const ownerOf = (node: Node | undefined) => tree?.owners.get(node!) ?? tree?.owners.get(root!)
      return {
        tests: [...tests, ...leftOut].sort((a, b) => a.index - b.index),
        crashes: crashes.map(({ node, ...crash }) => ({
          ...crash,
          owner: node === root ? undefined : tree?.owners.get(node!),
        })),
        compileError,
        unexpected,
        packages: trial.isBaseline ? [...files.packages].filter((file) => !isRunners(file)) : [],
        shape: tree?.shape ?? '',
        outline: tree?.outline,
        testCount: tree?.tests.length ?? 0,
        ...listFiles(files),
        hits: [...outside.hits],
        ...instruments.observed(),
        survey: survey && { ...survey.finish(ownerOf), lateErrors, report },
      }
    },
  }
}
