import type { Step } from './callee.ts'

/** What one call leaves to the next call of its builder chain. */
export interface Chain {
  promise: Promise<unknown>
  /** Someone waits for it, so whatever follows is a call of its own. */
  isEnded: boolean
}

export type OnCall<State extends Chain> = (steps: Step[], before: State | undefined) => State | { answer: unknown }

/** What `await`, printers and matchers look for on any value. */
const probed = /^(then|toJSON|asymmetricMatch|nodeType|\$\$typeof|_isMockFunction|__esModule|@@.*)$/

/** An object that has every property and takes every call. A call's result is a promise, and goes on as a chain. */
export function createStandIn<State extends Chain>(onCall: OnCall<State>): object {
  const standIns = new WeakSet<object>()

  function call(steps: Step[], chain: State | undefined, args: unknown[]): unknown {
    const last = steps.at(-1)
    const called = last ? steps.with(-1, { ...last, args }) : [{ name: 'default', args }]
    const result = onCall(called, chain)
    return 'answer' in result ? result.answer : standIn(called, result)
  }

  function apply(steps: Step[], chain: State | undefined, args: unknown[]): unknown {
    const [self, ...rest] = args
    // `rpc.call('sum')` is the client's own method, and `save.call(db, row)` is Function's.
    const hasReceiver = steps.length > 1 && args.length > 0 && (self == null || standIns.has(self))
    const method = hasReceiver ? steps.at(-1)!.name : undefined
    const target = steps.slice(0, -1)
    if (method === 'call') return call(target, chain, rest)
    if (method === 'apply') return call(target, chain, [...((rest[0] ?? []) as unknown[])])
    if (method === 'bind') return (...more: unknown[]) => call(target, chain, [...rest, ...more])
    return call(steps, chain, args)
  }

  function standIn(steps: Step[], chain: State | undefined): object {
    const properties = new Map<string | symbol, unknown>()
    const describe = () => `[recorder${steps.map(({ name }) => `.${name}`).join('')}]`
    const isResult = steps.at(-1)?.args !== undefined
    // A bound function can be called and constructed, and has no fixed property that a proxy would have to keep.
    const target = isResult ? (Object.create(Promise.prototype) as object) : function recorder() {}.bind(undefined)
    const proxy: object = new Proxy(target, {
      get(_, name) {
        if (properties.has(name)) return properties.get(name)
        if (name === Symbol.toPrimitive || name === 'toString') return describe
        if (isResult && (name === 'then' || name === 'catch' || name === 'finally')) {
          chain!.isEnded = true
          return (chain!.promise[name] as () => unknown).bind(chain!.promise)
        }
        // The root may stand in for a whole module.
        if (steps.length === 0 && name === 'default') return proxy
        if (steps.length === 0 && name === '__esModule') return true
        if (name === 'constructor') return isResult ? Object : Function
        if (typeof name === 'symbol' || probed.test(name)) return undefined
        properties.set(name, standIn([...steps, { name }], chain))
        return properties.get(name)
      },
      set: (_, name, value) => Boolean(properties.set(name, value)),
      has: (_, name) => typeof name === 'string' && Reflect.get(proxy, name) !== undefined,
      apply: (_, __, args) => apply(steps, chain, args),
      construct: () => standIn(steps, chain),
    })
    standIns.add(proxy)
    return proxy
  }

  return standIn([], undefined)
}
