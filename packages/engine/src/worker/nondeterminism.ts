import crypto from 'node:crypto'
import { syncBuiltinESMExports } from 'node:module'
import { wrapMethod } from '../confine/fs-patch.ts'

/** Tells `onUse` when code in this realm draws on randomness or the clock. */
export function watchNondeterminism(realm: typeof globalThis, onUse: () => void): void {
  const sources: [object | undefined, string[]][] = [
    [realm.Math, ['random']],
    [realm.Date, ['now']],
    [Object.getPrototypeOf(performance) as object, ['now']],
    [process.hrtime, ['bigint']],
    [realm.process, ['hrtime']],
    [realm.crypto && (Object.getPrototypeOf(realm.crypto) as object), ['getRandomValues', 'randomUUID']],
    [crypto, ['randomBytes', 'randomInt', 'randomUUID', 'randomFillSync']],
  ]
  for (const [target, names] of sources) {
    if (!target || watched.has(target)) continue
    watched.add(target)
    for (const name of names) {
      wrapMethod(target, name, (original, args) => {
        onUse()
        return original(...args)
      })
    }
  }
  syncBuiltinESMExports()
}

const watched = new WeakSet<object>()
