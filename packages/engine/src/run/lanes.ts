import type { Lane } from '../trial/lane.ts'

export type Job = () => Promise<void>

/**
 * Keeps every lane busy until `next` has no job for any of them. A job may make more jobs available, so an idle
 * lane asks again whenever one ends.
 */
export function keepBusy(lanes: Lane[], next: (lane: Lane) => Job | undefined): Promise<void> {
  const busy = new Set<Lane>()
  return new Promise((resolve, reject) => {
    function hand() {
      // A lane that holds a worker goes first, so that none is started for a job that a warm one could do.
      for (const lane of lanes.toSorted((a, b) => Number(!a.workerKey) - Number(!b.workerKey))) {
        const job = busy.has(lane) ? undefined : next(lane)
        if (!job) continue
        busy.add(lane)
        job()
          .then(() => busy.delete(lane))
          .then(hand)
          .catch(reject)
      }
      if (busy.size === 0) resolve()
    }
    hand()
  })
}

/** Runs a job for each item, in order, on whichever lane is free. `upcoming` is the next one that nobody has taken. */
export function forEachOnLanes<Item>(
  lanes: Lane[],
  items: readonly Item[],
  run: (item: Item, lane: Lane, upcoming?: Item) => Promise<void>,
): Promise<void> {
  let taken = 0
  return keepBusy(lanes, (lane) => {
    const at = taken < items.length ? taken++ : undefined
    return at === undefined ? undefined : () => run(items[at]!, lane, items[taken])
  })
}
