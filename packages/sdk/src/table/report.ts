import { inspect } from 'node:util'
import { isMatcher, tagOf } from './difference.ts'
import type { Outcome } from './outcome.ts'

const widestCell = 70
const mostNamed = 10

export interface FailedRow {
  /** How the message's first line names it. */
  name: string
  cells: string[]
  outcome: Outcome
}

/** On one line, and whole up to a generous length. */
export function show(value: unknown): string {
  if (isMatcher(value)) return showMatcher(value)
  if (typeof value === 'function') return value.name || 'a function'
  if (tagOf(value) === 'Error') return String(value).replaceAll('\n', '\\n')
  const options = { depth: 4, breakLength: Infinity, compact: true, maxArrayLength: 20, maxStringLength: 500 }
  return inspect(value, options).replace(/\s*\n\s*/g, ' ')
}

function showMatcher(matcher: object): string {
  const { sample, inverse } = matcher as { sample?: unknown; inverse?: boolean }
  return `${inverse ? 'not ' : ''}${matcher.constructor.name}(${sample === undefined ? '' : show(sample)})`
}

export const fits = (text: string) => text.length <= widestCell
export const cut = (text: string) => (fits(text) ? text : `${text.slice(0, widestCell - 1)}…`)
export const showOutcome = ({ threw, value }: Outcome) => `${threw ? 'threw' : 'returned'} ${show(value)}`

/** The first line names the rows, because a mutation's report keeps only the start of a message. */
export function failure(
  caller: (...args: never[]) => unknown,
  summary: string,
  headings: string[],
  rows: FailedRow[],
): Error {
  const names = rows.slice(0, mostNamed).map(({ name }) => name)
  if (rows.length > mostNamed) names.push(`and ${rows.length - mostNamed} more`)
  const lines = [headings, ...rows.map(({ cells }) => cells)]
  const widths = headings.map((_, column) =>
    lines.reduce((widest, cells) => Math.min(widestCell, Math.max(widest, cells[column]!.length)), 0),
  )
  const text = lines.map((cells) => `  ${cells.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')}`.trimEnd())
  const thrown = rows.find(({ outcome }) => outcome.threw)?.outcome
  const error = new Error(`${summary}: ${names.join(', ')}\n\n${text.join('\n')}\n`, thrown && { cause: thrown.value })
  error.name = 'AssertionError'
  Error.captureStackTrace(error, caller)
  return error
}
