// Jest's own reads and writes, of modules, configs and caches, are no part of what a test sees or does.
import { wrapMethod } from '@redproof/engine/worker'
import { ownFileSystems } from '../internals.ts'
import { isTransforming, overlayTransformers } from '../transforming.ts'

let depth = 0

export const isOwnWork = () => depth > 0 || isTransforming()

/** For work that doesn't wait. */
export function asOwnWork<Value>(work: () => Value): Value {
  depth++
  try {
    return work()
  } finally {
    depth--
  }
}

/** Call it before anything of Jest's is loaded, since each of its modules copies these functions. */
export function separateOwnWork(runner: string): void {
  overlayTransformers()
  for (const fileSystem of ownFileSystems(runner)) {
    for (const name of Object.keys(fileSystem).filter((key) => key.endsWith('Sync'))) {
      wrapMethod(fileSystem, name, (original, args) => asOwnWork(() => original(...args)))
    }
    // The source map of an edited file is in no file. Its path is its contents.
    wrapMethod(fileSystem, 'readFileSync', (original, args) => {
      const [, data] = /^data:[^,]*base64,(.*)/.exec(String(args[0])) ?? []
      return data === undefined ? original(...args) : Buffer.from(data, 'base64').toString()
    })
  }
}
