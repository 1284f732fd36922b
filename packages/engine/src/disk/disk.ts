// Trials on disk: the edit in a scratch copy, and the project's stock runner in a new process.
import { createRecent } from '@redproof/base'
import type { Tree } from '../scratch/tree.ts'
import type { LoggedRun, StockRunner } from '../stock/types.ts'
import type { Disk, DiskTrial } from '../trial/slot.ts'
import type { Observation } from '../trial/protocol.ts'
import type { Ending } from '../trial/worker-process.ts'
import { baselineOf } from './baseline.ts'
import { openCopy, type StockRequest, type StockRun } from './copy.ts'
import { lastLines, observationOf, withMissingStubs } from './observation.ts'

/** How long the stock runner may go without finishing a test, beyond the tests' own timeouts. */
const silence = { factor: 4, graceMs: 3000, noTimeoutMs: 30_000, controlMs: 600_000 }
/** The title of no test. */
const noTest = ['\u2063']

type Subject = Pick<StockRequest, 'files' | 'project' | 'rerunsSetUp'>

/** The control runs, which all copies share. */
export type Controls = Map<string, Promise<StockRun>>

export async function openDisk(
  stock: StockRunner,
  tree: Tree,
  controls: Controls,
  mayKeepBrowser: () => boolean,
): Promise<Disk> {
  const copy = await openCopy(stock, tree)
  const recentRuns = createRecent<{ run?: StockRun; toldTests: Set<number> }>(8)
  const isKept = ({ inBrowser }: DiskTrial['testFile'], rerunsSetUp: boolean) =>
    inBrowser && !rerunsSetUp && mayKeepBrowser()
  const keyOf = ({ files, project, rerunsSetUp }: Subject) => JSON.stringify([files, project, rerunsSetUp])

  function controlOf(subject: Subject, hearsDeclarations?: boolean): Promise<StockRun> {
    const key = keyOf(subject)
    if (!controls.has(key))
      controls.set(key, copy.run({ ...subject, texts: {}, limitMs: silence.controlMs, hearsDeclarations }))
    return controls.get(key)!
  }

  async function run(trial: DiskTrial): Promise<Ending> {
    const { testFile, baseline, texts, catchers, alone, rerunsSetUp } = trial
    const subject = { files: [testFile.file], project: testFile.project, rerunsSetUp }
    const isMutated = Object.keys(texts).length > 0
    const isTheControl = !isMutated && !controls.has(keyOf(subject))
    const control = await controlOf(subject)
    const observe = ({ run, blocked, missingStubs }: StockRun): Ending => ({
      type: 'observed',
      observation: {
        ...withMissingStubs(observationOf(run, control.run, trial), isMutated ? missingStubs : []),
        blocked,
      },
    })
    if (control.run.unfinished || isTheControl) return observe(control)

    const limitMs = limitOf(control.run, [baseline])
    const request = { ...subject, texts, limitMs, allowed: isMutated ? control.effects : undefined }
    const isCatcher = ({ index }: { index: number }) => catchers.includes(index)
    const titles = alone ? baseline.tests.filter(isCatcher).map(({ path }) => path.at(-1)!) : undefined
    const keepsBrowser = isKept(testFile, rerunsSetUp) ? control : undefined
    const shared = recentRuns(JSON.stringify([subject, texts, titles]), () => ({ toldTests: new Set() }))
    // One run of a file answers for each test that declares the same edit. A test that asks again wants a repeat.
    if (!shared.run || catchers.some((index) => shared.toldTests.has(index)))
      shared.run = await copy.run({ ...request, titles, keepsBrowser })
    for (const index of catchers) shared.toldTests.add(index)
    const seen = shared.run
    if (!seen.run.unfinished || seen.blocked.length > 0) return observe(seen)

    // The runner doesn't say where it stopped, so that is found out by leaving tests out.
    const isInTests = !(await copy.run({ ...request, titles: noTest })).run.unfinished
    const other = alone ? undefined : baseline.tests.find((test) => test.state === 'passed' && !isCatcher(test))
    const running = isInTests ? [other?.index ?? catchers.at(-1)!] : []
    return seen.run.unfinished === 'timed out'
      ? { type: 'overran', running, limitMs }
      : { type: 'died', running, outOfMemory: false, message: lastLines(seen.run.log) }
  }

  async function greenOf(
    subject: Subject,
    texts: DiskTrial['texts'],
    baselines: Observation[],
    inKeptBrowser: boolean,
  ) {
    const control = await controlOf(subject)
    if (control.run.unfinished) return []
    const { run, blocked } = await copy.run({
      ...subject,
      texts,
      limitMs: limitOf(control.run, baselines),
      allowed: control.effects,
      keepsBrowser: inKeptBrowser ? control : undefined,
    })
    if (run.unfinished || blocked.length > 0 || run.errors.some(({ file }) => !file)) return []
    const failed = [...run.errors, ...run.tests.filter(({ status }) => status === 'failed')].map(({ file }) => file)
    return run.tests.map(({ file }) => file).filter((file) => !failed.includes(file))
  }

  return {
    run,
    close: copy.close,
    async baseline({ file, project }) {
      const { run, declarations } = await controlOf({ files: [file], project, rerunsSetUp: false }, true)
      return baselineOf(run, declarations, file)
    },
    async screen(baselines, texts, rerunsSetUp) {
      const testFiles = [...baselines.keys()]
      const files = [...new Set(testFiles.map(({ file }) => file))].sort()
      if (!testFiles.every((testFile) => isKept(testFile, rerunsSetUp)))
        return new Set(await greenOf({ files, rerunsSetUp }, texts, [...baselines.values()], false))
      // A browser that is open runs a file at no cost, and each file has its control run already.
      const red = new Set<string>()
      for (const [{ file, project }, baseline] of baselines) {
        const green = await greenOf({ files: [file], project, rerunsSetUp }, texts, [baseline], true)
        if (green.length === 0) red.add(file)
      }
      return new Set(files.filter((file) => !red.has(file)))
    },
  }
}

function limitOf(control: LoggedRun, baselines: Observation[]): number {
  const longestMs = baselines
    .flatMap(({ tests }) => tests.filter(({ rank }) => rank !== undefined))
    .reduce(
      (most, { timeoutMs = 0 }) =>
        Math.max(most, timeoutMs > 0 && timeoutMs < Infinity ? timeoutMs : silence.noTimeoutMs),
      0,
    )
  return silence.factor * control.durationMs + longestMs + silence.graceMs
}
