// V8 waits for some things in the background, where no hook sees that they are pending.
import { wrapMethod } from '../confine/fs-patch.ts'
import { isCalledByLoader } from './stack.ts'

let pending = 0

export const isWaitingInV8 = () => pending > 0

function counted(waiting: Promise<unknown>): Promise<unknown> {
  pending++
  return waiting.finally(() => pending--)
}

export function watchV8Waits(realm: typeof globalThis): void {
  for (const name of ['compile', 'instantiate'])
    wrapMethod(Reflect.get(realm, 'WebAssembly') ?? {}, name, (original, args) => counted(original(...args)))
  wrapMethod(realm.Atomics, 'waitAsync', (original, args) => {
    const result = original(...args) as { async: boolean; value: Promise<unknown> }
    if (result.async && !isCalledByLoader()) void counted(result.value)
    return result
  })
}
