import { likeness } from './print.ts'

/** Finds which old item became which new one, in rounds from the surest sign to the faintest. */
export function pairing<T>(before: Iterable<T>, after: Iterable<T>) {
  const [gone, added] = [new Set(before), new Set(after)]
  const pairs = new Map<T, T>()

  function join(old: T, now: T) {
    gone.delete(old)
    added.delete(now)
    pairs.set(old, now)
  }

  function addedBy(keyOf: (item: T) => unknown) {
    const groups = new Map<unknown, Set<T>>()
    for (const item of added) {
      const key = keyOf(item)
      if (key !== undefined) groups.set(key, (groups.get(key) ?? new Set()).add(item))
    }
    return groups
  }

  /** Pairs items of one key, in order. An item whose key is undefined sits the round out. */
  function byKey(keyOf: (item: T) => unknown, fits: (old: T, now: T) => boolean = () => true) {
    const groups = addedBy(keyOf)
    for (const old of gone) {
      const group = groups.get(keyOf(old))
      for (const now of group ?? []) {
        if (!fits(old, now)) continue
        group!.delete(now)
        join(old, now)
        break
      }
    }
  }

  /** Pairs the items of one key that have most words in common, if they have at least the share `least`. */
  function byLikeness(
    keyOf: (item: T) => unknown,
    wordsOf: (item: T) => Set<string>,
    least: number,
    fits: (old: T, now: T) => boolean = () => true,
  ) {
    const groups = addedBy(keyOf)
    const words = new Map([...gone, ...added].map((item) => [item, wordsOf(item)]))
    const best = [...gone].flatMap((old) =>
      [...(groups.get(keyOf(old)) ?? [])]
        .map((now) => ({ old, now, score: likeness(words.get(old)!, words.get(now)!) }))
        .filter(({ now, score }) => score >= least && fits(old, now))
        .toSorted((a, b) => b.score - a.score)
        .slice(0, 50),
    )
    for (const { old, now } of best.toSorted((a, b) => b.score - a.score)) {
      if (gone.has(old) && added.has(now)) join(old, now)
    }
  }

  return { gone, added, pairs, byKey, byLikeness }
}
