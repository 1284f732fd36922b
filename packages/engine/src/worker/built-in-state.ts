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

/** Its defaults and its shared agent. Its members are restored, like those of any built-in module. */
function stateOf(name: string): unknown[] {
  const exported = require(name) as Record<string, unknown> & { globalAgent?: { options: object } }
  const { globalAgent } = exported
  const defaults = Object.keys(exported).filter((key) => /^get(Default|Servers$)/.test(key))
  return [
    ...defaults.map((key) => String((exported[key] as () => unknown)())),
    globalAgent,
    ...partsOf(globalAgent),
    ...partsOf(globalAgent?.options),
  ]
}

/** Gives a function that lists them. A module that was never loaded holds nothing, nor a readable one that is as it was. */
export function watchBuiltIns(): () => string[] {
  const unchanged = new Map(readableBuiltIns.map((name) => [name, stateOf(name)]))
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
