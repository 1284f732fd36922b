import { mkdtempSync, realpathSync } from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import path from 'node:path'
import { attempt, listFolder } from '@redproof/base'
import { isAlive, killCommandsOf, onExit } from '@redproof/base/process'
import { removeAll, removeIfAble } from './entries.ts'

const homeName = /^redproof-scratch-(\w*)-(\d+)-\w+$/

/** Containers may share a temporary folder, but not their process ids. */
const host = hostname().replace(/\W/g, '').slice(-12)

export const isScratchHome = (name: string) => homeName.test(name) || /^redproof-packages-\d+$/.test(name)

/** A private temporary folder that is gone when this process ends. */
export function createHome(place = tmpdir()): { folder: string; dispose(): void } {
  const parent = realpathSync.native(place)
  sweep(parent)
  const folder = mkdtempSync(path.join(parent, `redproof-scratch-${host}-${process.pid}-`))
  const withdraw = onExit(() => removeIfAble(folder, 3))
  return {
    folder,
    dispose() {
      withdraw()
      removeIfAble(folder, 3)
    },
  }
}

/** Removes what runs that were killed outright have left. */
export function sweep(parent: string): void {
  for (const { name } of listFolder(parent)) {
    const [, itsHost, pid] = homeName.exec(name) ?? []
    if (itsHost !== host || isAlive(Number(pid))) continue
    killCommandsOf(Number(pid))
    // It may be another user's, or another run may be sweeping it.
    attempt(() => removeAll(path.join(parent, name)))
  }
}
