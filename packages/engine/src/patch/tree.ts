// The one scratch tree in which each state of a patch is laid out in turn, and the processes that run in it.
import { readFileSync } from 'node:fs'
import { type RunnerName } from '@redproof/base'
import { repositoryRoot } from '@redproof/base/git'
import { createHome } from '../scratch/home.ts'
import { createScratch } from '../scratch/scratch.ts'
import { readTree } from '../scratch/tree.ts'
import { chooseRunner } from '../stock/choose.ts'
import { commandRunner } from '../stock/command.ts'
import { startDriver } from '../stock/driver.ts'
import type { Driver, Preload, TestRunner } from '../stock/types.ts'
import { applyOverlay, type PatchFile, readPatch } from './patch.ts'

export interface TreeOptions {
  /** The project, as a real path. */
  folder: string
  base: string
  head?: string
  command?: string
  runner?: RunnerName
  runnerArgs?: string[]
}

export type StateRunner = TestRunner & Partial<Driver>

export type PatchTree = Awaited<ReturnType<typeof openPatchTree>>

export async function openPatchTree({ folder, base, head, command, runner: wanted, runnerArgs = [] }: TreeOptions) {
  const root = await repositoryRoot(folder)
  const home = createHome()
  const patch = await readPatch(root, base, head, home.folder)
  const choice = command === undefined ? chooseRunner(folder, wanted, runnerArgs) : undefined
  const scratch = await createScratch(readTree(folder, { include: [root] }))
  applyOverlay(scratch, patch.toHead)
  const copy = { scratch, folder, temporary: home.folder }
  const start = (): StateRunner => (choice ? startDriver(choice, copy) : commandRunner(command!, copy))
  let current: StateRunner | undefined
  const waiting: StateRunner[] = []

  /** Lays out the patched tree with these files put back, and returns a runner that has not run yet. */
  async function switchTo(reverted: PatchFile[]): Promise<StateRunner> {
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
    copy,
    hasEngine: choice !== undefined,
    /** The runner of the present state, which is at first the patched one. */
    runner: () => (current ??= start()),
    /** Lets a later state's runner load while this one's tests run. */
    prestart(what: Preload['preload']) {
      waiting.push(start())
      waiting.at(-1)!.preload?.(what)
    },
    switchTo,
    /** A test file, which is the same in every state. */
    read: (file: string) => readFileSync(scratch.pathOf(file), 'utf8'),
    async close() {
      await Promise.all([current, ...waiting].map((runner) => runner?.close()))
      scratch.dispose()
      home.dispose()
    },
  }
}
