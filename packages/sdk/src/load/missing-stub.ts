// The error for a use of what has no stub. It says nothing of the code, so it must pass neither for a refusal nor for a catch.
import { currentHost, type ErrorCode, missingStubChannel, RedproofError } from '@redproof/base'
import { diagnosis } from './lazy.ts'

// Taken now, because tests fake it.
const { queueMicrotask } = globalThis

/** Makes the error, and tells the trial, if there is one. */
export function missingStub(message: string, options?: ErrorOptions, code: ErrorCode = 'missing-stub'): RedproofError {
  currentHost()?.trial?.lacksStub?.(message)
  globalThis.process?.getBuiltinModule('node:diagnostics_channel').channel(missingStubChannel).publish(message)
  return new RedproofError(code, message, options)
}

/** `files` are the loaded ones. If one of them would swallow the error, it is also thrown where nothing can. */
export function refuseUse(message: string, files: readonly string[] = []): never {
  const error = missingStub(message)
  const place = diagnosis().whereSwallowed(error.stack ?? '', files)
  if (place) {
    queueMicrotask(() => {
      throw new RedproofError('missing-stub', `${message}\n\nThe catch at ${place} would hide this.`)
    })
  }
  throw error
}
