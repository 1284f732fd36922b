// A recursive listing rests on every folder below its start: a file that appears in any of them changes it.
import fs from 'node:fs'
import path from 'node:path'

const { readdirSync } = fs

/** The folder and all below it, but for installed packages and git's own. */
export function foldersFrom(start: string): string[] {
  const folders = [start]
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.isDirectory() && !/^(node_modules|\.git)$/.test(entry.name))
          folders.push(path.join(folder, entry.name))
      }
    } catch {
      // It is missing, which is what has to stay the same.
    }
  }
  return folders
}

/** The folder in which a search for this glob starts. */
export function startOfGlob(pattern: string, cwd: string): string {
  const parts = pattern.split('/').slice(0, -1)
  const wild = parts.findIndex((part) => /[*?[{(]/.test(part))
  return path.resolve(
    cwd,
    parts
      .slice(0, wild === -1 ? undefined : wild)
      .map((part) => `${part}/`)
      .join(''),
  )
}
