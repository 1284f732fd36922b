// The files in which a change to an inferred type is likely to show.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import type * as t from '@babel/types'
import { escapeRegExp, expandGlobs, memoize, type Range } from '@redproof/base'
import { isFunction, nameOf, type Node } from '@redproof/syntax'
import { nodesAround } from '../instrument/tree.ts'

const mostUsers = 8

/** The name by which other files would use the declaration that holds a mutant. */
function exportedName(tree: t.File, file: string, range: Range): string | undefined {
  const nodes = nodesAround(tree, range)
  const outside = nodes.slice(Math.max(0, nodes.findLastIndex(isFunction)))
  const idOf = (node: Node) => ('id' in node && node.id?.type === 'Identifier' ? node.id.name : undefined)
  const isMethod = (node: Node) => /^Class(Method|Property)$/.test(node.type) && nameOf(node) !== 'constructor'
  const own = outside.map((node) => (isMethod(node) ? nameOf(node) : idOf(node))).find(Boolean)
  return own ?? (nodes.at(-2)?.type === 'ExportDefaultDeclaration' ? path.parse(file).name : undefined)
}

/** Gives a function for the nearest other source files that mention what a mutant changes. */
export function createUserFinder(root: string) {
  const sources = memoize(() =>
    expandGlobs(['**/*.{ts,tsx,mts,cts}', '!**/*.{d,test,spec}.*'], root, { dot: false }).map((file) => ({
      file,
      text: readFileSync(file, 'utf8'),
    })),
  )
  const mentioning = memoize((name: string) => {
    const word = new RegExp(`(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`)
    return sources('').flatMap(({ file, text }) => (word.test(text) ? { file, size: text.length } : []))
  })
  return (tree: t.File, file: string, range: Range): string[] => {
    const name = exportedName(tree, file, range)
    const distance = (other: string) => path.relative(file, other).split(path.sep).length
    const users = name ? mentioning(name).filter((other) => other.file !== file) : []
    const nearest = users.sort((a, b) => distance(a.file) - distance(b.file)).slice(0, mostUsers)
    // The first error settles it, and a small file is soonest checked.
    return nearest.sort((a, b) => a.size - b.size).map((user) => user.file)
  }
}
