import { copyFileSync, lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { mutatedText } from '@redproof/engine'
import type { GateChange } from './plan.ts'

/** Writes the target's files as each survivor had them, to `reports/redproof/survivors/<id>/`. Returns that folder. */
export function keepSurvivors(
  survivors: readonly GateChange[],
  target: string,
  files: readonly string[],
  root: string,
) {
  const folder = path.join(root, 'reports', 'redproof', 'survivors')
  rmSync(folder, { recursive: true, force: true })
  const plainFiles = files.filter((file) => lstatSync(file).isFile())
  for (const { file: damaged, mutation } of survivors) {
    for (const file of plainFiles) {
      const copy = path.join(folder, mutation.id, path.relative(target, file) || path.basename(file))
      mkdirSync(path.dirname(copy), { recursive: true })
      if (file !== damaged) copyFileSync(file, copy)
      else if (mutation.operator !== 'drop-file') writeFileSync(copy, mutatedText(mutation.changes[0]!))
    }
  }
  return folder
}
