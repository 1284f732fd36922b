import { applySplices, isComponent } from '@redproof/syntax'
import type { Range } from '@redproof/base'
import { runtimeName } from './runtime-name.ts'

/** Text to put around a range. It has no line break, so stack traces keep their lines. */
export interface Wrap extends Range {
  before: string
  after: string
}

export function around(node: { start?: number | null; end?: number | null }, before: string, after = ''): Wrap {
  return { start: node.start!, end: node.end!, before, after }
}

export function at(offset: number, text: string): Wrap {
  return { start: offset, end: offset, before: text, after: '' }
}

/** Wraps nest as their ranges do. Of two with the same range, the earlier is the outer. */
export function applyWraps(text: string, wraps: readonly Wrap[]): string {
  const width = ({ start, end }: Range) => (start === end ? Infinity : end - start)
  const outerFirst = wraps.toSorted((a, b) => (width(a) === width(b) ? 0 : width(b) > width(a) ? 1 : -1))
  const closings = outerFirst.toReversed().map(({ end, after }) => ({ start: end, end, text: after }))
  const openings = outerFirst.map(({ start, before }) => ({ start, end: start, text: before }))
  return applySplices(text, [...closings, ...openings])
}

/** An expression for the runtime that a type checker, as in ts-jest, accepts too. */
export function runtimeIn(text: string, file: string): string {
  const isTyped = isComponent(file) ? /<script[^>]*\blang=["']?ts/.test(text) : /\.[cm]?tsx?$/i.test(file)
  return `${isTyped ? '(globalThis as any)' : 'globalThis'}.${runtimeName}`
}
