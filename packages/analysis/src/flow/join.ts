import {
  countIn,
  implicit,
  isFailureStatus,
  list,
  object,
  opaque,
  type Outcome,
  promiseOf,
  tagOf,
  unknown,
  type Value,
  type ValueOf,
} from './values.ts'

/** Values of different groups are kept apart where they are results, reasons or outcomes. */
export const groupOf = (value: Value) => (value === implicit ? '!' : value.key)

const sameItems = <Item>(a: readonly Item[], b: readonly Item[]) =>
  a.length === b.length && a.every((item, at) => item === b[at])

/** What is true of both values. It is `a` itself if `b` adds nothing, which is how a loop knows that it is done. */
export function join(a: Value, b: Value): Value {
  if (a === b) return a
  if (a.kind === 'constant' && b.kind === 'constant' && Object.is(a.constant, b.constant)) return a
  if (a.kind === 'function' && b.kind === 'function' && a.callable.node === b.callable.node) return joinFunctions(a, b)
  if (a.kind === 'owner' && b.kind === 'owner' && a.node === b.node) return a
  if (a.kind === 'list' && b.kind === 'list') return joinLists(a, b)
  if (a.kind === 'object' && b.kind === 'object') return joinObjects(a, b)
  if (a.kind === 'promise' && b.kind === 'promise') {
    const outcomes = mergeOutcomes([...a.outcomes, ...b.outcomes])
    const truthy = (a.truthy && b.truthy) || undefined
    return sameItems(outcomes, a.outcomes) && truthy === a.truthy ? a : promiseOf(outcomes, truthy)
  }
  if (tagOf(a) === 'exit' && a.key === b.key) return a
  const truthy = a.truthy === b.truthy ? a.truthy : undefined
  const tag = tagOf(a) === tagOf(b) ? tagOf(a) : undefined
  const least =
    isFailureStatus(a) && isFailureStatus(b) ? 400 : countIn(b) === undefined ? undefined : countIn(a) && countIn(b)
  const isSame = a.kind === 'unknown' && a.truthy === truthy && a.tag === tag && a.least === least
  return isSame ? a : opaque(truthy, tag, least)
}

function joinFunctions(a: ValueOf<'function'>, b: ValueOf<'function'>): Value {
  if (a.callable.form !== 'local' || !a.callable.captured) return a
  const theirs = b.callable.form === 'local' ? b.callable.captured : undefined
  const ours = [...a.callable.captured]
  const joined = ours.map(([variable, value]) => [variable, join(value, theirs?.get(variable) ?? unknown)] as const)
  const isSame = joined.every(([, value], at) => value === ours[at]![1])
  return isSame ? a : { ...a, callable: { ...a.callable, captured: new Map(joined) } }
}

function joinLists(a: ValueOf<'list'>, b: ValueOf<'list'>): Value {
  if (a.exact && b.exact && a.items.length === b.items.length) {
    const items = a.items.map((item, at) => join(item, b.items[at]!))
    return sameItems(items, a.items) ? a : list(items, true)
  }
  const items = a.items.flatMap((item) => {
    const alike = b.items.filter(({ ruleKey }) => ruleKey === item.ruleKey)
    const other = alike.find(({ key }) => key === item.key) ?? alike[0]
    return other ? [join(item, other)] : []
  })
  return !a.exact && sameItems(items, a.items) ? a : someOf(items)
}

function joinObjects(a: ValueOf<'object'>, b: ValueOf<'object'>): Value {
  const fields = new Map<string, Value>()
  for (const [name, value] of a.fields) if (b.fields.has(name)) fields.set(name, join(value, b.fields.get(name)!))
  const failure = a.failure && b.failure
  return failure === a.failure && sameItems([...fields.values()], [...a.fields.values()]) ? a : object(fields, failure)
}

/** A list that holds at least these values. */
export function someOf(items: readonly Value[]): Value {
  const byKey = new Map<string, Value>()
  for (const item of items) byKey.set(item.key, join(byKey.get(item.key) ?? item, item))
  if (byKey.size > 1) byKey.delete('')
  return list([...byKey.values()], false)
}

export function mergeOutcomes(outcomes: readonly Outcome[]): Outcome[] {
  const merged = new Map<string, Outcome>()
  for (const outcome of outcomes) {
    const key = `${outcome.ok}${outcome.gain}${groupOf(outcome.value)}`
    const first = merged.get(key) ?? outcome
    const value = join(first.value, outcome.value)
    merged.set(key, value === first.value ? first : { ...first, value })
  }
  return [...merged.values()]
}

export const promise = (outcomes: readonly Outcome[]) => promiseOf(mergeOutcomes(outcomes), true)

/** Forgets the contents that no key depends on: code that we don't follow may change them. */
export function widen(value: Value): Value {
  if (value.kind === 'list') return someOf(value.items.filter(({ key }) => key).map(widen))
  if (value.kind !== 'object') return value
  const kept = [...value.fields].filter(
    ([, field]) => field.key || field.kind === 'function' || (value.failure && field.kind === 'constant'),
  )
  return object(new Map(kept.map(([name, field]) => [name, widen(field)])), value.failure)
}

/** Widens what lies inside the members, since those can be reached under other names. */
export function widenInside(value: Value): Value {
  if (value.depth < 2) return value
  if (value.kind === 'list') return value.exact ? list(value.items.map(widen), true) : someOf(value.items.map(widen))
  if (value.kind !== 'object') return value
  return object(new Map([...value.fields].map(([name, field]) => [name, widen(field)])), value.failure)
}
