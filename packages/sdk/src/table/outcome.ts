export interface Outcome {
  threw: boolean
  value: unknown
}

/** One call after the other, since they may share a stub. Only a promise is waited for. */
export async function forEachOutcome<Item>(
  items: readonly Item[],
  call: (item: Item) => unknown,
  onOutcome: (outcome: Outcome, item: Item, index: number) => void,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    let outcome: Outcome
    try {
      const value = call(item)
      const isPromise = typeof (value as Partial<PromiseLike<unknown>> | undefined)?.then === 'function'
      outcome = { threw: false, value: isPromise ? await value : value }
    } catch (error) {
      outcome = { threw: true, value: error }
    }
    onOutcome(outcome, item, index)
  }
}
