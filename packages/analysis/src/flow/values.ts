import type * as t from '@babel/types'
import { RedproofError } from '@redproof/base'
import type { Node, Primitive } from '@redproof/syntax'
import type { Ending } from './endings.ts'
import type { Variable } from './variables.ts'

/**
 * - `implicit`: thrown by code that we can't see.
 * - `caught`: comes from some caught error.
 * - `exit`: thrown by a call that never returns, or made by a redirect.
 * - `error`: comes from the one failure that a rule follows.
 * - `refusal`: the result of a check that said no. It and its fields are falsy.
 * - `decision`: tells how the followed call or check went.
 */
export type Tag = 'implicit' | 'caught' | 'exit' | 'error' | 'refusal' | 'decision'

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

export type Local = Extract<Callable, { form: 'local' }>

type Shape =
  | {
      kind: 'unknown'
      tag?: Tag
      ending?: Ending
      /** A number that is at least this. */
      least?: number
      /** The value of a refusal, where that is known. */
      exactly?: { value: Primitive }
    }
  | { kind: 'constant'; constant: Primitive }
  | { kind: 'function'; callable: Callable; isRelevant: boolean }
  /** A class, an instance or an object of this file, whose members are looked up in the syntax. */
  | { kind: 'owner'; node: Node }
  /** Unless it is `exact`, the items are some of its members, in no order. */
  | { kind: 'list'; items: readonly Value[]; exact: boolean }
  | { kind: 'object'; fields: ReadonlyMap<string, Value>; failure: boolean }
  | { kind: 'promise'; outcomes: readonly Outcome[] }

/**
 * What is known of a value on one path. Paths are merged unless their keys differ, and most keys are empty.
 * `ruleKey` is the part of the key that a rule depends on. The rest is given up when paths grow many.
 */
export type Value = Shape & { truthy?: boolean; key: string; ruleKey: string; depth: number }
export type ValueOf<Kind extends Shape['kind']> = Extract<Value, { kind: Kind }>

const deepest = 8

/** Every value has every field, in one order, which keeps the engine's look-ups on them fast. */
function make(shape: Shape, truthy: boolean | undefined, key = '', ruleKey = '', depth = 0): Value {
  const {
    kind,
    tag,
    ending,
    least,
    exactly,
    constant,
    callable,
    isRelevant,
    node,
    items,
    exact,
    fields,
    failure,
    outcomes,
  } = shape as Record<string, unknown>
  const value = {
    kind,
    truthy,
    key,
    ruleKey,
    depth,
    tag,
    ending,
    least,
    exactly,
    constant,
    callable,
    isRelevant,
    node,
    items,
    exact,
    fields,
    failure,
    outcomes,
  } as Value
  return depth <= deepest ? value : tooDeep(value)
}

export const unknown = make({ kind: 'unknown' }, undefined)
export const implicit = make({ kind: 'unknown', tag: 'implicit' }, undefined)

export function opaque(truthy: boolean | undefined, tag?: Tag, least?: number): Value {
  if (truthy === undefined && !tag && least === undefined) return unknown
  if (tag === 'implicit') return implicit
  const ruleKey = tag && tag !== 'caught' ? `${tag}${truthy ?? ''}` : ''
  return make({ kind: 'unknown', tag, least }, truthy, ruleKey || (tag ?? ((least ?? 0) >= 400 ? 's' : '')), ruleKey)
}

export function constant(value: Primitive): Value {
  const isStatus = typeof value === 'number' && value >= 400 && value < 600
  return make({ kind: 'constant', constant: value }, Boolean(value), isStatus ? 's' : '')
}

/** What a call that never returns throws, or the response of a redirect, which may be returned or thrown. */
export function exitBy(ending: Ending): Value {
  return make({ kind: 'unknown', tag: 'exit', ending }, true, `exit ${ending}`, `exit ${ending}`)
}

export const endingIn = (value: Value) => (value.kind === 'unknown' ? value.ending : undefined)

/** The refusal of a check whose name promises a boolean. It is `false`, and so is neither null nor undefined. */
export const denial: Value = { ...opaque(false, 'refusal'), key: 'denial', ruleKey: 'denial' }

/** The refusal of a check whose code shows which falsy value it gives. */
export function refusalBy(value: Primitive): Value {
  const key = `refusal ${JSON.stringify(value)}`
  return value === false ? denial : make({ kind: 'unknown', tag: 'refusal', exactly: { value } }, false, key, key)
}

export function refusalOf(name: string): Value {
  const isBoolean = /^((is|has|can|should|may)($|[A-Z_])|compare|(verify|check|validate|ok|success|valid)$)/.test(name)
  return isBoolean ? denial : opaque(false, 'refusal')
}

/** The refusal of a check that says no by an object, such as `{ success: false }`. Only its fields are falsy. */
export const refusingObject = opaque(true, 'refusal')

/** Some number from 400 on. */
export const failureStatus = opaque(true, undefined, 400)
export const nothing = constant(undefined)
export const isFailureStatus = (value: Value | undefined) => value?.key === 's'
/** A number that is not negative, such as a count of failures, is at least this. Only 0 and 1 are told apart. */
export function countIn(value: Value): number | undefined {
  const least = value.kind === 'unknown' ? value.least : value.kind === 'constant' ? value.constant : undefined
  return typeof least === 'number' && least >= 0 ? Math.min(Math.floor(least), 1) : undefined
}

export const tagOf = (value: Value) => (value.kind === 'unknown' ? value.tag : undefined)

export function callable(target: Callable, isRelevant: boolean): Value {
  const captured = target.form === 'local' && target.captured ? [...target.captured.values()] : []
  const key = isRelevant ? `${target.form}${target.node.start}(${captured.map(({ ruleKey }) => ruleKey).join()})` : ''
  const sided = target.form === 'settler' ? key + target.ok : key
  return make({ kind: 'function', callable: target, isRelevant }, true, sided, sided, depthOver(captured))
}

export function owner(node: Node): Value {
  return make({ kind: 'owner', node }, true)
}

function depthOver(parts: Iterable<Value>): number {
  let most = 0
  for (const { depth } of parts) if (depth > most) most = depth
  return most + 1
}

function anyKeyed(parts: Iterable<Value>): boolean {
  for (const { key } of parts) if (key) return true
  return false
}

const setOf = (keys: string[]) => [...new Set(keys)].sort().join()

/** A loop can wrap a value in itself without end. */
function tooDeep(value: Value): Value {
  if (functionsIn(value).length === 0) return opaque(value.truthy)
  throw new RedproofError('too-large', 'A function is nested in data too deeply to follow. Narrow the scope.')
}

/** `items` of a list that is not exact must have different keys. */
export function list(items: readonly Value[], exact: boolean): Value {
  const shape = { kind: 'list', items, exact } as const
  if (!anyKeyed(items)) return make(shape, true, !exact && items.length > 0 ? '+' : '', '', depthOver(items))
  const keyOf = (keys: string[]) =>
    !keys.some(Boolean) ? '' : exact ? `[${keys.join()}]` : `<${setOf(keys.filter(Boolean))}>`
  return make(
    shape,
    true,
    keyOf(items.map(({ key }) => key)),
    keyOf(items.map(({ ruleKey }) => ruleKey)),
    depthOver(items),
  )
}

export function object(fields: ReadonlyMap<string, Value>, failure = false): Value {
  const keyBy = (side: 'key' | 'ruleKey') => {
    const keys = anyKeyed(fields.values()) ? [...fields].filter(([, value]) => value[side]) : []
    return keys.length > 0 ? `{${setOf(keys.map(([name, value]) => `${name}:${value[side]}`))}}` : ''
  }
  return make(
    { kind: 'object', fields, failure },
    true,
    (failure ? 'F' : '') + keyBy('key'),
    keyBy('ruleKey'),
    depthOver(fields.values()),
  )
}

export const failure = object(new Map(), true)

/** `outcomes` must be merged already. With `truthy` undefined, it may not be a promise at all. */
export function promiseOf(outcomes: readonly Outcome[], truthy: true | undefined): Value {
  const keyBy = (side: 'key' | 'ruleKey') => {
    if (!outcomes.some(({ gain, value }) => gain || value[side])) return ''
    return `(${setOf(outcomes.map(({ ok, gain, value }) => `${ok ? '+' : '-'}${gain}${value[side]}`))})`
  }
  const depth = depthOver(outcomes.map(({ value }) => value))
  return make({ kind: 'promise', outcomes }, truthy, keyBy('key'), keyBy('ruleKey'), depth)
}

/** A promise whose path doesn't merge with one that settles another way, since their variables tell of how it went. */
export function keptApart(promise: Value): Value {
  const ways = setOf(outcomesOf(promise).map(({ ok }) => (ok ? '+' : '-')))
  return promise.kind === 'promise' ? { ...promise, key: promise.key + ways } : promise
}

const anyOutcome = [
  { ok: true, gain: 0, value: unknown },
  { ok: false, gain: 0, value: implicit },
]

/** What `await` can make of a value. */
export function outcomesOf(value: Value): readonly Outcome[] {
  if (value.kind === 'promise') return value.outcomes
  if (value === unknown) return anyOutcome
  const fulfilled = { ok: true, gain: 0, value }
  if (value.kind !== 'unknown' || value.truthy === false || value.ruleKey) return [fulfilled]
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

export const isError = (value: Value) => holds(value, 'error') || holds(value, 'caught')

export function holdsAnyFunction(value: Value): boolean {
  return value.kind === 'function' || partsOf(value).some(holdsAnyFunction)
}

/** The functions in a value that a rule needs to see run. */
export function functionsIn(value: Value): ValueOf<'function'>[] {
  if (!value.ruleKey) return []
  return value.kind === 'function' ? [value] : partsOf(value).flatMap(functionsIn)
}

/** Something computed from these values: it is still about the error, if one of them is. */
export function derivedFrom(values: readonly Value[], truthy?: boolean): Value {
  if (!anyKeyed(values)) return opaque(truthy)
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
      return `${value.ruleKey || (value.tag ?? '')}${value.truthy ?? '?'}${value.least ?? ''}`
  }
}
