import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

// oxlint-disable-next-line typescript/no-explicit-any -- one wrapper serves functions of many signatures
export type AnyFunction = (...args: any[]) => any

const { native: realpath } = fs.realpathSync
const { nextTick } = process
const cwd = process.cwd.bind(process)

/** Replaces a method, and keeps what hangs on it, such as its name and `util.promisify.custom`. */
export function wrapMethod<Self>(
  target: object,
  name: string,
  wrap: (original: AnyFunction, args: unknown[], self: Self) => unknown,
): void {
  const original = Reflect.get(target, name) as AnyFunction | undefined
  if (!original) return
  const apply = (self: Self, args: unknown[]) => wrap((...given) => Reflect.apply(original, self, given), args, self)
  Reflect.set(target, name, new Proxy(original, { apply: (_, self, args) => apply(self, args) }))
}

/**
 * Wraps the synchronous, callback and promise forms of a function of `node:fs`. `before` may change the arguments, fail
 * the call by throwing, and return a function that maps its result.
 */
export function wrapForms(name: string, before: (args: unknown[]) => AnyFunction | undefined): void {
  wrapMethod(fs, `${name}Sync`, (original, args) => {
    const after = before(args)
    return after ? after(original(...args)) : original(...args)
  })
  wrapMethod(fs, name, (original, args) => {
    const callback = args.at(-1)
    if (typeof callback !== 'function') return original(...args)
    let after: AnyFunction | undefined
    try {
      after = before(args)
    } catch (error) {
      return nextTick(callback, error)
    }
    if (!after) return original(...args)
    return original(...args.slice(0, -1), (error: unknown, ...results: unknown[]) =>
      error ? callback(error) : callback(error, ...[after(results[0])].slice(0, results.length)),
    )
  })
  wrapMethod(fs.promises, name, (original, args) => {
    try {
      const after = before(args)
      return after ? original(...args).then(after) : original(...args)
    } catch (error) {
      return Promise.reject(error)
    }
  })
}

/** The path that an argument of `node:fs` names, as it is given. Undefined for a descriptor, or what Node refuses. */
export function pathText(argument: unknown): string | undefined {
  if (typeof argument === 'string') return argument
  if (ArrayBuffer.isView(argument)) return Buffer.from(argument as Uint8Array).toString()
  try {
    const href = (argument as URL | undefined)?.href
    return href ? fileURLToPath(href) : undefined
  } catch {
    return undefined
  }
}

/** That path made absolute, with links resolved. */
export function pathOf(argument: unknown): string | undefined {
  const text = pathText(argument)
  try {
    return text ? realpath(text) : undefined
  } catch {
    return path.resolve(cwd(), text!)
  }
}

export function opensForWriting(flags: unknown): boolean {
  const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC } = fs.constants
  return typeof flags === 'number'
    ? (flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)) !== 0
    : typeof flags === 'string' && /[wa+]/.test(flags)
}
