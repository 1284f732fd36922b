// A shell's redirections, and scripts in other languages, can't be stopped. But the files that an edit newly names can
// be put back.
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { isFile, isInside } from '@redproof/base'
import { from, locate } from './disk.ts'

const mostBytes = 16 * 2 ** 20
const separators = /[\s'"`=<>|;&(),:]+/
const home = /^(~|\$HOME|\$\{HOME\})(?=\/)/

const hasSlash = (text: string) => text.includes('/')

function pathsIn(text: string): Set<string> {
  const lines = text.split('\n').filter(hasSlash)
  return new Set(lines.flatMap((line) => line.split(separators)).filter(hasSlash))
}

/** The existing files outside `free` that `edited` names and `original` doesn't, seen from any of `folders`. */
export function newlyNamed(original: string, edited: string, folders: string[], free: string[]): string[] {
  const known = pathsIn(original)
  const words = [...pathsIn(edited)].filter((word) => !known.has(word)).map((word) => word.replace(home, homedir))
  // What follows a variable is most often relative to the project or to the script.
  const files = words.flatMap((word) =>
    folders.map((folder) => from(folder, word.replace(/^\$\{?\w+\}?\/|^\/(?=\.\.)/, ''))),
  )
  return files
    .filter((file) => isFile(file) && statSync(file).size <= mostBytes)
    .map((file) => locate(file, true))
    .filter((file) => !/^\/(proc|sys)\//.test(file) && !free.some((folder) => isInside(file, folder)))
}

/** Returns a function that puts back those that have changed, and names them as blocked attempts. */
export function keepFiles(files: string[]): () => string[] {
  const kept = [...new Set(files)].flatMap((file) => {
    try {
      return [{ file, bytes: readFileSync(file), mode: statSync(file).mode }]
    } catch {
      return [] // What we can't read, the trial can hardly write.
    }
  })
  return () =>
    kept.flatMap(({ file, bytes, mode }) => {
      if (isFile(file) && readFileSync(file).equals(bytes)) return []
      writeFileSync(file, bytes, { mode })
      return [`overwrite ${file}`]
    })
}
