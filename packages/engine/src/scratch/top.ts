import { existsSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import path from 'node:path'
import { isInside } from '@redproof/sdk/paths.ts'

const manifests = ['package.json', 'pnpm-workspace.yaml', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'go.work']

/** The folder and those above it, nearest first. */
export function upFrom(folder: string): string[] {
  return path.dirname(folder) === folder ? [folder] : [folder, ...upFrom(path.dirname(folder))]
}

/** The repository that `folder` is in. Without one, the outermost project. */
export function projectTop(folder: string): string {
  const isTooWide = (each: string) => isInside(homedir(), each) || isInside(tmpdir(), each)
  const candidates = upFrom(folder).filter((each) => !isTooWide(each))
  const has = (each: string, name: string) => existsSync(path.join(each, name))
  return (
    candidates.find((each) => has(each, '.git')) ??
    candidates.findLast((each) => manifests.some((name) => has(each, name))) ??
    folder
  )
}
