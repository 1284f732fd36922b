import { applySplices } from '@redproof/syntax'
import { RedproofError } from '@redproof/base'
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser'
import { lineBreakOf } from './lines.ts'
import { appendItem, indentUnit } from './syntax.ts'

const rangeOf = ({ offset, length }: Node) => ({ start: offset, end: offset + length })

function nodeAt(text: string, keys: string[]): Node | undefined {
  const tree = parseTree(text.replace(/^\uFEFF/, ' '))
  return tree && findNodeAtLocation(tree, keys)
}

/** Sets one value and leaves every other byte as it is. The library's `modify` would lay out its neighbours anew. */
export function setJson(text: string, keys: string[], value: unknown): string {
  const existing = nodeAt(text, keys)
  if (existing) return applySplices(text, [{ ...rangeOf(existing), text: JSON.stringify(value) }])
  const [parentKeys, key] = [keys.slice(0, -1), keys.at(-1)!]
  const parent = nodeAt(text, parentKeys)
  if (!parent && parentKeys.length > 0) return setJson(text, parentKeys, { [key]: value })
  if (parent?.type !== 'object')
    throw new RedproofError('needs-hand-edit', `\`${parentKeys.join('.') || 'its content'}\` is not an object`)
  const last = parent.children!.at(-1)
  const unit = text.trim().includes('\n') ? indentUnit(text) : ''
  const json = JSON.stringify(value, null, unit).replaceAll('\n', lineBreakOf(text) + unit.repeat(keys.length))
  return applySplices(text, appendItem(text, rangeOf(parent), last && rangeOf(last), `${JSON.stringify(key)}: ${json}`))
}

/** Takes a key out of the top object. Gives the text without it, and its value as it was written. */
export function takeJson(text: string, key: string): { rest: string; taken: string } {
  const value = nodeAt(text, [key])!
  const siblings = value.parent!.parent!.children!
  const at = siblings.indexOf(value.parent!)
  const [previous, own, next] = [at - 1, at, at + 1].map((index) => siblings[index] && rangeOf(siblings[index]))
  const removed = previous
    ? { start: previous.end, end: own!.end }
    : { start: own!.start, end: next?.start ?? own!.end }
  const taken = text.slice(value.offset, own!.end).replaceAll(`\n${indentUnit(text)}`, '\n')
  return { rest: applySplices(text, [{ ...removed, text: '' }]), taken }
}
