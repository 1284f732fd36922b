// A trial on disk: the edit in a scratch copy, and the project's stock runner in a new process.
import { confine } from '../confine/confine.ts'
import type { Effects } from '../confine/effects.ts'
import { createHome } from '../scratch/home.ts'
import { createScratch } from '../scratch/scratch.ts'
import type { Tree } from '../scratch/tree.ts'
import { setUpInputs } from './set-up-watch.ts'
import { mapStrings, startDriver } from '../stock/driver.ts'
import type { LoggedRun, StockRunner } from '../stock/types.ts'
import type { Disk, DiskTrial } from '../trial/lane.ts'
import type { Ending } from '../trial/worker-process.ts'
import { lastLines, observationOf } from './observation.ts'

/** How long the stock runner may go without finishing a test, beyond the tests' own timeouts. */
const silence = { factor: 4, graceMs: 3000, noTimeoutMs: 30_000, controlMs: 600_000 }
/** The title of no test. */
const noTest = ['\u2063']

interface Control {
  run: LoggedRun
  effects: Effects
}

/** The control runs, which all copies share. */
export type Controls = Map<string, Promise<Control>>

export async function openDisk(stock: StockRunner, tree: Tree, controls: Controls): Promise<Disk> {
  const scratch = await createScratch(tree)
  const home = createHome()

  /** A variable that this run's set-up has set would hide that the mutant's no longer does. */
  function envBeforeSetUp(): NodeJS.ProcessEnv {
    const before = setUpInputs()?.env ?? process.env
    const changed = Object.keys(process.env).filter((name) => process.env[name] !== before[name])
    return {
      ...scratch.env,
      ...Object.fromEntries(changed.map((name) => [name, before[name] && scratch.relocate(before[name])])),
    }
  }

  async function runStock(trial: DiskTrial, titles: string[] | undefined, limitMs: number, allowed?: Effects) {
    for (const [file, text] of Object.entries(trial.texts)) scratch.write(file, text)
    const { env, finish } = confine({
      allowed: allowed && mapStrings(allowed, scratch.relocate),
      free: [home.folder],
      env: trial.rerunsSetUp ? envBeforeSetUp() : scratch.env,
    })
    const { file, project } = trial.testFile
    const options = stock.optionsFor(trial.rerunsSetUp)
    const driver = startDriver({ ...stock, env, options }, { scratch, folder: stock.cwd, temporary: home.folder })
    const run = await driver.run({ files: [file], titles, project }, limitMs)
    await driver.close()
    const { effects, blocked } = finish()
    await scratch.reset()
    return { run, ...mapStrings({ effects, blocked }, scratch.unlocate) }
  }

  async function run(trial: DiskTrial): Promise<Ending> {
    const { testFile, baseline, catchers, alone } = trial
    const key = JSON.stringify([testFile.project, testFile.file, trial.rerunsSetUp])
    const isFirst = !controls.has(key)
    if (isFirst) controls.set(key, runStock({ ...trial, texts: {} }, undefined, silence.controlMs))
    const control = await controls.get(key)!
    const isMutated = Object.keys(trial.texts).length > 0
    const observe = (run: LoggedRun, blocked: string[] = []): Ending => ({
      type: 'observed',
      observation: { ...observationOf(run, control.run, trial), blocked },
    })
    if (control.run.unfinished || (!isMutated && isFirst)) return observe(control.run)

    const timeouts = baseline.tests.map(({ timeoutMs = 0, rank }) =>
      rank === undefined ? 0 : timeoutMs > 0 && timeoutMs < Infinity ? timeoutMs : silence.noTimeoutMs,
    )
    const limitMs = silence.factor * control.run.durationMs + Math.max(0, ...timeouts) + silence.graceMs
    const titles = alone
      ? baseline.tests.filter(({ index }) => catchers.includes(index)).map(({ path }) => path.at(-1)!)
      : undefined
    const allowed = isMutated ? control.effects : undefined
    const { run, blocked } = await runStock(trial, titles, limitMs, allowed)
    if (!run.unfinished || blocked.length > 0) return observe(run, blocked)

    // The runner doesn't say where it stopped, so that is found out by leaving tests out.
    const isInTests = !(await runStock(trial, noTest, limitMs, allowed)).run.unfinished
    const others = alone
      ? []
      : baseline.tests.filter(({ index, state }) => state === 'passed' && !catchers.includes(index))
    const running = isInTests ? [others[0]?.index ?? catchers.at(-1)!] : []
    return run.unfinished === 'timed out'
      ? { type: 'overran', running, limitMs }
      : { type: 'died', running, outOfMemory: false, message: lastLines(run.log) }
  }

  return {
    run,
    close() {
      scratch.dispose()
      home.dispose()
    },
  }
}
