// Decides which modules a load must evaluate afresh, from their compiled code and before any of them runs.

/** `require` can't wait and Vite can't answer at once, so the planner waits only where it is given a promise. */
export type MaybePromise<Value> = Value | Promise<Value>

export interface Import<Module> {
  id: string
  /** Nothing for a module that stubs can't reach into: a package, or one that the test mocks. */
  compile(): MaybePromise<Module | undefined>
}

export interface Imports<Module> {
  known: Import<Module>[]
  /** It may load a stub in a way that `known` doesn't show, such as by a computed name. */
  mayLoadStub: boolean
}

export interface Graph<Module> {
  /** The ids of the stubs that something imports. */
  stubbed: Set<string>
  /** The module if it is the load's own, or nothing if the test's instance will do. */
  freshModule(target: Import<Module>): MaybePromise<Module | undefined>
}

const isPromise = (value: unknown): value is Promise<unknown> => typeof (value as Promise<unknown>)?.then === 'function'

function after<Value, Result>(value: MaybePromise<Value>, next: (value: Value) => MaybePromise<Result>) {
  return isPromise(value) ? value.then(next) : next(value)
}

/** A module that can't be compiled fails when it is imported, if it ever is. */
function tryCompile<Module>(target: Import<Module>): MaybePromise<Module | undefined> {
  try {
    const module = target.compile()
    return isPromise(module) ? module.catch(() => undefined) : module
  } catch {
    return undefined
  }
}

export function planGraph<Module>(
  entry: Import<Module>,
  isStub: (id: string) => boolean,
  importsOf: (module: Module) => MaybePromise<Imports<Module>>,
): MaybePromise<Graph<Module>> {
  const modules = new Map<string, Module>()
  const importers = new Map<string, string[]>()
  const stubbed = new Set<string>()
  const fresh = new Set([entry.id])

  function discover(target: Import<Module>, ...from: string[]): MaybePromise<unknown> {
    const { id } = target
    if (importers.get(id)?.push(...from) !== undefined) return undefined
    importers.set(id, from)
    return after(tryCompile(target), (module) => {
      if (module === undefined) return undefined
      modules.set(id, module)
      return after(importsOf(module), (imports) => follow(id, imports))
    })
  }

  function follow(importer: string, { known, mayLoadStub }: Imports<Module>): MaybePromise<unknown> {
    if (mayLoadStub) fresh.add(importer)
    const work = known.map((target) => {
      if (!isStub(target.id)) return discover(target, importer)
      stubbed.add(target.id)
      return fresh.add(importer)
    })
    return work.some(isPromise) ? Promise.all(work) : undefined
  }

  function plan(target: Import<Module>): MaybePromise<void> {
    return after(discover(target), () => {
      for (const id of fresh) for (const importer of importers.get(id)!) fresh.add(importer)
    })
  }

  let planning: MaybePromise<void>
  return after(plan(entry), () => ({
    stubbed,
    freshModule(target) {
      // A computed import can lead to a module that the plan has not seen.
      if (!importers.has(target.id)) planning = after(planning, () => plan(target))
      return after(planning, () => (fresh.has(target.id) ? modules.get(target.id) : undefined))
    },
  }))
}
