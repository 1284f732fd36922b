// Jest's `runtime` option. Jest calls it with `new`, and gets its own runtime back, with the SDK's host installed.
import { createPlainRuntime, trialRuntimeKey } from '../host.ts'
import type { Runtime, RuntimeArguments } from '../jest-types.ts'

export default function RedproofRuntime(...args: RuntimeArguments): Runtime {
  const create = Reflect.get(globalThis, trialRuntimeKey) as typeof createPlainRuntime | undefined
  return (create ?? createPlainRuntime)(args)
}
