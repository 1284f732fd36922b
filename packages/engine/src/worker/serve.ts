// The main loop of a runner's worker: all of a trial that doesn't depend on the runner.
import Module from 'node:module'
import { isDependency, messageOf, slashed } from '@redproof/base'
import type { Enforcer } from '../confine/enforcer.ts'
import { installEnforcer } from '../confine/install.ts'
import { type FromWorker, type Observation, type Trial, type WorkerOptions, workerVariable } from '../trial/protocol.ts'
import { watchNondeterminism } from './nondeterminism.ts'
import { builtInRoots } from './built-in-objects.ts'
import { watchBuiltIns } from './built-in-state.ts'
import { onTrial } from './channel.ts'
import {
  clocksAheadMs,
  holdsNativeCode,
  holdsTestsAddon,
  installClocks,
  now,
  realNow,
  setClocksAhead,
} from './clocks.ts'
import { isOwnFile } from './dependencies.ts'
import { watchEnv } from './env.ts'
import { type IdleWatch, watchForIdle } from './idle.ts'
import { installOverlay, type View } from './overlay.ts'
import {
  abandonWork,
  awaitPendingWork,
  lateErrorBoundMs,
  type RunnerUseOf,
  trackWork,
  watchTimers,
  type WorkKind,
} from './pending-work.ts'
import { watchReach } from './reach.ts'
import { createRecorder, type Recorder } from './recorder.ts'

/** A runner's half of a worker. `Node` is its type of a suite or a test. */
export interface TrialRunner<Node> {
  /** Loads the runner and the test environment if need be. What it starts or reads is not the trial's. */
  prepare(trial: Trial): Promise<void>
  run(recorder: Recorder<Node>): Promise<void>
  /** Undoes what it can. `isClean` is false if the worker must end. */
  cleanUp(): Promise<{ sharedState: boolean; isClean: boolean; leftResidue?: boolean }>
  useOfTimer: RunnerUseOf
  /** Matches the paths of the runner's own packages. */
  ownPackages: RegExp
  /** It notes each file of a package that the tests load. Any other that is read is then one of its own libraries. */
  notesPackages?: boolean
  /** The runner's own reads, such as those of its transformer, must see the disk. */
  isBusyItself?(): boolean
}

interface Active<Node> {
  recorder: Recorder<Node>
  view: View
  work: Set<WorkKind>
  onRealTime(): void
  idle: IdleWatch
}

const { rss } = process.memoryUsage
const compileCache = Module as { enableCompileCache?(): void; flushCompileCache?(): void }

/**
 * `start` is called once, with a listener for `watchNondeterminism` in any realm of the runner's own, and with
 * `watchEnvOf` for any copy of `process`.
 */
export function serveTrials<Node>(
  start: (onNondeterminism: () => void, watchEnvOf: (owner: NodeJS.Process) => void) => TrialRunner<Node>,
): void {
  const options = JSON.parse(process.env[workerVariable]!) as WorkerOptions & { execArgv: string[] }
  delete process.env[workerVariable]
  // Code that starts Node hands these on, so they must be the runner's, without our heap options.
  process.execArgv = options.execArgv
  compileCache.enableCompileCache?.()
  builtInRoots()
  let active: Active<Node> | undefined
  /** It stays until the next trial, since work that a trial left may still run. */
  let enforcer: Enforcer | undefined
  let isFirst = true
  let usedBuiltIns = (): string[] => []
  const onNondeterminism = () => active?.recorder.onNondeterminism()
  const watchEnvOf = (owner: NodeJS.Process) => {
    if (options.recordsInputs) watchEnv((name) => tests()?.view.onLook?.(`$${name}`), owner)
  }
  const runner = start(onNondeterminism, watchEnvOf)
  const tests = () => (runner.isBusyItself?.() ? undefined : active)
  installClocks({
    isTestCode: () => tests() !== undefined,
    onRealTime: () => active?.onRealTime(),
    onToday: onNondeterminism,
  })
  watchTimers()
  installOverlay(() => tests()?.view)
  installEnforcer(() => (runner.isBusyItself?.() ? undefined : enforcer))

  async function observe(trial: Trial): Promise<FromWorker> {
    const isRunners = (file: string) => isOwnFile(file) || runner.ownPackages.test(slashed(file))
    const recorder = createRecorder<Node>(trial, isRunners, onRealTime)
    const [written, work] = [new Set<string>(), new Set<WorkKind>()]
    const inputs = new Set<string>()
    const packagesRead = runner.notesPackages ? new Set<string>() : recorder.files.packages
    let isHung = false
    let isInRealTime = false
    let metRealClock: Observation['metRealClock']
    /** The world outside the worker has skipped no time, and could tell. */
    function onRealTime() {
      if (!isInRealTime && clocksAheadMs() > 0) metRealClock = { test: recorder.currentIndex() }
      isInRealTime = true
    }
    let giveUp = () => {}
    const hanging = new Promise<void>((resolve) => (giveUp = resolve)).then(() => (isHung = true))

    enforcer?.journal.close()
    enforcer = undefined
    await runner.prepare(trial)
    const reach = watchReach(trial, recorder, (file) => (written.add(file), onRealTime()))
    enforcer = reach.enforcer
    if (isFirst) {
      // After the runner has taken its own copies of the clock.
      watchNondeterminism(globalThis, onNondeterminism)
      watchEnvOf(process)
      usedBuiltIns = watchBuiltIns()
      trackWork((kind) => {
        active?.work.add(kind)
        if (kind === 'timer') active?.idle.nudge()
        if (kind === 'socket' || kind === 'process') active?.onRealTime()
        active?.recorder.onNondeterminism()
      }, runner.useOfTimer)
    }
    // After `prepare`, which may take listeners off the process.
    let lateErrorsUntil = Infinity
    const idle = watchForIdle({
      deadline: () => (recorder.hasEnded() ? lateErrorsUntil : recorder.deadline()),
      maySkipSleeps: () => trial.skipsSleeps === true && active !== undefined && !isInRealTime,
      onTurn: recorder.sayWaiting,
      onIdle() {
        if (active && !recorder.abortIdleTests()) giveUp()
      },
    })
    const startedAt = realNow()
    const { texts } = trial.variant
    active = {
      recorder,
      work,
      onRealTime,
      idle,
      view: {
        ...reach.view,
        texts,
        onRead(file) {
          if (isDependency(file) && !Object.hasOwn(texts, file)) return void packagesRead.add(file)
          recorder.noteRead(file)
          if (written.has(file) || !/\.([cm]?[jt]sx?|vue|svelte|snap)$/.test(file)) onNondeterminism()
        },
        onLook: (file) => void (isDependency(file) || inputs.add(file)),
      },
    }
    await Promise.race([recorder.within(() => runner.run(recorder)), hanging])
    recorder.end()
    if (isHung) recorder.crash('An import or a hook hung', 'it waits for a promise that nothing is left to settle')
    lateErrorsUntil = now() + lateErrorBoundMs
    idle.nudge()
    const leftWork =
      isHung || (await awaitPendingWork(lateErrorsUntil, () => !trial.awaitsLateErrors || recorder.isStopped()))
    if (holdsNativeCode()) onRealTime()
    const skippedMs = clocksAheadMs()
    setClocksAhead(0)
    active = undefined

    const { isClean, ...state } = isHung
      ? { sharedState: !isFirst && !trial.renew, leftResidue: true, isClean: false }
      : await runner.cleanUp()
    idle.stop()
    const isClosed = abandonWork()
    if (isFirst) compileCache.flushCompileCache?.()
    isFirst = false
    const { escaped, hasSurvivors } = reach.finish()
    const observation = {
      ...recorder.observed(),
      ...state,
      // An addon can't be loaded anew, and what it keeps can't be seen.
      leftResidue: state.leftResidue || holdsTestsAddon(),
      leftWork,
      skippedMs,
      metRealClock,
      looked: [...inputs, ...(options.recordsInputs ? new Set([...recorder.files.packages, ...packagesRead]) : [])],
      written: [...written],
      spawned: work.has('process'),
      escaped,
      usedBuiltIns: usedBuiltIns(),
      usesAddon: holdsTestsAddon(),
      networked: work.has('socket'),
      durationMs: realNow() - startedAt + skippedMs,
      memoryBytes: rss(),
      mustRetire: !isClean || !isClosed || hasSurvivors,
    }
    return { type: 'observed', observation }
  }

  onTrial((trial) =>
    observe(trial).catch((error: unknown) => ({
      type: 'broken',
      message: (error as Error)?.stack ?? messageOf(error),
    })),
  )
}
