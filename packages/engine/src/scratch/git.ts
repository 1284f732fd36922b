import { existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { listFolder } from '@redproof/base'
import { type Entry, type Folder, newFolder } from './entries.ts'

const leftOut = new Set(['objects', 'worktrees', 'modules', 'lfs', 'commondir', 'gitdir', 'locked', 'index.lock'])

// A copy keeps each file's size and mtime, so with these settings the index stays valid in it.
const settings = '\n[core]\n\tbare = false\n\tcheckStat = minimal\n\ttrustctime = false\n\tfsmonitor = false\n'
const noMaintenance = '[gc]\n\tauto = 0\n[maintenance]\n\tauto = false\n'

/**
 * A repository of the copy's own, in place of a `.git` folder or of the `.git` file of a worktree or submodule.
 * It borrows the user's objects and has its own index and refs, so no git command in a copy changes the user's.
 */
export function planGitFolder(dotGit: string, plan: (file: string) => Entry | undefined): Folder | undefined {
  const stats = statSync(dotGit, { throwIfNoEntry: false })
  if (!stats) return undefined
  const own = stats.isDirectory() ? dotGit : pointedTo(dotGit)
  const common = existsSync(path.join(own, 'commondir')) ? pointedTo(path.join(own, 'commondir')) : own
  const folder = newFolder()
  for (const source of new Set([common, own])) {
    for (const { name } of listFolder(source)) {
      const isShared = source !== common && (name === 'refs' || name === 'logs')
      const entry = leftOut.has(name) || isShared ? undefined : plan(path.join(source, name))
      if (entry) folder.children.set(name, entry)
    }
  }
  for (const name of ['config', 'config.worktree']) {
    const config = folder.children.get(name)
    if (config?.kind !== 'file') continue
    config.rewrite = (text) => text.replace(/^\s*worktree\s*=.*$/gim, '') + settings + noMaintenance
  }
  const alternates: Entry = { kind: 'file', rewrite: () => `${path.join(common, 'objects')}\n` }
  folder.children.set('objects', holding('info', holding('alternates', alternates)))
  return folder
}

function holding(name: string, entry: Entry): Folder {
  return { kind: 'folder', children: new Map([[name, entry]]) }
}

function pointedTo(pointer: string): string {
  const target = readFileSync(pointer, 'utf8').replace(/^gitdir:/, '')
  return path.resolve(path.dirname(pointer), target.trim())
}
