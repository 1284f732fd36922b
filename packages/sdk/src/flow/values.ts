import type * as t from '@babel/types'
import { RedproofError } from '../errors.ts'
import type { Node, Primitive } from '../syntax/nodes.ts'
import type { Variable } from './variables.ts'

/**
 * - `implicit`: thrown by code that we can't see.
 * - `caught`: comes from some caught error.
 * - `exit`: thrown by a call that never returns.
 * - `error`: comes from the one failure that a rule follows.
 * - `refusal`: the result of a check that said no. It and its fields are falsy.
 * - `verdict`: tells how the followed call or check went.
 */
export type Tag = 'implicit' | 'caught' | 'exit' | 'error' | 'refusal' | 'verdict'

/** One way in which a promise can settle. `gain` is what code that waits for it then knows. */
export interface Outcome {
  ok: boolean
  gain: number
  value: Value
}

export type Callable =
  | { form: 'local'; node: t.Function; captured?: ReadonlyMap<Variable, Value> }
  /** A watched function that is handed on by name. */
  | { form: 'site'; node: Node; inner: Value }
  /** A function behind a wrapper that we can't see into. */
  | { form: 'wrapped'; node: Node; inner: Value }
  /** The `resolve` or `reject` of `new Promise`. */
  | { form: 'settler'; node: Node; ok: boolean; slot: Variable; known: number }

type Shape =
  | { kind: 'unknown'; tag?: Tag; /** A number that is at least this. */ least?: number }
  | { kind: 'constant'; constant: Primitive }
  | { kind: 'function'; callable: Callable; matters: boolean }
  /** A class, an instance or an object of this file, whose members are looked up in the syntax. */
  | { kind: 'owner'; node: Node }
  /** Unless it is `exact`, the items are some of its members, in no order. */
  | { kind: 'list'; items: readonly Value[]; exact: boolean }
  | { kind: 'object'; fields: ReadonlyMap<string, Value>; failure: boolean }
  | { kind: 'promise'; outcomes: readonly Outcome[] }

/**
 * What is known of a value on one path. Paths are merged unless their keys differ, and most keys are empty.
 * `firm` is the part of the key that a rule depends on. The rest is given up when paths grow many.
 */
export type Value = Shape & { truthy?: boolean; key: string; firm: string; depth: number }
export type ValueOf<Kind extends Shape['kind']> = Extract<Value, { kind: Kind }>

const deepest = 8
const plain = { key: '', firm: '', depth: 0 }

export const unknown: Value = { kind: 'unknown', ...plain }
export const implicit: Value = { kind: 'unknown', tag: 'implicit', ...plain }

export function opaque(truthy: boolean | undefined, tag?: Tag, least?: number): Value {
  if (truthy === undefined && !tag) return unknown
  if (tag === 'implicit') return implicit
  const firm = tag && tag !== 'caught' ? `${tag}${truthy ?? ''}` : ''
  return { kind: 'unknown', truthy, tag, least, key: firm || (tag ?? ((least ?? 0) >= 400 ? 's' : '')), firm, depth: 0 }
}

export function constant(value: Primitive): Value {
  const isStatus = typeof value === 'number' && value >= 400 && value < 600
  return { kind: 'constant', constant: value, truthy: Boolean(value), ...plain, key: isStatus ? 's' : '' }
}

/** What a call that never returns throws. Its key is the call's text, so that different exits stay apart. */
export const exitBy = (text: string): Value => ({ ...opaque(true, 'exit'), key: `exit ${text}` })

export const nothing = constant(undefined)
export const isFailureStatus = (value: Value | undefined) => value?.key === 's'
export const tagOf = (value: Value) => (value.kind === 'unknown' ? value.tag : undefined)

export function callable(target: Callable, matters: boolean): Value {
  const captured = target.form === 'local' && target.captured ? [...target.captured.values()] : []
  const key = matters ? `${target.form}${target.node.start}(${captured.map(({ firm }) => firm).join()})` : ''
  const side = target.form === 'settler' ? String(target.ok) : ''
  const value = {
    kind: 'function',
    callable: target,
    matters,
    truthy: true,
    key: key + side,
    firm: key + side,
  } as const
  return bounded({ ...value, depth: depthOver(captured) })
}

export function owner(node: Node): Value {
  return { kind: 'owner', node, truthy: true, ...plain }
}

const depthOver = (parts: readonly Value[]) => 1 + parts.reduce((most, { depth }) => Math.max(most, depth), 0)
const setOf = (keys: string[]) => [...new Set(keys)].sort().join()

/** A loop can wrap a value in itself without end. */
function bounded(value: Value): Value {
  if (value.depth <= deepest) return value
  if (functionsIn(value).length === 0) return opaque(value.truthy)
  throw new RedproofError('A function is nested in data too deeply to follow. Narrow the scope.')
}

/** `items` of a list that is not exact must have different keys. */
export function list(items: readonly Value[], exact: boolean): Value {
  const keyBy = (side: 'key' | 'firm') => {
    const keys = items.map((item) => item[side])
    if (keys.some(Boolean)) return exact ? `[${keys.join()}]` : `<${setOf(keys.filter(Boolean))}>`
    return side === 'key' && !exact && items.length > 0 ? '+' : ''
  }
  const keys = { key: keyBy('key'), firm: keyBy('firm') }
  return bounded({ kind: 'list', items, exact, truthy: true, ...keys, depth: depthOver(items) })
}

export function object(fields: ReadonlyMap<string, Value>, failure = false): Value {
  const keyBy = (side: 'key' | 'firm') => {
    const keys = [...fields].flatMap(([name, value]) => (value[side] ? [`${name}:${value[side]}`] : []))
    return keys.length > 0 ? `{${setOf(keys)}}` : ''
  }
  const keys = { key: (failure ? 'F' : '') + keyBy('key'), firm: keyBy('firm') }
  return bounded({ kind: 'object', fields, failure, truthy: true, ...keys, depth: depthOver([...fields.values()]) })
}

export const failure = object(new Map(), true)

/** `outcomes` must be merged already. With `truthy` undefined, it may not be a promise at all. */
export function promiseOf(outcomes: readonly Outcome[], truthy: true | undefined): Value {
  const keyBy = (side: 'key' | 'firm') => {
    if (!outcomes.some(({ gain, value }) => gain || value[side])) return ''
    return `(${setOf(outcomes.map(({ ok, gain, value }) => `${ok ? '+' : '-'}${gain}${value[side]}`))})`
  }
  const depth = depthOver(outcomes.map(({ value }) => value))
  return bounded({ kind: 'promise', outcomes, truthy, key: keyBy('key'), firm: keyBy('firm'), depth })
}

/** What `await` can make of a value. */
export function outcomesOf(value: Value): readonly Outcome[] {
  if (value.kind === 'promise') return value.outcomes
  const fulfilled = { ok: true, gain: 0, value }
  if (value.kind !== 'unknown' || value.truthy === false || value.firm) return [fulfilled]
  return [
    { ...fulfilled, value: opaque(undefined, value.tag) },
    { ok: false, gain: 0, value: implicit },
  ]
}

export function partsOf(value: Value): readonly Value[] {
  if (value.kind === 'list') return value.items
  if (value.kind === 'object') return [...value.fields.values()]
  return value.kind === 'promise' ? value.outcomes.map((outcome) => outcome.value) : []
}

export function holds(value: Value, tag: Tag): boolean {
  return (
    value.key !== '' &&
    (tagOf(value) === tag || (value.kind !== 'promise' && partsOf(value).some((part) => holds(part, tag))))
  )
}

/** The functions in a value that a rule needs to see run. */
export function functionsIn(value: Value): ValueOf<'function'>[] {
  if (!value.firm) return []
  return value.kind === 'function' ? [value] : partsOf(value).flatMap(functionsIn)
}

/** Something computed from these values: it is still about the error, if one of them is. */
export function derivedFrom(values: readonly Value[], truthy?: boolean): Value {
  const tag = (['error', 'caught'] as const).find((one) => values.some((value) => holds(value, one)))
  return opaque(truthy, tag)
}

/** All that is known of a value, as text. */
export function signatureOf(value: Value): string {
  switch (value.kind) {
    case 'constant':
      return `${typeof value.constant}:${JSON.stringify(value.constant)}`
    case 'function':
      return `${value.key}f${value.callable.node.start}`
    case 'owner':
      return `o${value.node.start}`
    case 'object':
      return `${value.failure}{${[...value.fields].map(([name, field]) => `${name}:${signatureOf(field)}`).join()}}`
    case 'list':
      return `${value.exact}[${value.items.map(signatureOf).join()}]`
    case 'promise':
      return `${value.truthy}(${value.outcomes.map((one) => `${one.ok}${one.gain}${signatureOf(one.value)}`).join()})`
    case 'unknown':
      return `${value.tag ?? ''}${value.truthy ?? '?'}${value.least ?? ''}`
  }
}
