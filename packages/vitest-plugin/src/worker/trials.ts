import path from 'node:path'
import { ask, importNatively, type Recorder, type TrialRunner, watchNondeterminism } from '@redproof/engine/worker'
import { attempt, isDependency } from '@redproof/base'
import type { RunnerTask, RunnerTestCase, SerializedConfig } from 'vitest'
import { installVitestHost } from '../host.ts'
import {
  forgetMocks,
  matcherStoresOf,
  type PoolRequest,
  sharedPackages,
  useOfTimer,
  workerStateOf,
} from '../internals.ts'
import type { Launch, Question, TrialContext } from '../messages.ts'
import { forgetChangedCode, forgetModules, keepCompiledModules, mockedFiles, watchImports } from './modules.ts'
import { withPackageHooks } from './package-hooks.ts'
import { createRpc, runnerModule } from './rpc.ts'
import { extendRunner, type RunnerClass } from './runner.ts'
import { createSharedState, type SharedState } from './shared-state.ts'
import { startStockWorker, type StockWorker } from './stock.ts'

type Api = typeof import('vitest')

export function vitestTrials(onNondeterminism: () => void): TrialRunner<RunnerTask> {
  const launches = new Map<string, Launch>()
  const cleanUps: (() => unknown)[] = []
  const externals = new Set<string>()
  let launch: Launch
  let stock: StockWorker | undefined
  let shared: SharedState
  let recorder: Recorder<RunnerTask> | undefined
  let api: Api | undefined
  let isEnvironmentUsed = false
  let sharedState = false
  const rpc = createRpc(
    () => recorder,
    () => launch,
  )
  const isInVm = () => launch.start.context.pool.startsWith('vm')
  const start = () =>
    stock!.request({
      ...launch.start,
      poolId: process.env.VITEST_POOL_ID,
      context: { ...launch.start.context, config: forTrials(launch.start.context.config) },
    })

  function runnerClass(
    Base: RunnerClass,
    realmApi: Api,
    realm: typeof globalThis,
    mine: Recorder<RunnerTask>,
  ): RunnerClass {
    api = realmApi
    // Vitest 4 keeps each listener for good, and with it the trial's runner. No trial is cancelled this way.
    workerStateOf(realm).onCancel = () => () => {}
    watchNondeterminism(realm, onNondeterminism)
    return extendRunner(Base, api, realm, mine, {
      isFiltered: (titles) => isFiltered(launch, titles),
      onWorkerCleanUp: (cleanUp) => void cleanUps.push(cleanUp),
      onStart({ moduleRunner, config }) {
        neverWriteSnapshots(config)
        forgetChangedCode(mine, moduleRunner)
        watchImports(moduleRunner, { recorder: () => recorder, onBuiltIn: shared.watchBuiltIn, onModule, onExternal })
        const currentSuite = () => {
          const { current } = workerStateOf(realm)
          return current?.result ? current : realmApi.TestRunner.getCurrentSuite().suite
        }
        installVitestHost(realm, () => mine.currentTest() as RunnerTestCase | undefined, mine.hostTrial(currentSuite))
        mine.attach(realm)
        shared.watch(matcherStoresOf(realm, realmApi))
      },
      onEnd({ moduleRunner }) {
        for (const file of mockedFiles(moduleRunner, mine.files.imported)) mine.files.mocked.add(file)
      },
    })
  }

  function onModule(file: string | undefined, inputs: string[]) {
    const isSetUp = launch.start.context.config.setupFiles.some((setUp) => path.resolve(setUp) === file)
    const isEdited = inputs.some((input) => Object.hasOwn(recorder?.trial.variant.texts ?? {}, input))
    if (inputs.length > 0 && (!isSetUp || isEdited)) shared.beforeModule()
  }

  function onExternal(file: string, load: () => Promise<unknown>) {
    recorder?.files[isDependency(file) ? 'packages' : 'external'].add(file)
    const isFirstInTrial = !externals.has(file)
    externals.add(file)
    return shared.loadExternal(file, (isNew) => (isFirstInTrial ? withPackageHooks(api!, file, isNew, load) : load()))
  }

  return {
    useOfTimer,
    ownPackages: sharedPackages,

    async prepare({ context, renew, variant, isNewRun }) {
      if (isNewRun) {
        launches.clear()
        rpc.forget()
        forgetModules()
      }
      const { launchKey } = context as TrialContext
      if (!launches.has(launchKey)) launches.set(launchKey, await ask<Launch>({ type: 'launch' } satisfies Question))
      launch = launches.get(launchKey)!
      if (!stock) {
        keepCompiledModules()
        shared = createSharedState(
          launch.distPath,
          (file) => recorder && importNatively(recorder.files, recorder.trial.variant, file),
        )
        stock = await startStockWorker(launch.distPath, isInVm(), rpc.answer)
        return start()
      }
      if (renew && api && !isInVm()) forgetMocks(api.vi)
      // A package may hold on to the old environment's objects, so a new environment needs new packages.
      const hasEnvironment = isEnvironmentUsed && launch.start.context.environment.name !== 'node'
      if (
        (renew && hasEnvironment) ||
        (shared.holdsPackages() && (renew || (!hasEnvironment && shared.shouldReload(variant.texts))))
      )
        shared.forgetPackages(hasEnvironment)
      if (!shared.holdsPackages() && (renew || !hasEnvironment)) shared.restoreBuiltIns()
      if (renew && hasEnvironment) shared.forgetGlobals()
      // A new run may have another config, as when watch mode is given a name to filter by.
      if ((renew && hasEnvironment) || isNewRun) {
        await stock.request({ type: 'stop' })
        await start()
      }
      sharedState = shared.holdsPackages() || (hasEnvironment && !renew)
    },

    async run(mine) {
      recorder = mine
      isEnvironmentUsed = true
      externals.clear()
      // Vitest 4.1 puts the real one back after a worker's first file.
      process.exit = (code) => {
        throw new Error(`process.exit unexpectedly called with "${code}"`)
      }
      const extend = (Base: RunnerClass, realmApi: Api, realm: typeof globalThis) =>
        runnerClass(Base, realmApi, realm, mine)
      mine.keepReport(rpc.startReport())
      await stock!.request({
        ...launch.run,
        context: { ...launch.run.context, workerId: process.env.VITEST_POOL_ID, extendRunner: extend },
      })
      for (const cleanUp of cleanUps.splice(0)) await cleanUp()
    },

    async cleanUp() {
      recorder = undefined
      await rpc.settled()
      // A vm pool's realm is gone by now, and its timers and stubs with it.
      const vi = isInVm() ? undefined : api?.vi
      // A spy that is left would be restored in a later trial, to what this one had.
      const areSpiesGone = !vi || attempt(() => vi.restoreAllMocks()) !== undefined
      vi?.useRealTimers().unstubAllEnvs().unstubAllGlobals()
      const leftResidue = shared.holdsResidue()
      return { sharedState: sharedState || leftResidue, isClean: shared.restore() && areSpiesGone, leftResidue }
    },
  }
}

function forTrials(config: SerializedConfig): SerializedConfig {
  const { updateSnapshot } = config.snapshotOptions
  return {
    ...config,
    runner: runnerModule,
    isolate: true,
    bail: 0,
    detectAsyncLeaks: false,
    coverage: { ...config.coverage, enabled: false, provider: undefined },
    // With `--update` every snapshot would match whatever the mutation made of it.
    snapshotOptions: { ...config.snapshotOptions, updateSnapshot: updateSnapshot === 'all' ? 'new' : updateSnapshot },
  }
}

const readOnly = new WeakSet<object>()

/** Inline, file and raw snapshots are all saved through the snapshot environment. */
function neverWriteSnapshots({ snapshotOptions }: SerializedConfig): void {
  if (readOnly.has(snapshotOptions.snapshotEnvironment)) return
  const nothing = async () => {}
  snapshotOptions.snapshotEnvironment = Object.assign(Object.create(snapshotOptions.snapshotEnvironment), {
    saveSnapshotFile: nothing,
    removeSnapshotFile: nothing,
  })
  readOnly.add(snapshotOptions.snapshotEnvironment)
}

function isFiltered({ start, run }: Launch, titles: string[]): boolean {
  const {
    filepath: _,
    fileTags: __,
    ...filters
  } = run.context.files[0] as PoolRequest['context']['files'][0] & { fileTags?: unknown }
  const { testNamePattern, tagsFilter } = start.context.config
  // Versions differ in how they join the titles.
  const isUnnamed = testNamePattern && [' ', ' > '].some((joint) => !titles.join(joint).match(testNamePattern))
  return [isUnnamed, tagsFilter, ...Object.values(filters)].some(
    (filter) => filter && (filter as unknown[]).length !== 0,
  )
}
