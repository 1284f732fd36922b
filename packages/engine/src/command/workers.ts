import { readFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { isDependency, isFile } from '@redproof/base'
import { confine } from '../confine/confine.ts'
import { type Conduct, type Effects, mergeEffects } from '../confine/effects.ts'
import { keepFiles, newlyNamed } from '../confine/named-files.ts'
import { createScratch, type Scratch } from '../scratch/scratch.ts'
import { readTree, type TreeOptions } from '../scratch/tree.ts'
import { fillPlaceholders, type Outcome, runCommand, simpleCommands } from '@redproof/base/process'
import { blockedJudgement } from '../verdict.ts'

/** Run this command with these edits, and say what happened. All paths are the user's, real and absolute. */
export interface Trial {
  command: string
  /** The paths that the command's placeholders stand for. */
  paths?: Record<string, string>
  /** Each edited file's new text, or null for one that is removed. */
  files?: ReadonlyMap<string, string | null>
  timeoutMs: number
}

/** `blocked` is what an edit was kept from doing outside the copy. */
export type RunTrial = (trial: Trial) => Promise<Outcome & Omit<Conduct, 'effects'>>

const notStarted: Outcome = { ending: 'could not start', code: null, signal: null, output: '', durationMs: 0 }

/** Lets `judge` run the trials of one edit. If any of them was blocked, that is the verdict, whatever else they showed. */
export async function unlessBlocked<Value>(run: RunTrial, judge: (run: RunTrial) => Promise<Value>) {
  const attempts = new Set<string>()
  const value = await judge(async (trial) => {
    const outcome = await run(trial)
    for (const attempt of outcome.blocked) attempts.add(attempt)
    return outcome
  })
  return attempts.size > 0 ? { blocked: blockedJudgement([...attempts], process.cwd()) } : { value }
}

export interface CommandWorkerOptions extends TreeOptions {
  cwd: string
  workers: number
  /** All that will be run. */
  commands: readonly string[]
}

export type Workers = ReturnType<typeof startWorkers>

/** Each worker has one scratch copy, which is made when it is first needed. */
export function startWorkers(options: CommandWorkerOptions) {
  const { cwd, commands, workers } = options
  // A script finds the project from its own place, so one in a neighbouring folder must run from the copy.
  const neighbours = commands
    .flatMap((command) => simpleCommands(command).flat())
    .filter((word) => word.startsWith('..'))
  const scripts = neighbours
    .map((word) => path.resolve(cwd, word))
    .filter((file) => isFile(file) && !isDependency(file))
  const include = [...(options.include ?? []), ...scripts.map((file) => realpathSync.native(file))]
  const tree = readTree(cwd, { include })
  const copies: Promise<Scratch>[] = []
  /** What each command does outside its copy with no edit. */
  const usual = new Map<string, Effects>()

  async function runIn(worker: number, { command, paths = {}, files, timeoutMs }: Trial) {
    const scratch = await (copies[worker] ??= createScratch(tree))
    const named: string[] = []
    for (const [file, text] of files ?? []) {
      const folders = [cwd, path.dirname(file)].map(scratch.pathOf)
      if (text && isFile(file))
        named.push(...newlyNamed(readFileSync(file, 'utf8'), text, folders, [scratch.base, scratch.temporary]))
      if (text === null) scratch.remove(file)
      else scratch.write(file, text)
    }
    const values = Object.fromEntries(Object.entries(paths).map(([name, file]) => [name, scratch.pathOf(file)]))
    const line = fillPlaceholders(scratch.relocate(command), values)
    const allowed = files?.size ? mergeEffects(usual.get(command)) : undefined
    const { admit, finish } = confine({
      allowed,
      copy: scratch.base,
      free: [...scratch.roots, scratch.temporary],
      env: scratch.env,
      isCommand: true,
    })
    const putBack = keepFiles(named)
    const env = admit(line, scratch.pathOf(cwd))
    const outcome = env ? await runCommand(line, { cwd: scratch.pathOf(cwd), env, timeoutMs }) : notStarted
    const { effects, blocked, missingStubs } = finish()
    blocked.push(...putBack())
    if (!allowed) usual.set(command, mergeEffects(usual.get(command), effects))
    await scratch.reset()
    return {
      ...outcome,
      output: scratch.unlocate(outcome.output),
      blocked,
      missingStubs: missingStubs?.map(scratch.unlocate),
    }
  }

  return {
    count: workers,
    /** Gives the items out in order, to `width` workers at a time. Calls must not overlap. */
    async each<Item>(items: readonly Item[], task: (item: Item, run: RunTrial) => Promise<unknown>, width = workers) {
      let next = 0
      async function work(_: unknown, worker: number) {
        try {
          while (next < items.length) await task(items[next++]!, (trial) => runIn(worker, trial))
        } finally {
          next = items.length
        }
      }
      const endings = await Promise.allSettled(Array.from({ length: Math.min(width, items.length) }, work))
      for (const ending of endings) if (ending.status === 'rejected') throw ending.reason
    },
  }
}
