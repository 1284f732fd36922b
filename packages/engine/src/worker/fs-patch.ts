import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

// oxlint-disable-next-line typescript/no-explicit-any -- one wrapper serves functions of many signatures
export type AnyFunction = (...args: any[]) => any

const { native: realpath } = fs.realpathSync
const cwd = process.cwd.bind(process)

/** Replaces a method, and keeps what hangs on it, such as its name and `util.promisify.custom`. */
export function wrapMethod(
  target: object,
  name: string,
  wrap: (original: AnyFunction, args: unknown[]) => unknown,
): void {
  const original = Reflect.get(target, name) as AnyFunction | undefined
  if (!original) return
  const apply = (self: unknown, args: unknown[]) => wrap((...given) => Reflect.apply(original, self, given), args)
  Reflect.set(target, name, new Proxy(original, { apply: (_, self, args) => apply(self, args) }))
}

/** The absolute path that an argument of `node:fs` names, with links resolved. Undefined for a descriptor. */
export function pathOf(argument: unknown): string | undefined {
  const href = (argument as URL | undefined)?.href
  if (typeof argument !== 'string' && !href?.startsWith('file:') && !Buffer.isBuffer(argument)) return undefined
  let absolute: string | undefined
  try {
    absolute = href ? fileURLToPath(href) : path.resolve(cwd(), String(argument))
    return realpath(absolute)
  } catch {
    return absolute
  }
}

export function opensForWriting(flags: unknown): boolean {
  const { O_WRONLY, O_RDWR } = fs.constants
  return typeof flags === 'number'
    ? (flags & (O_WRONLY | O_RDWR)) !== 0
    : typeof flags === 'string' && /[wa+]/.test(flags)
}
