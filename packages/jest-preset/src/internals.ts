// Every use of what Jest doesn't promise to keep. Checked against Jest 29.7 and 30, and ts-jest 29.
import { createRequire } from 'node:module'
import type vm from 'node:vm'
import { RedproofError, slashed } from '@redproof/base'
import type {
  Context,
  GlobalConfig,
  ProjectConfig,
  Resolver,
  Runtime,
  RuntimeArguments,
  ScriptTransformer,
} from './jest-types.ts'

const require = createRequire(import.meta.filename)

/** A file of one of the packages of the Jest that runs in this process, wherever that was installed. */
export function loadedFileOf(...packages: string[]): string {
  const endings = packages.map((name) => `/${name}/build/index.js`)
  const file = Object.keys(require.cache).find((key) => endings.some((end) => slashed(key).endsWith(end)))
  if (!file) throw new RedproofError('no-runner', "Redproof's Jest preset can only be loaded by Jest itself.")
  return file
}

/** Follows a chain of dependencies from a file, as pnpm demands. */
export function resolveFrom(file: string, ...chain: string[]): string {
  return chain.reduce((from, name) => createRequire(from).resolve(name), file)
}

export function requireFrom<Exports>(file: string, ...chain: string[]): Exports {
  return require(resolveFrom(file, ...chain)) as Exports
}

export function requireDefault<Exports>(file: string): Exports {
  const exports = require(file) as { __esModule?: boolean; default: Exports }
  return exports.__esModule ? exports.default : (exports as Exports)
}

interface ExpectState {
  assertionCalls: number
  numPassingAsserts: number
  currentTestName?: string
  currentConcurrentTestName?(): string | undefined
  snapshotState?: { _snapshotPath: string; save(): unknown }
}

export function expectStateOf(realm: object | undefined): ExpectState | undefined {
  return (realm as Record<symbol, { state: ExpectState }> | undefined)?.[Symbol.for('$$jest-matchers-object')]?.state
}

/** Inline and file snapshots are both written by `save`. Returns the snapshot file. */
export function neverWriteSnapshots(realm: object): string {
  const snapshotState = expectStateOf(realm)!.snapshotState!
  snapshotState.save = () => ({ deleted: false, saved: false })
  return snapshotState._snapshotPath
}

/** What `jest.retryTimes` set. */
export function retriesOf(realm: object): number {
  return Number.parseInt(Reflect.get(realm, Symbol.for('RETRY_TIMES')) as string) || 0
}

/** Properties that Jest, its source maps or a transformer keep up on objects outside the sandbox. */
export function isJestKey(key: string | symbol): boolean {
  return /^(prepareStackTrace|stackTraceLimit|JEST_WORKER_ID|TS_JEST)$|^Symbol\(.*(jest|graceful-fs|undici|signal-exit)|^__signal_exit/.test(
    String(key),
  )
}

/** The runtime's methods that hand out or register a mock. Each takes the importer and the specifier first. */
export const mockingMethods = ['requireMock', '_requireMockWithId', 'setModuleMock']
/** Those that give a test a second instance of a package. */
export const resettingMethods = ['resetModules', 'isolateModules', 'isolateModulesAsync']
export const automockMethod = '_generateMock'

interface EsmLinker {
  resolveModule(specifier: string, importer: string, context: object): Promise<vm.Module>
  linkAndEvaluateModule(module: vm.Module): Promise<vm.Module>
}

type MockDecision = (from: string, name: string) => { shouldMock: boolean }

/** Later versions of Jest 30 split the runtime into parts. */
interface RuntimeInternals extends Runtime, EsmLinker {
  esmLoader?: EsmLinker
  mockState?: { shouldMockCjs: MockDecision; shouldMockEsmSync: MockDecision }
  _shouldMockCjs(from: string, name: string, explicit: Map<string, boolean>): boolean
  _explicitShouldMock: Map<string, boolean>
  _explicitShouldMockModule: Map<string, boolean>
  _virtualModuleMocks: Map<string, boolean>
  _resolver: { getModuleID(virtual: Map<string, boolean>, from: string, name: string, options: object): string }
  esmConditions: string[]
  jestObjectCaches?: Map<string, unknown>
  _createJestObjectFor(file: string): unknown
}

/** Also lets the file require `@jest/globals`, which Jest 29 allows only to a file that it has evaluated itself. */
export function jestObjectOf(runtime: Runtime, file: string): unknown {
  const inside = runtime as RuntimeInternals
  if (inside.jestObjectCaches?.has(file) === false) inside.jestObjectCaches.set(file, inside._createJestObjectFor(file))
  return (runtime.requireModuleOrMock(file, '@jest/globals') as { jest: unknown }).jest
}

export function isMocked(runtime: Runtime, from: string, name: string, isEsm: boolean): boolean {
  const inside = runtime as RuntimeInternals
  const { mockState, esmConditions: conditions } = inside
  if (mockState) return mockState[isEsm ? 'shouldMockEsmSync' : 'shouldMockCjs'](from, name).shouldMock
  if (!isEsm) return inside._shouldMockCjs(from, name, inside._explicitShouldMock)
  const id = inside._resolver.getModuleID(inside._virtualModuleMocks, from, name, { conditions })
  return inside._explicitShouldMockModule.get(id) === true
}

/** The evaluated module that an `import` in this file would get. */
export async function importShared(
  runtime: Runtime,
  specifier: string,
  importer: string,
  context: object,
): Promise<vm.Module> {
  const inside = runtime as RuntimeInternals
  const linker = inside.esmLoader ?? inside
  return linker.linkAndEvaluateModule(await linker.resolveModule(specifier, importer, context))
}

/** Jest's own two environments do nothing for a file but in their constructor. */
export function isStockEnvironment({ constructor }: object): boolean {
  return Object.entries(require.cache).some(
    ([file, module]) =>
      /jest-environment-(node|jsdom)[\\/]build[\\/]index\.js$/.test(file) &&
      (module!.exports as { default: unknown }).default === constructor,
  )
}

/** All that jest-runner does with an environment and a runtime, for a CommonJS test file. */
export async function runAgain(
  runtime: Runtime,
  [config, environment, , , , , file, globalConfig]: RuntimeArguments,
): Promise<void> {
  for (const setupFile of config.setupFiles) {
    const exported = runtime.requireModule(setupFile)
    if (typeof exported === 'function') await exported()
  }
  await requireDefault<(...args: unknown[]) => unknown>(config.testRunner)(
    globalConfig,
    config,
    environment,
    runtime,
    file,
  )
}

export interface Core {
  getVersion(): string
  SearchSource: new (context: Context) => { isTestFilePath(file: string): boolean }
  createTestScheduler(globalConfig: GlobalConfig, context: object): Promise<{ _dispatcher: object }>
}

export interface Totals {
  numTotalTestSuites: number
}

export interface Dispatcher {
  _reporters: object[]
  onRunComplete(contexts: unknown, totals: Totals): Promise<void>
  hasErrors(): boolean
}

/** A runner is never handed the reporters, but each scheduler's dispatcher has this prototype. */
export async function dispatcherPrototypeOf(core: Core, globalConfig: GlobalConfig): Promise<Dispatcher> {
  const scheduler = await core.createTestScheduler({ ...globalConfig, reporters: [], collectCoverage: false }, {})
  return Object.getPrototypeOf(scheduler._dispatcher) as Dispatcher
}

export function dropCoverageReporter(dispatcher: Dispatcher): void {
  dispatcher._reporters = dispatcher._reporters.filter(({ constructor }) => constructor.name !== 'CoverageReporter')
}

/** What Jest's own workers do with a serialised module map. `runner` is the main file of jest-runner. */
export async function createResolver(runner: string, config: ProjectConfig, moduleMap: unknown): Promise<Resolver> {
  type HasteMap = { getStatic(config: ProjectConfig): { getModuleMapFromJSON(map: unknown): unknown } }
  type Static = { createResolver(config: ProjectConfig, map: unknown): Resolver }
  const map = requireDefault<HasteMap>(resolveFrom(runner, 'jest-haste-map')).getStatic(config)
  await requireFrom<{ preloadResolver?(file?: string): unknown }>(runner, 'jest-resolve').preloadResolver?.(
    config.resolver,
  )
  const JestRuntime = requireDefault<Static>(resolveFrom(runner, 'jest-runtime'))
  return JestRuntime.createResolver(config, map.getModuleMapFromJSON(moduleMap))
}

/** Outside the sandbox, Jest reaches the disk only through these copies of `node:fs`. */
export function ownFileSystems(runner: string): Set<object> {
  const users = ['jest-runner', 'jest-runtime', 'jest-resolve', 'jest-util', '@jest/transform']
  return new Set(
    users.map((name) => requireFrom<object>(runner, ...(name === 'jest-runner' ? [] : [name]), 'graceful-fs')),
  )
}

export function createScriptTransformer(runner: string, config: ProjectConfig): Promise<ScriptTransformer> {
  type Exports = { createScriptTransformer(config: ProjectConfig): Promise<ScriptTransformer> }
  return requireFrom<Exports>(runner, '@jest/transform').createScriptTransformer(config)
}

/** Reads a file as the runtime does: past any mock of `node:fs`, and unseen by a trial. */
export function readOwn(realm: object, file: string): string {
  return (Reflect.get(realm, Symbol.for('jest-native-read-file')) as (...args: string[]) => string)(file, 'utf8')
}
