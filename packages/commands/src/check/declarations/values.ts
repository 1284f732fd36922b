import type { ScopeRef } from '@redproof/base'
import type { NamedScope } from '@redproof/engine/plan'
import type { Function as FunctionNode } from '@babel/types'

/** What an expression is known to be without running it. `undefined` stands for anything else. */
export type Value =
  | string
  | Value[]
  | Members
  | Closure
  | Builtin
  | { kind: 'scope'; scope: ScopeRef }
  | { kind: 'sources'; sources: Exclude<NamedScope, ScopeRef> }
  | undefined

/** An object literal, a class's static side or a module. */
export interface Members {
  kind: 'members'
  get(key: string): Value
  /** Undefined if a spread or a computed key may add others. */
  keys?: string[]
}

export interface Closure {
  kind: 'closure'
  node: FunctionNode
  env: Env
}

/** A function of the SDK. */
export interface Builtin {
  kind: 'builtin'
  name: string
}

/** The names in scope. Each is evaluated when it is first used. */
export interface Env {
  file: string
  text: string
  names: Map<string, () => Value>
  parent?: Env
}

export function isKind<Kind extends Extract<Value, { kind: string }>['kind']>(
  value: Value,
  kind: Kind,
): value is Extract<Value, { kind: Kind }> {
  return typeof value === 'object' && 'kind' in value && value.kind === kind
}

export function memberOf(value: Value, key: Value): Value {
  if (typeof key !== 'string') return undefined
  if (Array.isArray(value)) return /^\d+$/.test(key) ? value[Number(key)] : undefined
  return isKind(value, 'members') ? value.get(key) : undefined
}

export function lookUp(env: Env | undefined, name: string): Value {
  // A set-up file or an auto-import may provide the name.
  if (!env) return name === 'mustCatch' ? sdk.get(name) : undefined
  return env.names.has(name) ? env.names.get(name)!() : lookUp(env.parent, name)
}

export function innerEnv(parent: Env): Env {
  return { ...parent, names: new Map(), parent }
}

/** Computes once. A value that depends on itself is unknown. */
export function lazily(compute: () => Value): () => Value {
  let state: { value: Value } | undefined
  return () => {
    if (!state) {
      state = { value: undefined }
      state.value = compute()
    }
    return state.value
  }
}

export const sdk: Members = {
  kind: 'members',
  get: (key) => (key === 'default' ? sdk : { kind: 'builtin', name: key }),
  keys: ['mustCatch', 'source'],
}
