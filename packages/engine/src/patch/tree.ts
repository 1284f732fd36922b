// Lays out each state of a patch in turn in its one scratch copy, and holds the processes that run there.
import { readFileSync, rmSync } from 'node:fs'
import path from 'node:path'
import { isFile, type RunnerName } from '@redproof/base'
import { chooseRunner } from '../stock/choose.ts'
import { commandRunner } from '../stock/command.ts'
import { startDriver } from '../stock/driver.ts'
import type { Driver, Preload, TestRunner } from '../stock/types.ts'
import type { PatchCopy } from './copy.ts'
import { confineRunners } from './confined.ts'
import { applyOverlay, type Overlay } from './patch.ts'

export interface TreeOptions {
  /** The project, as a real path. */
  folder: string
  command?: string
  runner?: RunnerName
  runnerArgs?: string[]
}

export type StateRunner = TestRunner & Partial<Driver>

export type PatchTree = ReturnType<typeof openPatchTree>

export function openPatchTree({ patch, scratch, temporary }: PatchCopy, options: TreeOptions) {
  const { folder, command, runnerArgs = [] } = options
  const copy = { scratch, folder, temporary }
  const name = command === undefined ? chooseRunner(folder, options.runner, runnerArgs).name : undefined
  // The `test` script, which may name a config and variables, is that of the state.
  const choose = () => name && chooseRunner(scratch.pathOf(folder), name, runnerArgs)
  applyOverlay(scratch, patch.toHead)
  const patched = choose()
  const confined = confineRunners(copy, !name)
  const start = (choice = patched) =>
    confined<StateRunner>((own) => (choice ? startDriver(choice, own) : commandRunner(command!, own)))
  let current: StateRunner | undefined
  const waiting: StateRunner[] = []
  let [compilers, compiledWith]: [string[], string] = [[], '']

  return {
    patch,
    copy,
    /** Absent for a plain command. */
    runnerName: name,
    /** The runner of the present state, which is at first the patched one. */
    runner: () => (current ??= start()),
    /** Lets a later state's runner load while this one's tests run. */
    prestart(what: Preload['preload']) {
      waiting.push(start())
      waiting.at(-1)!.preload?.(what)
    },
    /** Jest's cache of compiled code doesn't notice an edit of a plugin, so it is emptied when one of these changes. */
    compilesWith: (files: string[]) => void (compilers = files),
    /** Lays these over the patched tree, and returns a runner that has not run yet. */
    async switchTo(...overlays: Overlay[]): Promise<StateRunner> {
      await current?.close()
      await scratch.reset()
      applyOverlay(scratch, new Map([patch.toHead, ...overlays].flatMap((overlay) => [...overlay])))
      const replaced = compilers.filter((file) => overlays.some((overlay) => overlay.has(file))).join()
      if (replaced !== compiledWith) rmSync(path.join(temporary, 'cache'), { recursive: true, force: true })
      compiledWith = replaced
      const choice = choose()
      current = (JSON.stringify(choice) === JSON.stringify(patched) && waiting.shift()) || start(choice)
      return current
    },
    /** A file of the present state. Empty if there is none. */
    read: (file: string) => (isFile(scratch.pathOf(file)) ? readFileSync(scratch.pathOf(file), 'utf8') : ''),
    close: () => Promise.all([current, ...waiting].map((runner) => runner?.close())),
  }
}
