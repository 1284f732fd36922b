// Takes unhandled errors over from jest-circus, which charges them to whichever test happens to be running.
import { AsyncResource } from 'node:async_hooks'
import { inspect, stripVTControlCharacters } from 'node:util'
import type { Recorder } from '@redproof/engine/worker'
import type { CircusNode } from '../jest-types.ts'

/** Takes what was thrown, or an entry of circus's lists of errors. */
export function describeError(entry: unknown): string {
  const error = (Array.isArray(entry) ? (entry[0] ?? entry[1]) : entry) as Error | string | undefined
  if (typeof error === 'string') return stripVTControlCharacters(error)
  if (typeof error?.message !== 'string') return `thrown: ${inspect(error)}`
  return stripVTControlCharacters(`${error.name ?? 'Error'}: ${error.message}`)
}

export interface UnhandledErrors {
  /** Call it whenever circus has changed the listeners. */
  takeOver(): void
  /** Charges the rejections that nobody has handled by now: those of one test, or else all. */
  settle(test?: CircusNode): void
}

export function watchUnhandledErrors(
  recorder: Recorder<CircusNode>,
  onError: (test: CircusNode | undefined, error: unknown) => void,
): UnhandledErrors {
  const pending = new Map<unknown, { test: CircusNode | undefined; charge(): void }>()
  let forgives = false

  function charge(error: unknown) {
    recorder.unhandled(describeError(error))
    onError(recorder.currentTest(), error)
  }

  const listeners = {
    uncaughtException: charge,
    unhandledRejection(error: unknown, promise: unknown) {
      if (forgives)
        pending.set(promise, { test: recorder.currentTest(), charge: AsyncResource.bind(() => charge(error)) })
      else charge(error)
    },
    rejectionHandled: (promise: unknown) => void pending.delete(promise),
  }

  return {
    takeOver() {
      // Jest 30 forgives a rejection that gets its handler before the test ends.
      forgives ||= process.listeners('rejectionHandled').some(({ name }) => name === 'rejectionHandledListener')
      for (const [event, listener] of Object.entries(listeners)) process.removeAllListeners(event).on(event, listener)
    },
    settle(test) {
      for (const [promise, rejection] of pending) {
        if (test && rejection.test !== test) continue
        pending.delete(promise)
        rejection.charge()
      }
    },
  }
}
