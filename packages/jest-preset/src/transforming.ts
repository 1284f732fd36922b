import { AsyncLocalStorage } from 'node:async_hooks'
import { installOverlay, type View } from '@redproof/engine/worker'

const views = new AsyncLocalStorage<View>()
let isOverlaid = false

export const isTransforming = () => views.getStore() !== undefined

/** Call it before a transformer is loaded, since that may copy the functions of `node:fs`. */
export function overlayTransformers(): void {
  if (!isOverlaid) installOverlay(() => views.getStore())
  isOverlaid = true
}

/** Runs a transformer. If it reads a file by itself, it sees these texts, and no trial's. */
export function transforming<Value>(texts: Record<string, string>, work: () => Value): Value {
  return views.run({ texts, onRead() {} }, work)
}
