// A sandbox with a DOM or many packages is slow to make, so one is kept for the trials that may share state. Each
// still gets a runtime of its own for the project's modules and mocks, and only takes the packages from the first.
import vm from 'node:vm'
import { takeSnapshot, wrapMethod } from '@redproof/engine/worker'
import { attempt, isDependency } from '@redproof/base'
import { isJestKey, isStockEnvironment, mockingMethods, resettingMethods } from '../internals.ts'
import type { CircusHook, CircusSuite, Runtime, RuntimeArguments } from '../jest-types.ts'

/** With fewer modules of packages than this, a new sandbox costs no more than the checks that a kept one needs. */
const manyModules = 20
const mostTrials = 200
const builtIns = 'Object Function Array String Number Date RegExp Error Promise Map Set Math JSON'.split(' ')

export interface KeptSandbox {
  args: RuntimeArguments
  /** Gives a later trial's runtime the packages. */
  share(runtime: Runtime, collecting: Collecting): void
  /** Undoes a trial. Returns false if the sandbox must not serve another. */
  reset(): boolean
  close(): Promise<void>
}

type Collecting = () => CircusSuite | undefined

/** Call it as soon as the runtime exists. Jest's own end of the file then leaves the sandbox standing. */
export function keepSandbox(first: Runtime, args: RuntimeArguments, collecting: Collecting): KeptSandbox | undefined {
  const [config, environment, resolver] = args
  if ('SourceTextModule' in vm || config.automock || !isStockEnvironment(environment)) return undefined
  const realm = environment.global
  const conditions = ['require', 'default', ...(environment.exportConditions?.() ?? [])]
  const tearDown = [first.teardown.bind(first), environment.teardown.bind(environment)]
  first.teardown = () => {}
  environment.teardown = async () => {}

  const classes = builtIns.map((name) => Reflect.get(realm, name) as { prototype?: object })
  const watched = [
    realm,
    realm.process,
    realm.process.env,
    realm.console,
    ...classes,
    ...classes.map(({ prototype }) => prototype),
  ]
  const snapshot = takeSnapshot(isJestKey, watched)
  const page = pageOf(realm)
  const requireInFirst = first.requireModule.bind(first)
  /** The hooks that each package added as it was loaded, as Testing Library does to clean up. */
  const hooksOf = new Map<string, CircusHook[]>()
  const modules = new Set<string>()
  let current = { runtime: first, collecting, loaded: new Set<string>() }
  let isSpoilt = false
  let isOver = false
  let trials = 0

  function fileOf(from: string, name: string | undefined): string | undefined {
    if (name === undefined) return from
    return resolver.isCoreModule(name) ? undefined : attempt(() => resolver.resolveModule(from, name, { conditions }))
  }

  function requirePackage(file: string, load: () => unknown): unknown {
    const suite = current.collecting()
    const isNew = !current.loaded.has(file)
    current.loaded.add(file)
    if (hooksOf.has(file)) {
      if (isNew) suite?.hooks.push(...hooksOf.get(file)!.map((hook) => ({ ...hook, parent: suite })))
      return load()
    }
    const before = suite?.hooks.length
    const end = snapshot.startDependency()
    try {
      const exports = load()
      hooksOf.set(file, suite?.hooks.slice(before).map((hook) => ({ ...hook })) ?? [])
      return exports
    } catch (error) {
      isSpoilt = true
      throw error
    } finally {
      end()
    }
  }

  /** A package must hold nothing of one trial's: no module of the project, and no mock. */
  function route(runtime: Runtime) {
    const requireOwn = runtime.requireModule.bind(runtime)
    runtime.requireModule = (...given) => {
      const [from, name, options] = given
      const file = options?.isInternalModule ? undefined : fileOf(from, name)
      if (file === undefined) return requireOwn(...given)
      const isFromPackage = name !== undefined && isDependency(from)
      if (!isDependency(file)) {
        isSpoilt ||= isFromPackage
        return requireOwn(...given)
      }
      modules.add(file)
      return isFromPackage ? requireInFirst(...given) : requirePackage(file, () => requireInFirst(...given))
    }
    for (const method of [...mockingMethods, ...resettingMethods]) {
      wrapMethod(runtime, method, (original, given) => {
        isSpoilt ||= !isOver && (resettingMethods.includes(method) || isDependency(given[0] as string))
        return original(...given)
      })
    }
  }

  route(first)

  return {
    args,
    share(runtime, latest) {
      current = { runtime, collecting: latest, loaded: new Set() }
      isOver = false
      route(runtime)
      first.enterTestCode?.()
      // jest-circus itself is evaluated again, since it keeps its handlers.
      const requireCircus = runtime.requireInternalModule.bind(runtime)
      runtime.requireInternalModule = (from, name) =>
        name === undefined || name.startsWith('.') ? requireCircus(from, name) : first.requireInternalModule(from, name)
    },
    reset() {
      isOver = true
      if (isSpoilt || ++trials >= mostTrials || (page === undefined && modules.size < manyModules)) return false
      environment.moduleMocker.restoreAllMocks()
      if (current.runtime !== first) current.runtime.teardown()
      environment.fakeTimersModern.useRealTimers()
      environment.fakeTimers.useRealTimers()
      return snapshot.restore(false) && pageOf(realm) === page
    },
    async close() {
      for (const step of tearDown) await step()
    },
  }
}

interface Window {
  document?: { documentElement?: { outerHTML: string }; cookie: string }
  location: { href: string }
  localStorage: { length: number }
  sessionStorage: { length: number }
}

/** What a test can leave in a DOM. Undefined if there is none. */
function pageOf(realm: object): string | undefined {
  const window = realm as Window
  const { document } = window
  if (!document) return undefined
  const stored = window.location.href.startsWith('http') && window.localStorage.length + window.sessionStorage.length
  return JSON.stringify([document.documentElement?.outerHTML, document.cookie, window.location.href, stored])
}

const filesKept = 4
/** A file whose sandbox has been spoilt this often, each time by its first trial, is not tried again. */
const mostFailures = 2

/** A worker's kept sandboxes, by project and test file. */
export function createSandboxPool() {
  const kept = new Map<string, KeptSandbox>()
  const failures = new Map<string, number>()
  return {
    isWorthKeeping: (file: string) => (failures.get(file) ?? 0) < mostFailures,
    take(file: string): KeptSandbox | undefined {
      const sandbox = kept.get(file)
      kept.delete(file)
      return sandbox
    },
    async closeAll(): Promise<void> {
      for (const file of kept.keys()) await this.take(file)!.close()
    },
    async putBack(file: string, sandbox: KeptSandbox, wasNew: boolean): Promise<void> {
      if (!sandbox.reset()) {
        if (wasNew) failures.set(file, (failures.get(file) ?? 0) + 1)
        return sandbox.close()
      }
      kept.set(file, sandbox)
      const [oldest] = kept.keys()
      if (kept.size > filesKept) await this.take(oldest!)!.close()
    },
  }
}
