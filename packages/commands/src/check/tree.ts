import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { trackedFiles, untrackedFiles } from '@redproof/base/git'
import { foldersUpFrom, isFile, listFolder } from '@redproof/base'
import type { Memo } from './memo.ts'

export interface Repository {
  top: string
  tracked: Set<string>
}

export interface Tree {
  /** The project's files, ignored ones too, but not those of dependencies, build output or nested repositories. */
  files: string[]
  repository?: Repository
}

const outputName = /^(\..*|dist|build|out|coverage|target|vendor|venv|__pycache__|storybook-static)$/

export async function readTree(root: string, memo: Memo): Promise<Tree> {
  const repository = await readRepository(root, memo)
  const trackedFolders = new Set<string>()
  for (const file of repository?.tracked ?? []) {
    for (let at = path.dirname(file); !trackedFolders.has(at); at = path.dirname(at)) trackedFolders.add(at)
  }
  const files: string[] = []
  const unsure: string[] = []

  function walk(folder: string): void {
    const entries = listFolder(folder)
    if (folder !== root && entries.some(({ name }) => name === '.git')) return
    for (const entry of entries) {
      const file = `${folder}${path.sep}${entry.name}`
      if (entry.name === 'node_modules' || entry.name === '.git') continue
      if (entry.isFile() || (entry.isSymbolicLink() && isFile(file))) files.push(file)
      else if (!entry.isDirectory()) continue
      else if (outputName.test(entry.name) && !trackedFolders.has(file)) unsure.push(file)
      else walk(file)
    }
  }

  walk(root)
  if (repository && unsure.length > 0) {
    // A folder that is named like output and that git doesn't ignore is new source.
    const unignored = await untrackedFiles(repository.top)
    for (const folder of unsure) if (unignored.some((file) => file.startsWith(folder + path.sep))) walk(folder)
  }
  return { files: files.sort(), repository }
}

async function readRepository(root: string, memo: Memo): Promise<Repository | undefined> {
  const top = foldersUpFrom(root).find((folder) => existsSync(path.join(folder, '.git')))
  if (!top) return undefined
  const dotGit = path.join(top, '.git')
  const gitFolder = isFile(dotGit)
    ? path.resolve(top, readFileSync(dotGit, 'utf8').slice('gitdir:'.length).trim())
    : dotGit
  // In a hook, git names the index of the commit that is being made, and takes the hook's folder for the top.
  const tracked = await memo.rememberAsync('tracked', async (use) => {
    use('$GIT_INDEX_FILE', path.resolve(top, process.env.GIT_INDEX_FILE ?? path.join(gitFolder, 'index')))
    return trackedFiles(top)
  })
  return { top, tracked: new Set(tracked) }
}
