// V8 compiles WebAssembly in the background, where no hook sees that it is pending.
import { wrapMethod } from '../confine/fs-patch.ts'

let pending = 0

export const isCompiling = () => pending > 0

export function watchCompiling(realm: object): void {
  for (const name of ['compile', 'instantiate']) {
    wrapMethod(Reflect.get(realm, 'WebAssembly') ?? {}, name, (original, args) => {
      pending++
      return (original(...args) as Promise<unknown>).finally(() => pending--)
    })
  }
}
