import type { Slot } from '../trial/slot.ts'

export type Job = () => Promise<void>

/**
 * Keeps every slot busy until `next` has no job for any of them. A job may make more jobs available, so an idle
 * slot asks again whenever one ends.
 */
export function keepBusy(slots: Slot[], next: (slot: Slot) => Job | undefined): Promise<void> {
  const busy = new Set<Slot>()
  return new Promise((resolve, reject) => {
    function hand() {
      // A slot that holds a worker goes first, so that none is started for a job that a warm one could do.
      for (const slot of slots.toSorted((a, b) => Number(!a.workerKey) - Number(!b.workerKey))) {
        const job = busy.has(slot) ? undefined : next(slot)
        if (!job) continue
        busy.add(slot)
        job()
          .then(() => busy.delete(slot))
          .then(hand)
          .catch(reject)
      }
      if (busy.size === 0) resolve()
    }
    hand()
  })
}

/** Runs a job for each item, in order, on whichever slot is free. `upcoming` is the next one that nobody has taken. */
export function forEachInSlots<Item>(
  slots: Slot[],
  items: readonly Item[],
  run: (item: Item, slot: Slot, upcoming?: Item) => Promise<void>,
): Promise<void> {
  let taken = 0
  return keepBusy(slots, (slot) => {
    const at = taken < items.length ? taken++ : undefined
    return at === undefined ? undefined : () => run(items[at]!, slot, items[taken])
  })
}
