// Runs a test's own function through the recorder, and keeps all that circus reads from it: whether it takes `done`,
// whether it is a generator, and what it returns.
import { types } from 'node:util'
import type { Recorder } from '@redproof/engine/worker'
import type { Body, CircusNode, CircusTest } from '../jest-types.ts'

type Done = (reason?: unknown) => void

export interface Bodies {
  /** `onCall` returns the test's timeout. */
  watch(test: CircusTest, onCall: () => number): void
  /** An assertion that fails in a callback never reaches `done`. The test is red, so it need not time out too. */
  endWaiting(test: CircusNode | undefined, error: unknown): void
}

const isThenable = (value: unknown) => typeof (value as Promise<unknown> | undefined)?.then === 'function'

export function around(body: Body, wrap: (call: (...args: unknown[]) => unknown, args: unknown[]) => unknown): Body {
  return new Proxy(body, {
    apply: (_, self, args: unknown[]) => wrap((...given) => Reflect.apply(body, self, given), args),
  })
}

export function createBodies(recorder: Recorder<CircusNode>): Bodies {
  const waiting = new Map<CircusNode | undefined, Done>()

  function run(test: CircusTest, timeoutMs: number, call: (done?: Done) => unknown, done: Done | undefined): unknown {
    let outcome: { value: unknown } | { error: unknown } | undefined
    const ended = recorder.runBody(test, timeoutMs, () => {
      let resolve: Done | undefined
      const called = done && new Promise((settle) => (resolve = settle))
      const finish: Done = (reason) => {
        waiting.delete(test)
        resolve!()
        done!(reason)
      }
      if (done) waiting.set(test, finish)
      try {
        outcome = { value: done ? call(finish) : call() }
        return called ?? outcome.value
      } catch (error) {
        waiting.delete(test)
        outcome = { error }
      }
    })
    if ('error' in outcome!) throw outcome.error
    const { value } = outcome!
    if (done) ended.catch((error: unknown) => waiting.get(test)?.(error))
    return !done && isThenable(value) ? ended : value
  }

  /** Circus steps through a generator itself, and waits for what it yields. */
  function runGenerator(test: CircusTest, timeoutMs: number, generator: Generator): Iterator<unknown> {
    let end = () => {}
    const ended = recorder.runBody(test, timeoutMs, () => new Promise<void>((resolve) => (end = resolve)))
    const step = (method: 'next' | 'throw') => (given: unknown) => {
      let result: IteratorResult<unknown> | undefined
      try {
        result = recorder.asTest(test, () => generator[method](given))
        return !result.done && isThenable(result.value) ? { value: Promise.race([result.value, ended]) } : result
      } finally {
        if (!result || result.done) end()
      }
    }
    return { next: step('next'), throw: step('throw') }
  }

  return {
    watch(test, onCall) {
      const takesDone = test.fn.length > 0
      const isGenerator = !takesDone && types.isGeneratorFunction(test.fn) && !types.isAsyncFunction(test.fn)
      test.fn = around(test.fn, (call, [done]) =>
        isGenerator
          ? runGenerator(test, onCall(), call() as Generator)
          : run(test, onCall(), call, takesDone ? (done as Done) : undefined),
      )
    },
    endWaiting: (test, error) => waiting.get(test)?.(error),
  }
}
