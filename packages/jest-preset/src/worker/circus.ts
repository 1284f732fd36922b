// Tells the recorder what jest-circus does, and lets it run only what the trial wants.
import type { Recorder, Timer } from '@redproof/engine/worker'
import { neverWriteSnapshots, retriesOf } from '../internals.ts'
import type { CircusEvent, CircusHook, CircusNode, CircusState, CircusSuite, CircusTest } from '../jest-types.ts'
import { around, createBodies } from './bodies.ts'
import { describeError, watchUnhandledErrors } from './errors.ts'

export interface Circus {
  onEvent(event: CircusEvent, state: CircusState, realm: object): void
  /** What is running, for code whose async context doesn't say: a test, or a suite's body or hook. */
  currentSuite(): CircusNode | undefined
  /** Whether this new timer is the timeout of the test or hook that circus is about to call. */
  claimTimer(timer: Timer): boolean
  /** The index of each test, in the order of Jest's results. */
  order(): number[]
  /** The suite whose body is being run, once circus has started. */
  collecting(): CircusSuite | undefined
  /** The trial is over. */
  end(): void
}

const testsOf = (node: CircusNode): CircusTest[] => (node.type === 'test' ? [node] : node.children.flatMap(testsOf))

export function followCircus(recorder: Recorder<CircusNode>): Circus {
  const { isBaseline } = recorder.trial
  const bodies = createBodies(recorder)
  const errors = watchUnhandledErrors(recorder, bodies.endWaiting)
  const watchedHooks = new WeakSet<CircusHook>()
  const unstartable = new WeakSet<CircusTest>()
  const paused = new Set<CircusTest>()
  const expectedTimers: number[] = []
  let tests: CircusTest[] = []
  let order: number[] = []
  let state: CircusState
  let hookSuite: CircusSuite | undefined
  errors.takeOver()

  const timeoutOf = ({ timeout }: CircusTest | CircusHook) => timeout || state.testTimeout

  function collect(realm: object) {
    const root = state.rootDescribeBlock
    const children = (node: CircusNode) => (node.type === 'test' ? undefined : node.children)
    recorder.collected(root, { children, title: ({ name }) => name, mode: ({ mode }) => mode }, realm)
    recorder.files.read.add(neverWriteSnapshots(realm))
    tests = testsOf(root)
    for (const test of tests) {
      skipUnlessWanted(test)
      bodies.watch(test, () => {
        // Jest 29 calls the concurrent tests first, and announces each only when it collects the result.
        if (test.concurrent) recorder.start(test, timeoutOf(test))
        return timeoutOf(test)
      })
    }
  }

  function skipUnlessWanted(test: CircusTest) {
    if (!recorder.shouldRun(test)) test.mode = 'skip'
  }

  function startHook(hook: CircusHook) {
    expectedTimers.push(timeoutOf(hook))
    if (hook.type.endsWith('All')) hookSuite = hook.parent
    else if (!watchedHooks.has(hook)) {
      watchedHooks.add(hook)
      hook.fn = around(hook.fn, (call, args) => recorder.asTest(state.currentlyRunningTest!, () => call(...args)))
    }
  }

  function mayRepeat(test: CircusTest, realm: object): boolean {
    for (let suite: CircusSuite | undefined = test.parent; suite; suite = suite.parent) {
      if (state.describeRetryOptions?.has(suite)) return true
    }
    return test.errors.length > 0 && test.invocations <= retriesOf(realm)
  }

  function finish(test: CircusTest, retriesLate = false) {
    paused.delete(test)
    // Jest 29 runs a concurrent test even if its `beforeAll` fails. Starting it again forgets that.
    if (unstartable.has(test) && test.concurrent) recorder.start(test, timeoutOf(test))
    if (test.errors.length > 0) recorder.finish(test, 'failed', { message: describeError(test.errors[0]) })
    else recorder.finish(test, 'passed', { retried: test.invocations > 1, retriesLate })
  }

  function finishRun() {
    errors.settle()
    for (const test of paused) finish(test)
    // The pairs are failures of `afterAll`, which are known already.
    for (const error of state.unhandledErrors.filter((entry) => !Array.isArray(entry))) {
      recorder.crash('The collection of the tests failed', describeError(error))
    }
    const indexes = new Map(tests.map((test, index) => [test, index]))
    order = testsOf(state.rootDescribeBlock).map((test) => indexes.get(test)!)
    // Circus would now format each error, with its stack and a code frame.
    if (!isBaseline) state.rootDescribeBlock.children = []
  }

  function onEvent(event: CircusEvent, given: CircusState, realm: object) {
    state = given
    switch (event.name) {
      case 'setup':
      case 'teardown':
        return errors.takeOver()
      case 'run_start':
        return collect(realm)
      case 'run_describe_start':
        if (recorder.isStopped()) testsOf(event.describeBlock).forEach(skipUnlessWanted)
        return
      case 'hook_start':
        return startHook(event.hook)
      case 'hook_failure':
        if (event.hook.type === 'beforeAll') for (const test of testsOf(event.hook.parent)) unstartable.add(test)
        if (!event.hook.type.endsWith('All')) return
        return recorder.crash('A beforeAll or afterAll hook failed', describeError(event.error), event.hook.parent)
      case 'test_start':
        hookSuite = undefined
        if (event.test.invocations === 1) skipUnlessWanted(event.test)
        if (event.test.mode === 'skip' || event.test.mode === 'todo' || event.test.concurrent) return
        return recorder.start(event.test, timeoutOf(event.test))
      case 'test_fn_start':
        if (event.test.errors.length === 0) expectedTimers.push(timeoutOf(event.test))
        return
      case 'test_skip':
      case 'test_todo':
        return recorder.finish(
          event.test,
          state.testNamePattern?.test(titlesOf(event.test).join(' ')) === false ? 'filtered' : 'skipped',
        )
      case 'test_done':
        errors.settle(event.test)
        // Circus retries a test after the others of its suite, whose effects it then meets.
        if (!mayRepeat(event.test, realm)) return finish(event.test, retriesOf(realm) > 0)
        paused.add(event.test)
        return recorder.pause(event.test)
      case 'run_finish':
        return finishRun()
    }
  }

  return {
    onEvent,
    currentSuite: () => hookSuite ?? state?.currentlyRunningTest ?? state?.currentDescribeBlock,
    claimTimer(timer) {
      // Node makes 1 ms of a delay that is too long.
      const at = expectedTimers.findIndex((ms) => timer._idleTimeout === (ms >= 1 && ms < 2 ** 31 ? ms : 1))
      if (at === -1) return false
      expectedTimers.splice(at, 1)
      return true
    },
    order: () => order,
    collecting: () => state?.currentDescribeBlock,
    end: () => errors.settle(),
  }
}

const titlesOf = ({ parent, name }: CircusNode): string[] => (parent ? [...titlesOf(parent), name] : [])
