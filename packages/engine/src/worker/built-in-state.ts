// Which of Node's built-in modules may hold something that a trial put there.
import { createRequire } from 'node:module'
import { loadedBuiltIns } from './built-in-objects.ts'

/** Every server and client is built on these, and all that they keep can be read back. */
export const readableBuiltIns = ['dns', 'http', 'https', 'net', 'tls']

const require = createRequire(import.meta.filename)
const { getOwnPropertyDescriptor, ownKeys } = Reflect

/** No getter is asked, since one may load a module. */
const partsOf = (owner: unknown) =>
  Object(owner) === owner
    ? ownKeys(owner as object).flatMap((key) => [key, getOwnPropertyDescriptor(owner as object, key)!.value as unknown])
    : []

/** Its members with their methods or entries, its defaults, and its shared agent. */
function stateOf(name: string): unknown[] {
  const exported = require(name) as Record<string, unknown> & { globalAgent?: { options: object } }
  const { globalAgent } = exported
  const members = partsOf(exported)
  const defaults = Object.keys(exported).filter((key) => /^get(Default|Servers$)/.test(key))
  return [
    ...members,
    ...members.flatMap((member) => (typeof member === 'function' ? partsOf(member.prototype) : partsOf(member))),
    ...defaults.map((key) => String((exported[key] as () => unknown)())),
    globalAgent,
    ...partsOf(globalAgent),
    ...partsOf(globalAgent?.options),
  ]
}

/**
 * Gives a function that lists them. A module that was never loaded holds nothing. Only with `compares`, which has to
 * load the readable ones, can those be known to be as they were.
 */
export function watchBuiltIns(compares = false): () => string[] {
  const unchanged = new Map((compares ? readableBuiltIns : []).map((name) => [name, stateOf(name)]))
  return () => {
    for (const [name, first] of unchanged) {
      const now = stateOf(name)
      if (now.length !== first.length || now.some((part, at) => !Object.is(part, first[at]))) unchanged.delete(name)
    }
    // They are built on one another.
    const isKnown = (name: string) => unchanged.size === readableBuiltIns.length && unchanged.has(name)
    return loadedBuiltIns().filter((name) => !isKnown(name))
  }
}
