import { createRequire } from 'node:module'
import type { Declaration } from './edits.ts'
import type { LoadModule } from './load-seam.ts'
import type { Range } from './position.ts'
import type { AssertionSettings } from './assertion-settings.ts'

/** What the SDK asks of the runner that it runs in. A plain Node script has none. */
export interface Host {
  /** The runner's project root, against which relative paths resolve. */
  root: string
  assertionSettings: AssertionSettings
  /** The aliases of the runner's own config. `find` is a regular expression, and `target` its replacement. */
  aliases?: readonly { find: string; target: string }[]
  /** Counts towards `expect.hasAssertions()` of the test that is running in this async context. */
  countAssertion(): void
  /** Node's own `require`: outside any sandbox, so what it loads is evaluated once per worker. */
  requireNative(file: string): unknown
  /** Evaluates a module for `load`, through the runner's own transform. */
  load?: LoadModule
  /** Present under `--mutate`. Each call is credited to the test of the current async context. */
  trial?: {
    /** `site` makes an error in the test's realm, whose stack leads to the declaration. That is slow. */
    declare(declaration: Declaration, site: () => Error): void
    /** An assertion speaks of this node of a file, so `--mutate.auto` with no glob mutates it. */
    protects(file: string, range: Range & { nodeType: string; spares: string[] }): void
    isBaseline?: boolean
    /** The files whose text this trial changes. */
    editedFiles?: readonly string[]
    /** The running test's `load` has no stub for what the code needs, so if the test fails, that proves nothing. */
    lacksStub?(message: string): void
    /** A `load` replaces this file, which explains a mutation of it that no test saw. */
    stubs(file: string): void
  }
}

// On the global object, because the SDK is loaded many times over: as ESM, as CommonJS and per registry.
const hostKey = Symbol.for('redproof.host')

export function installHost(host: Host, target: object = globalThis): void {
  Object.defineProperty(target, hostKey, { value: host, configurable: true })
}

export function currentHost(): Host | undefined {
  return Reflect.get(globalThis, hostKey) as Host | undefined
}

export function projectRoot(): string {
  return currentHost()?.root ?? process.cwd()
}

/** Loads a built entry or a library on first use, so that importing the SDK stays cheap. */
export function requireLazily<Exports>(file: string): Exports {
  return (currentHost()?.requireNative ?? createRequire(import.meta.filename))(file) as Exports
}
