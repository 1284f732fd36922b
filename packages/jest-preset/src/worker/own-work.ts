// Jest's own reads and writes, of modules, configs and caches, are no part of what a test sees or does.
import { AsyncLocalStorage } from 'node:async_hooks'
import { wrapMethod } from '@redproof/engine/worker/fs-patch.ts'
import { installOverlay, type View } from '@redproof/engine/worker/overlay.ts'
import { ownFileSystems } from '../internals.ts'

const views = new AsyncLocalStorage<View | undefined>()
let depth = 0

export const isOwnWork = () => depth > 0 || views.getStore() !== undefined

/** For work that doesn't wait. */
export function asOwnWork<Value>(work: () => Value): Value {
  depth++
  try {
    return work()
  } finally {
    depth--
  }
}

/** Runs a transformer. If it reads a file by itself, it sees these texts, and no trial's. */
export function transforming<Value>(texts: Record<string, string>, work: () => Value): Value {
  return views.run({ texts, onRead() {} }, work)
}

/** Call it before anything of Jest's is loaded, since each of its modules copies these functions. */
export function separateOwnWork(runner: string): void {
  installOverlay(() => views.getStore())
  for (const fileSystem of ownFileSystems(runner)) {
    for (const name of Object.keys(fileSystem).filter((key) => key.endsWith('Sync'))) {
      wrapMethod(fileSystem, name, (original, args) => asOwnWork(() => original(...args)))
    }
  }
}
