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
