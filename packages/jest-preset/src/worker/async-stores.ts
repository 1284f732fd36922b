// Before Node 24, each AsyncLocalStorage that was ever used slows every later promise, and keeps its sandbox alive.
// jest-circus makes a new one for each trial.
import { AsyncLocalStorage } from 'node:async_hooks'

/** The result switches off those that have been used since this call. Using one again switches it back on. */
export function trackAsyncStores(): () => void {
  const used = new Set<AsyncLocalStorage<unknown>>()
  const prototype = AsyncLocalStorage.prototype as { _enable?(): void }
  const { _enable: enable } = prototype
  if (enable) {
    prototype._enable = function (this: AsyncLocalStorage<unknown> & { enabled: boolean }) {
      if (!this.enabled) used.add(this)
      enable.call(this)
    }
  }
  return () => {
    for (const store of used) store.disable()
    used.clear()
  }
}
