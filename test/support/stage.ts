import { cpSync, existsSync, rmSync } from 'node:fs'
import path from 'node:path'

export const repository = path.join(import.meta.dirname, '../..')

/** Runners treat a package inside node_modules differently from a linked one, so fixtures get such a copy. */
export const stagedPackage = path.join(repository, 'node_modules/.stage/node_modules/redproof')

export default function stage() {
  rmSync(stagedPackage, { recursive: true, force: true })
  for (const name of ['package.json', 'bin', 'dist', 'schemas', 'jest-preset.cjs']) {
    const from = path.join(repository, name)
    if (existsSync(from)) cpSync(from, path.join(stagedPackage, name), { recursive: true })
  }
}
