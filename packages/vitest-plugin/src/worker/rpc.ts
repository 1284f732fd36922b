// Answers the calls that Vitest's worker would make to the main process.
import { distFile, slashed } from '@redproof/base'
import { ask, type Recorder } from '@redproof/engine/worker'
import type { RunnerTask } from 'vitest'
import { type RpcCall, runnerModuleCode } from '../internals.ts'
import type { Launch, Question, Report } from '../messages.ts'
import { fetchModule } from './modules.ts'

export const runnerModule = '/@redproof/runner'

const reporting = new Set([
  'onQueued',
  'onCollected',
  'onTaskUpdate',
  'onUserConsoleLog',
  'onUnhandledError',
  'onTaskArtifactRecord',
  'onTaskAnnotate',
  'ensureModuleGraphEntry',
])
const alwaysTheSame = new Set(['resolve', 'resolveId', 'resolveSnapshotPath', 'transform'])

// Taken now, because tests replace it.
const clone = structuredClone

export function createRpc(currentRecorder: () => Recorder<RunnerTask> | undefined, currentLaunch: () => Launch) {
  const answers = new Map<string, Promise<unknown>>()
  let report: Report = []

  const verdictsOnErrors: Promise<void>[] = []

  /** The project's config can say that an error fails nothing. */
  async function onUnhandled(recorder: Recorder<RunnerTask>, error: unknown) {
    const { name = 'Error', message = String(error) } = Object(error) as Partial<Error>
    const isIgnored = currentLaunch().filtersErrors && (await ask({ type: 'is-ignored', error } satisfies Question))
    if (!isIgnored) recorder.unhandled(`${name}: ${message}`)
  }

  function answer(call: RpcCall): unknown {
    const { m: method, a: args } = call
    const recorder = currentRecorder()
    if (args[0] === runnerModule) {
      return method === 'fetch'
        ? {
            id: runnerModule,
            url: runnerModule,
            // Vitest makes a `require` for each module, which on Windows takes a path with a drive.
            file: slashed(distFile('vitest-worker.js')),
            code: runnerModuleCode(currentLaunch().start.context.config.runner),
          }
        : null
    }
    if (method === 'fetch') return fetchModule(recorder, ...(args as [string, string | undefined, string]))
    if (alwaysTheSame.has(method)) {
      const key = JSON.stringify([method, args])
      if (!answers.has(key)) answers.set(key, ask({ type: 'rpc', call } satisfies Question))
      return answers.get(key)
    }
    if (method === 'onUnhandledError' && recorder) verdictsOnErrors.push(onUnhandled(recorder, args[0]))
    if (recorder?.trial.isBaseline && !recorder.hasEnded() && reporting.has(method))
      report.push({ m: method, a: clone(args) })
    return method === 'onTaskArtifactRecord' || method === 'onTaskAnnotate' ? args[1] : undefined
  }

  return {
    answer,
    forget: () => answers.clear(),
    startReport: (): Report => (report = []),
    settled: () => Promise.all(verdictsOnErrors.splice(0)),
  }
}
