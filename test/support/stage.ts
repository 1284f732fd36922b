import { cpSync, existsSync, rmSync } from 'node:fs'
import path from 'node:path'
import { windowsHome, windowsInstall, windowsNode } from './wine.ts'

export const repository = path.join(import.meta.dirname, '../..')

/** Runners treat a package inside node_modules differently from a linked one, so fixtures get such a copy. */
export const stagedPackage = path.join(repository, 'node_modules/.stage/node_modules/redproof')

export default function stage() {
  rmSync(stagedPackage, { recursive: true, force: true })
  for (const name of ['package.json', 'bin', 'dist', 'schemas', 'jest-preset.cjs']) {
    const from = path.join(repository, name)
    if (existsSync(from)) cpSync(from, path.join(stagedPackage, name), { recursive: true })
  }
  if (!windowsNode) return undefined
  const remove = () => rmSync(windowsHome, { recursive: true, force: true })
  remove()
  cpSync(path.join(windowsInstall, 'node_modules'), path.join(windowsHome, 'node_modules'), { recursive: true })
  cpSync(stagedPackage, path.join(windowsHome, 'node_modules/redproof'), { recursive: true })
  return remove
}
