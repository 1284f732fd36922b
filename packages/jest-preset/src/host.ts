import { appendFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import {
  type AssertionSettings,
  attempt,
  declarationsVariable,
  distFile,
  type Host,
  installHost,
  listenForDeclarations,
  type LoadModule,
  memoize,
  refuseIfTooOld,
} from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'
import { isOurs, type Replaced, replacedIn } from './config.ts'
import type * as Loader from './entries/jest-load.cjs.ts'
import { expectStateOf, loadedFileOf, requireDefault, requireFrom, resolveFrom } from './internals.ts'
import type { ProjectConfig, Runtime, RuntimeArguments } from './jest-types.ts'

/** Under this global, a worker of `--mutate` keeps the function that makes its runtimes. */
export const trialRuntimeKey = Symbol.for('redproof.jest.runtime')

type RuntimeClass = new (...args: RuntimeArguments) => Runtime

const require = createRequire(import.meta.filename)
let StockRuntime: RuntimeClass | undefined

/** The file that an option names, as Jest would have found it. A runner's name may lack its prefix. */
export function resolveOption(name: string, rootDir: string): string {
  return (
    findModule([`jest-runner-${name}`], rootDir) ??
    resolveFrom(path.join(rootDir, 'package.json'), name.replace('<rootDir>', rootDir))
  )
}

function findModule(names: string[], rootDir: string): string | undefined {
  const find = (name: string) => attempt(() => resolveFrom(path.join(rootDir, 'package.json'), name))
  return names.map(find).find(Boolean)
}

const optionsOfPreset = memoize((key: string): Replaced => {
  const [rootDir, preset] = JSON.parse(key) as [string, string]
  const name = preset.replace('<rootDir>', rootDir)
  const stems = [`${name}/jest-preset`, ...(name.startsWith('.') || path.isAbsolute(name) ? [name] : [])]
  const file = findModule(
    stems.flatMap((stem) => ['', '.cjs', '.mjs'].map((extension) => stem + extension)),
    rootDir,
  )
  const { runner, runtime } = file ? requireDefault<Replaced>(file) : ({} as Replaced)
  return { ...(!isOurs(runner) && { runner }), ...(!isOurs(runtime) && { runtime }) }
})

/** The runner and the runtime that a project would have had without Redproof, if they are not Jest's own. */
export function wrappedBy(config: ProjectConfig): Replaced {
  const own = replacedIn(config)
  return { ...(own.preset && optionsOfPreset(JSON.stringify([config.rootDir, own.preset]))), ...own }
}

function stockRuntime(): RuntimeClass {
  const file = resolveFrom(loadedFileOf('jest-runner', '@jest/core'), 'jest-runtime')
  const { version } = requireFrom<{ version: string }>(file, 'jest-runtime/package.json')
  // The full check loads a collator, which each worker of a plain run would pay for.
  if (Number.parseInt(version) < 29) refuseIfTooOld('jest', version)
  return requireDefault(file)
}

/** A mapper's target takes the place of the whole name, whichever part of it matched. */
export function aliasesIn(config: ProjectConfig): Host['aliases'] {
  const mappers = (config.moduleNameMapper ?? []) as [string, string | string[]][]
  return mappers.map(([find, targets]) => ({ find: `^.*?(?:${find}).*$`, target: [targets].flat()[0]! }))
}

/** The runtime that Jest would have made, with a host in its sandbox. */
export function createRuntime(
  args: RuntimeArguments,
  settings: () => AssertionSettings,
  more?: Pick<Host, 'trial' | 'requireNative'>,
): Runtime {
  const [config, environment] = args
  const own = wrappedBy(config).runtime
  const Base = own
    ? requireDefault<RuntimeClass>(resolveOption(own, config.rootDir))
    : (StockRuntime ??= stockRuntime())
  const runtime = new Base(...args)
  const realm = environment.global
  const { requireNative } = more ?? { requireNative: require }
  const lazyLoader = () => (requireNative(distFile('jest-load.cjs')) as typeof Loader).createLoader(runtime, args)
  let load: LoadModule | undefined
  installHost(
    {
      root: config.rootDir,
      aliases: aliasesIn(config),
      get assertionSettings() {
        return settings()
      },
      countAssertion() {
        const state = expectStateOf(realm)
        if (state) state.assertionCalls++
      },
      requireNative,
      load: (request) => (load ??= lazyLoader())(request),
      trial: more?.trial,
    },
    realm,
  )
  installHostOutside(config.rootDir, aliasesIn(config))
  return runtime
}

/** What `requireNative` loads asks this realm for the root. It must not keep the sandbox alive. */
function installHostOutside(root: string, aliases: Host['aliases']): void {
  installHost({ root, aliases, assertionSettings: {}, countAssertion() {}, requireNative: require })
}

export function createPlainRuntime(args: RuntimeArguments): Runtime {
  const { rootDir } = args[7] ?? args[0]
  let settings: AssertionSettings | undefined
  const heardFile = process.env[declarationsVariable]
  const realm = args[1].global
  if (heardFile) {
    listenForDeclarations(realm, (heard) => {
      const { currentTestName, currentConcurrentTestName } = expectStateOf(realm) ?? {}
      appendFileSync(
        heardFile,
        `${JSON.stringify({ ...heard, test: currentConcurrentTestName?.() ?? currentTestName })}\n`,
      )
    })
  }
  return createRuntime(args, () => (settings ??= loadSettings(rootDir).settings.assertions ?? {}))
}
