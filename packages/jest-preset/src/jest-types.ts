// The parts of Jest's own types that are used here. Jest is only a peer, and two of its versions are served.

export interface GlobalConfig {
  rootDir: string
  maxWorkers: number
  testNamePattern?: string
  testTimeout?: number
  updateSnapshot: 'all' | 'new' | 'none'
  randomize?: boolean
  seed: number
  shard?: { shardIndex: number; shardCount: number }
  watch: boolean
  watchAll: boolean
  onlyChanged: boolean
  onlyFailures: boolean
  [option: string]: unknown
}

export interface ProjectConfig {
  id: string
  rootDir: string
  displayName?: { name: string }
  globals: Record<string, unknown>
  runner: string
  runnerOptions?: object
  runtime?: string
  resolver?: string
  testRunner: string
  testEnvironment: string
  globalSetup?: string
  injectGlobals: boolean
  sandboxInjectedGlobals: string[]
  setupFiles: string[]
  setupFilesAfterEnv: string[]
  snapshotSerializers: string[]
  transform: [pattern: string, path: string, options: unknown][]
  [option: string]: unknown
}

export interface Resolver {
  resolveModule(from: string, name: string, options: { conditions: string[] }): string
  isCoreModule(name: string): boolean
}

export interface Context {
  config: ProjectConfig
  resolver: Resolver
  moduleMap: { toJSON(): unknown }
}

export interface Test {
  path: string
  context: Context
}

export interface Watcher {
  isInterrupted(): boolean
  on(event: 'change', listener: (state: { interrupted: boolean }) => void): unknown
}

export interface Runner {
  isSerial?: boolean
  // oxlint-disable-next-line typescript/no-explicit-any -- each event has arguments of its own
  on(event: string, listener: (args: any) => unknown): () => void
  runTests(tests: Test[], watcher: Watcher, options: { serial: boolean }): Promise<void>
}

export type RunnerClass = new (globalConfig: GlobalConfig, context: object, options?: object) => Runner

export interface AssertionResult {
  ancestorTitles: string[]
  title: string
  fullName: string
  status: string
  failureMessages: string[]
  failureDetails: unknown[]
  [detail: string]: unknown
}

export interface TestResult {
  testResults: AssertionResult[]
  numFailingTests: number
  numPassingTests: number
  numPendingTests: number
  failureMessage?: string | null
  testExecError?: { message: string; stack: string }
  skipped: boolean
  snapshot: { added: number }
}

export interface Environment {
  global: typeof globalThis
  getVmContext(): object | null
  exportConditions?(): string[]
  teardown(): Promise<void>
  moduleMocker: { restoreAllMocks(): void }
  fakeTimers: { useRealTimers(): void }
  fakeTimersModern: { useRealTimers(): void }
  handleTestEvent?(event: CircusEvent, state: CircusState): unknown
}

export interface TransformOptions {
  supportsStaticESM?: boolean
  [option: string]: unknown
}

export interface Transformed {
  code: string
  originalCode: string
  sourceMapPath: string | null
}

export interface ScriptTransformer {
  transform(file: string, options: TransformOptions, source?: string): Transformed
  transformAsync(file: string, options: TransformOptions, source?: string): Promise<Transformed>
  transformJson(file: string, options: TransformOptions, source: string): string
  shouldTransform(file: string): boolean
  requireAndTranspileModule<Exports>(file: string, use?: (exports: Exports) => Promise<void>): Promise<Exports>
}

export interface Runtime {
  /** Without a name, `from` is the module. */
  requireModule(from: string, name?: string, options?: { isInternalModule?: boolean }, isActual?: boolean): unknown
  requireInternalModule(from: string, name?: string): unknown
  /** Jest 30 refuses a `require` between tests. */
  enterTestCode?(): void
  teardown(): void
  requireModuleOrMock(from: string, name: string): unknown
  requireActual(from: string, name: string): unknown
  getSourceMaps(): Map<string, string>
  unstable_shouldLoadAsEsm(file: string): boolean
}

/** The arguments of the constructor of Jest's `Runtime`. */
export type RuntimeArguments = [
  config: ProjectConfig,
  environment: Environment,
  resolver: Resolver,
  transformer: ScriptTransformer,
  cacheFS: Map<string, string>,
  coverageOptions: object,
  testFile: string,
  globalConfig?: GlobalConfig,
]

export type Body = (this: unknown, done?: (reason?: unknown) => void) => unknown

export interface CircusTest {
  type: 'test'
  name: string
  parent: CircusSuite
  mode?: 'skip' | 'only' | 'todo'
  concurrent: boolean
  fn: Body
  timeout?: number
  /** Each is an error, or a pair of what was thrown and where the test was defined. */
  errors: unknown[]
  invocations: number
}

export interface CircusSuite {
  type: 'describeBlock'
  name: string
  parent?: CircusSuite
  mode?: 'skip' | 'only' | 'todo'
  children: CircusNode[]
  hooks: CircusHook[]
}

export type CircusNode = CircusTest | CircusSuite

export interface CircusHook {
  type: 'beforeAll' | 'afterAll' | 'beforeEach' | 'afterEach'
  parent: CircusSuite
  fn: Body
  timeout?: number
}

export interface CircusState {
  rootDescribeBlock: CircusSuite
  currentDescribeBlock: CircusSuite
  currentlyRunningTest: CircusTest | null
  testNamePattern: RegExp | null
  testTimeout: number
  unhandledErrors: unknown[]
  /** Since Jest 30.5, a whole suite can be retried. */
  describeRetryOptions?: WeakMap<CircusSuite, unknown>
}

export type CircusEvent =
  | { name: 'setup' | 'run_start' | 'run_finish' | 'teardown' }
  | { name: 'run_describe_start'; describeBlock: CircusSuite }
  | { name: 'hook_start'; hook: CircusHook }
  | { name: 'hook_failure'; hook: CircusHook; error: unknown }
  | { name: 'test_start' | 'test_fn_start' | 'test_skip' | 'test_todo' | 'test_done'; test: CircusTest }
