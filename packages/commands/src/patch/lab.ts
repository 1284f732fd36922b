// The one scratch tree in which each state of a patch is laid out in turn, and the processes that run in it.
import { readFileSync } from 'node:fs'
import { type RunnerName } from '@redproof/base'
import { repositoryRoot } from '@redproof/base/git'
import { createHome, createScratch, readTree } from '@redproof/engine/command'
import { applyOverlay, type PatchFile, readPatch } from './patch.ts'
import {
  chooseRunner,
  commandRunner,
  type Driver,
  type Preload,
  startDriver,
  type TestRunner,
} from '@redproof/engine/stock'

export interface LabOptions {
  /** The project, as a real path. */
  folder: string
  base: string
  head?: string
  command?: string
  runner?: RunnerName
  runnerArgs?: string[]
}

export type Suite = TestRunner & Partial<Driver>

export type Lab = Awaited<ReturnType<typeof openLab>>

export async function openLab({ folder, base, head, command, runner: wanted, runnerArgs = [] }: LabOptions) {
  const root = await repositoryRoot(folder)
  const home = createHome()
  const patch = await readPatch(root, base, head, home.folder)
  const runner = command === undefined ? chooseRunner(folder, wanted, runnerArgs) : undefined
  const scratch = await createScratch(readTree(folder, { include: [root] }))
  applyOverlay(scratch, patch.toHead)
  const place = { scratch, folder, temporary: home.folder }
  const start = (): Suite => (runner ? startDriver(runner, place) : commandRunner(command!, place))
  let current: Suite | undefined
  const waiting: Suite[] = []

  /** Lays out the patched tree with these files put back, and returns a suite that has not run yet. */
  async function switchTo(reverted: PatchFile[]): Promise<Suite> {
    await current?.close()
    await scratch.reset()
    // A new file may have the old name of a renamed one, so what is written comes last.
    const reverts = reverted.flatMap(({ revert }) => [...revert])
    applyOverlay(scratch, new Map([...patch.toHead, ...reverts, ...reverts.filter(([, from]) => from)]))
    current = waiting.shift() ?? start()
    return current
  }

  return {
    patch,
    place,
    hasEngine: runner !== undefined,
    /** The suite of the present state, which is at first the patched one. */
    suite: () => (current ??= start()),
    /** Lets a later state's runner load while this one's tests run. */
    prestart(what: Preload['preload']) {
      waiting.push(start())
      waiting.at(-1)!.preload?.(what)
    },
    switchTo,
    /** A test file, which is the same in every state. */
    read: (file: string) => readFileSync(scratch.pathOf(file), 'utf8'),
    async close() {
      await Promise.all([current, ...waiting].map((suite) => suite?.close()))
      scratch.dispose()
      home.dispose()
    },
  }
}
