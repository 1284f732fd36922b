import { foldersUpFrom, isInside } from '@redproof/base'
import { existsSync, realpathSync, statSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import path from 'node:path'
import { areCheapToCopy } from './entries.ts'

const manifests = ['package.json', 'pnpm-workspace.yaml', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'go.work']

export const isTooWide = (folder: string) =>
  isInside(homedir(), folder) || isInside(realpathSync.native(tmpdir()), folder)

/** The repository that `folder` is in. Without one, the outermost project. */
export function projectTop(folder: string): string {
  const candidates = foldersUpFrom(folder).filter((each) => !isTooWide(each))
  const has = (each: string, name: string) => existsSync(path.join(each, name))
  return (
    candidates.find((each) => has(each, '.git')) ??
    candidates.findLast((each) => manifests.some((name) => has(each, name))) ??
    folder
  )
}

/** What to copy for a file outside the project. Its neighbours must come along, or they would load the original. */
export function surroundingsOf(file: string, project: string): string {
  const common = foldersUpFrom(file).find((folder) => isInside(project, folder))
  if (common && !isTooWide(common) && areCheapToCopy([common])) return common
  const folder = statSync(file).isDirectory() ? file : path.dirname(file)
  return isTooWide(folder) ? file : projectTop(folder)
}

/** What to copy for a linked package: the whole install that it is a part of, or else its own folder. */
export function packageTop(file: string): string | undefined {
  const install = foldersUpFrom(file).findLast((folder) => path.basename(folder) === 'node_modules')
  return install ?? (existsSync(path.join(file, 'package.json')) && !isTooWide(file) ? file : undefined)
}
