// The error for a use of what has no stub. It says nothing of the code, so it must pass neither for a refusal nor for a catch.
import { currentHost, RedproofError } from '@redproof/base'
import { diagnosis } from './lazy.ts'

// Taken now, because tests fake it.
const { queueMicrotask } = globalThis

/** `files` are the loaded ones. If one of them would swallow the error, it is also thrown where nothing can. */
export function refuseUse(message: string, files: readonly string[] = []): never {
  const error = new RedproofError('missing-stub', message)
  currentHost()?.trial?.lacksStub?.(message)
  const place = diagnosis().whereSwallowed(error.stack ?? '', files)
  if (place) {
    queueMicrotask(() => {
      throw new RedproofError('missing-stub', `${message}\n\nThe catch at ${place} would hide this.`)
    })
  }
  throw error
}
