import { foldersUpFrom } from '@redproof/base'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { stripVTControlCharacters } from 'node:util'

const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** Gives a function that makes a message fit to be stored: no colours, and paths relative to `root`. */
export function portableText(root: string): (text: string) => string {
  if (path.dirname(root) === root) return stripVTControlCharacters
  const spellings = [pathToFileURL(root).href, root, root.replaceAll(path.sep, '/')].map(escapeRegExp)
  const mention = new RegExp(`(?<![\\w./-])(?:${spellings.join('|')})(?:([\\\\/])|(?![\\w-]|\\.\\w))`, 'g')
  return (text) => stripVTControlCharacters(text).replace(mention, (_, slash) => (slash ? '' : '<root>'))
}

/** Without what a terminal would act on instead of showing. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/(?![\n\t])\p{Cc}/gu, '')
}

/** The folder that code hosts take paths from: the top of the repository, or `root` if it is in none. */
export function checkoutOf(root: string): string {
  return foldersUpFrom(root).find((folder) => existsSync(path.join(folder, '.git'))) ?? root
}
