// A trial is a whole run of the file by Jest's own runner, in a new environment and module registry, around a warm
// resolver, transformers and compiled scripts. Only where that is slow does it run in a kept sandbox.
import { createRequire } from 'node:module'
import type { Trial } from '@redproof/engine'
import {
  ask,
  type Recorder,
  type Snapshot,
  takeSnapshot,
  type TrialRunner,
  userFrames,
  watchNondeterminism,
} from '@redproof/engine/worker'
import { isDependency, messageOf } from '@redproof/base'
import { createRuntime, trialRuntimeKey } from '../host.ts'
import { isJestKey, runAgain } from '../internals.ts'
import type { CircusNode, Runtime, RuntimeArguments, TestResult } from '../jest-types.ts'
import {
  type Launch,
  type Question,
  type Report,
  setupVariable,
  type TrialContext,
  type WorkerSetup,
} from '../messages.ts'
import { trackAsyncStores } from './async-stores.ts'
import { type Circus, followCircus } from './circus.ts'
import { describeError } from './errors.ts'
import { createSandboxPool, keepSandbox, type KeptSandbox } from './kept.ts'
import { isProjectFile, PackageTexts, transformerFor, watchMocks } from './modules.ts'
import { asOwnWork, isOwnWork, separateOwnWork } from './own-work.ts'
import { mayUsePlainContext, offerPlainContexts } from './plain-context.ts'
import { openProject, type Project } from './project.ts'
import { forgetImporters, keepCompiledScripts } from './scripts.ts'

interface Current {
  recorder: Recorder<CircusNode>
  circus: Circus
  /** Until the runtime exists, only Jest and the environment's constructor run. */
  isStarting: boolean
  /** The tests have ended. The environment stays until the result settles, so that their late work can still fail. */
  onTestsEnd(): Promise<void>
  noteMocks?(): void
  /** It needed source maps and had none, so it is no surer than one with used packages. */
  lackedMaps?: boolean
  /** An earlier trial's. */
  shared: KeptSandbox | undefined
  /** This trial's own, if later ones may use it. */
  made?: KeptSandbox
}

const require = createRequire(import.meta.filename)

export function jestTrials(
  onNondeterminism: () => void,
  watchEnvOf: (owner: NodeJS.Process) => void,
): TrialRunner<CircusNode> {
  const { runner, assertionSettings } = JSON.parse(process.env[setupVariable]!) as WorkerSetup
  delete process.env[setupVariable]
  const projects = new Map<string, Project>()
  const packageTexts = new PackageTexts()
  let project: Project
  let current: Current | undefined
  let snapshot: Snapshot | undefined
  let tearDown: () => Promise<void>
  let isFirst = true
  let holdsResidue = false
  /** Only a mapped stack tells whether the error for a missing stub is swallowed. */
  let needsMaps = false
  let releaseStores: (() => void) | undefined
  const sandboxes = createSandboxPool()

  // A sandbox has its own copy of `module`.
  const watchBuiltIn = (name: string) => void (name.endsWith('module') || snapshot?.watchBuiltIn(name))

  function createTrialRuntime(given: RuntimeArguments): Runtime {
    const mine = current!
    const { recorder, circus } = mine
    const [config, environment, resolver, , , ...rest] = given
    const withMaps = recorder.trial.isBaseline === true || isFirst || needsMaps
    const trial = recorder.hostTrial(circus.currentSuite)!
    const transformer = transformerFor(recorder, project, withMaps)
    const args: RuntimeArguments = [config, environment, resolver, transformer, packageTexts, ...rest]
    const runtime = createRuntime(args, () => assertionSettings, {
      trial: {
        ...trial,
        lacksStub(message) {
          mine.lackedMaps ||= !withMaps
          needsMaps = true
          trial.lacksStub?.(message)
        },
      },
      requireNative: (file) => asOwnWork(() => require(file) as unknown),
    })
    const realm = environment.global
    recorder.attach(realm)
    if (mine.shared) mine.shared.share(runtime, circus.collecting)
    else {
      watchNondeterminism(realm, onNondeterminism)
      watchEnvOf(realm.process)
      if (mayShare(recorder.trial) && sandboxes.isWorthKeeping(placeOf(recorder.trial)))
        mine.made = keepSandbox(runtime, args, circus.collecting)
    }
    mine.noteMocks = watchMocks(runtime, args, recorder)
    mine.isStarting = false

    const handleOwn = mine.shared ? undefined : environment.handleTestEvent?.bind(environment)
    environment.handleTestEvent = (event, state) => {
      const follow = () => circus.onEvent(event, state, realm)
      if (event.name === 'teardown') return (follow(), mine.onTestsEnd().then(() => handleOwn?.(event, state)))
      // The project's handler may skip a test, or change its result.
      const handled = handleOwn?.(event, state) as Promise<void> | undefined
      return typeof handled?.then === 'function' && !/^(add_|start_|finish_|error)/.test(event.name)
        ? handled.then(follow)
        : follow()
    }
    return runtime
  }

  return {
    useOfTimer: (timer) => (current?.circus.claimTimer(timer) ? 'timeout' : undefined),
    ownPackages: /\/node_modules\/(jest-[\w-]+|@jest|expect)\//,
    notesPackages: true,
    isBusyItself: () => current?.isStarting === true || isOwnWork(),

    async prepare({ context, isNewRun }) {
      if (isNewRun) {
        await sandboxes.closeAll()
        projects.clear()
      } else if (projects.size === 0) {
        separateOwnWork(runner)
        keepCompiledScripts()
        offerPlainContexts(() => current?.isStarting === true && !isFirst && mayUsePlainContext(current.recorder.trial))
        Object.defineProperty(globalThis, trialRuntimeKey, { value: createTrialRuntime })
      }
      const { project: id } = context as TrialContext
      if (!projects.has(id)) {
        projects.set(
          id,
          await openProject(
            runner,
            JSON.parse(await ask<string>({ type: 'launch' } satisfies Question)) as Launch,
            watchBuiltIn,
          ),
        )
      }
      project = projects.get(id)!
    },

    run(recorder) {
      releaseStores ??= trackAsyncStores()
      // The built-in modules and some of Node's globals are all that a sandbox shares with the next.
      snapshot ??= takeSnapshot(isJestKey)
      const circus = followCircus(recorder)
      const shared = mayShare(recorder.trial) ? sandboxes.take(placeOf(recorder.trial)) : undefined
      if (!shared && !snapshot.restoreBuiltIns()) holdsResidue = true
      const { file, isBaseline = false } = recorder.trial
      return new Promise((resolve) => {
        let release = () => {}
        const released = new Promise<void>((done) => (release = done))
        current = { recorder, circus, shared, isStarting: true, onTestsEnd: () => (resolve(), released) }
        const running: Promise<TestResult | void> = shared
          ? runAgain(createTrialRuntime(shared.args), shared.args)
          : project.runFile(file, isBaseline)
        const finished = running
          .then(
            (result) => isBaseline && result && recorder.keepReport(reportOf(result, circus.order())),
            (error: unknown) => noteFailure(recorder, error),
          )
          .then(() => resolve())
        tearDown = () => (release(), finished)
      })
    },

    async cleanUp() {
      const { recorder, circus, noteMocks, shared, made, lackedMaps = false } = current!
      circus.end()
      noteMocks?.()
      await tearDown()
      const sandbox = shared ?? made
      if (sandbox) await sandboxes.putBack(placeOf(recorder.trial), sandbox, !shared)
      if (recorder.trial.isBaseline) {
        // Environments, transformers and their configs are inputs too, and Node loads those.
        const inMain = project.compilesInMain ? await ask<string[]>({ type: 'loaded' } satisfies Question) : []
        for (const file of [...Object.keys(require.cache), ...inMain].filter(isProjectFile))
          recorder.files.external.add(file)
      }
      forgetImporters()
      releaseStores?.()
      current = undefined
      isFirst = false
      const sharedState = shared !== undefined || lackedMaps || holdsResidue
      return { sharedState, isClean: snapshot!.restore(false), leftResidue: holdsResidue }
    },
  }
}

const placeOf = ({ context, file }: Trial) => `${(context as TrialContext).project} ${file}`

function mayShare({ renew, isBaseline, variant }: Trial): boolean {
  return !renew && !isBaseline && !Object.keys(variant.texts).some(isDependency)
}

function reportOf(result: TestResult, order: number[]): Report {
  const testResults = result.testResults.map((assertion) => ({ ...assertion, failureDetails: [] }))
  const plain = { ...result, testResults, snapshot: { ...result.snapshot, added: 0 } }
  return { result: JSON.parse(JSON.stringify(plain)) as TestResult, order }
}

function noteFailure(recorder: Recorder<CircusNode>, error: unknown): void {
  const { stack, code } = Object(error) as NodeJS.ErrnoException
  const [origin] = userFrames(Object(error) as Error)
  recorder.crash(
    'An import or the collection of the tests failed',
    `${describeError(error)}${origin ? ` (in ${origin.file})` : ''}`,
  )
  recorder.keepReport({ error: { message: messageOf(error), stack, code } } satisfies Report)
}
