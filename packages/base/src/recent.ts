/** Remembers the values of the last few keys, so that memory stays flat over a long run. */
export function createRecent<Value>(size: number): (key: string, create: () => Value) => Value {
  const values = new Map<string, Value>()
  return (key, create) => {
    const value = values.has(key) ? (values.get(key) as Value) : create()
    values.delete(key)
    values.set(key, value)
    if (values.size > size) values.delete(values.keys().next().value!)
    return value
  }
}

/** Computes the value of each key once. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>()
  return (key) => (values.has(key) ? values : values.set(key, compute(key))).get(key) as Value
}
