import { escapeRegExp, foldersUpFrom, slashed } from '@redproof/base'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { stripVTControlCharacters } from 'node:util'

/** Gives a function that makes a message fit to be stored: no colours, and paths relative to `root`. */
export function portableText(root: string): (text: string) => string {
  if (path.dirname(root) === root) return stripVTControlCharacters
  const spellings = [pathToFileURL(root).href, root, slashed(root)].map(escapeRegExp)
  const mention = new RegExp(`(?<![\\w./-])(?:${spellings.join('|')})(?:([\\\\/])|(?![\\w-]|\\.\\w))`, 'g')
  return (text) => stripVTControlCharacters(text).replace(mention, (_, slash) => (slash ? '' : '<root>'))
}

/**
 * Without what a terminal or a CI log would act on instead of showing. GitHub Actions takes a line that starts with
 * `::` for a command, and so does it with `##[` anywhere in a line.
 */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/(?![\n\t])\p{Cc}/gu, '')
    .replace(/^([^\S\n]*)::/gm, '$1\\::')
    .replace(/##(?=(?:vso)?\[)/g, '##\\')
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

/** The folder that code hosts take paths from: the top of the repository, or `root` if it is in none. */
export function checkoutOf(root: string): string {
  return foldersUpFrom(root).find((folder) => existsSync(path.join(folder, '.git'))) ?? root
}
