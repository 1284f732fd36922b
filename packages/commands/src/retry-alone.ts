import type { RunTrial, Workers } from '@redproof/engine/command'

/**
 * Attempts the items side by side. Each whose attempt gives false, because it may have collided with another, is then
 * attempted once more with nothing beside it. Resolves to those.
 */
export async function eachRetryingAlone<Item>(
  workers: Workers,
  items: readonly Item[],
  attempt: (item: Item, run: RunTrial, isAlone: boolean) => Promise<boolean>,
  concurrency = workers.count,
): Promise<Set<Item>> {
  const isAlone = concurrency === 1 || items.length === 1
  const retried = new Set<Item>()
  await workers.each(
    items,
    async (item, run) => (await attempt(item, run, isAlone)) || isAlone || retried.add(item),
    concurrency,
  )
  await workers.each([...retried], (item, run) => attempt(item, run, true), 1)
  return retried
}
