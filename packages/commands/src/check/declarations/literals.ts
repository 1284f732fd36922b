import type * as t from '@babel/types'
import { type Evaluator, keyOf } from './bindings.ts'
import { type Env, isKind, lazily, type Members, type Value } from './values.ts'

export function listOf(nodes: (t.Node | null)[], env: Env, { evaluate }: Evaluator): Value[] {
  return nodes.flatMap((node) =>
    node?.type === 'SpreadElement' ? eachOf(evaluate(node.argument, env)) : [evaluate(node, env)],
  )
}

export function membersOf(nodes: t.Node[], env: Env, { evaluate }: Evaluator): Members {
  const members = new Map<string, () => Value>()
  let isOpen = false
  for (const node of nodes) {
    const spread = node.type === 'SpreadElement' ? evaluate(node.argument, env) : undefined
    const key = 'key' in node ? keyOf(node.key, 'computed' in node && node.computed) : undefined
    if (key !== undefined) {
      const value = 'value' in node ? (node.value as t.Node) : node
      members.set(
        key,
        lazily(() => evaluate(value, env)),
      )
    } else if (isKind(spread, 'members') && spread.keys) {
      for (const name of spread.keys) members.set(name, () => spread.get(name))
    } else if (node.type === 'SpreadElement' || node.type === 'ObjectProperty') {
      // It may override any member so far.
      members.clear()
      isOpen = true
    }
  }
  return { kind: 'members', get: (key) => members.get(key)?.(), keys: isOpen ? undefined : [...members.keys()] }
}

export function partsOf(
  { quasis, expressions }: t.TemplateLiteral,
  env: Env,
  form: 'cooked' | 'raw',
  { evaluate }: Evaluator,
): Value[] {
  return quasis.flatMap(({ value }, at) => [value[form], expressions[at] ? evaluate(expressions[at], env) : ''])
}

export const textOf = (node: t.Node, env: Env) => env.text.slice(node.start!, node.end!)

export const fixturesOf = (value: Value) => (isKind(value, 'members') ? (value.keys ?? []).flatMap(value.get) : [])

/** A list that is unknown, or filled in later, has one unknown item. */
export const eachOf = (list: Value) => (Array.isArray(list) && list.length > 0 ? list : [undefined])

export function joined(parts: Value[], separator: string): string | undefined {
  return parts.length > 0 && parts.every((part) => typeof part === 'string') ? parts.join(separator) : undefined
}
