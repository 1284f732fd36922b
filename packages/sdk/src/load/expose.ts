import { type Loaded, RedproofError } from '@redproof/base'
import { diagnosis } from './lazy.ts'

type Getters = Record<string, (() => unknown) | undefined>

const identifier = /^[\p{ID_Start}$_][\p{ID_Continue}$\u200C\u200D]*$/u
const reserved =
  /^(arguments|await|break|case|catch|class|const|continue|debugger|default|delete|do|else|enum|eval|export|extends|false|finally|for|function|if|implements|import|in|instanceof|interface|let|new|null|package|private|protected|public|return|static|super|switch|this|throw|true|try|typeof|var|void|while|with|yield)$/
/** What the runners' module wrappers define. */
const wrapperNames = /^(module|exports|require|jest|__\w+)$/

/** Functions, so that a `let` stays live, and a name that isn't there fails only when it is read. */
export function bindingsExpression(names: readonly string[]): string {
  const variables = new Set(names.filter((name) => identifier.test(name) && !reserved.test(name)))
  return `{${[...variables].map((name) => `["${name}"]:()=>${name}`).join()}}`
}

/** The module's exports and the exposed names, all live. */
export function withExposed(loaded: Loaded, names: readonly string[], file: string, root: string): object {
  const { exports } = loaded
  const result = Object.create(null) as object
  const define = (name: string, get: () => unknown) =>
    Object.defineProperty(result, name, { get, enumerable: true, configurable: true })
  if (typeof exports === 'function') define('default', () => exports)
  for (const name of Object.keys(exports)) define(name, () => Reflect.get(exports, name))

  const getters = { __proto__: null, ...(loaded.bindings as object) } as unknown as Getters
  for (const name of names) {
    if (name in result) continue
    const get = getters[name]
    if (get && isTopLevel(name, get, loaded.code)) define(name, get)
    else throw new RedproofError('not-exposed', diagnosis().whyNotExposed(name, file, root, loaded.code))
  }
  return result
}

/** Parses only if the name could also come from outside the module. */
function isTopLevel(name: string, get: () => unknown, code: string): boolean {
  try {
    const value = get()
    const mayBeOuter =
      wrapperNames.test(name) || (name in globalThis && Object.is(value, Reflect.get(globalThis, name)))
    if (!mayBeOuter) return true
  } catch {
    return false
  }
  return diagnosis().declaredNames(code, 'compiled.js').includes(name)
}
