import { existsSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import {
  expandGlobs,
  indexLines,
  isDependency,
  isToolFile,
  messageOf,
  type Range,
  RedproofError,
  relativePath,
} from '@redproof/base'
import { isCode } from '@redproof/syntax'
import { readText } from '../plan/declared.ts'

export interface TargetRange extends Range {
  /** Only the node of this type that fills the range is mutated, and not what lies inside it. */
  nodeType?: string
  /** The names of operators, and the replacements, that are left out. */
  spares?: string[]
}

export interface AutoTarget {
  /** An absolute path, with links resolved. */
  file: string
  text: string
  /** None for the whole file. */
  ranges?: TargetRange[]
}

/** Lines count from 1 and include the last. Columns count from 0, as they do in Stryker. */
interface Span {
  from: number
  fromColumn?: number
  to: number
  toColumn?: number
}

const withSpan = /^(.+?):(\d+)(?::(\d+)(?=-))?(?:-(\d+)(?::(\d+))?)?$/

/** The files of `<glob>[:<from>-<to>]` patterns, sorted. `!<glob>` leaves files out, wherever it is in the list. */
export function resolveAutoTargets(globs: readonly string[], folder: string): AutoTarget[] {
  const patterns = globs.map((glob) => parsePattern(glob, folder))
  const excluded = new Set(patterns.filter(({ isNegated }) => isNegated).flatMap(({ files }) => files))
  const targets = new Map<string, AutoTarget>()
  for (const { pattern, files, span } of patterns.filter(({ isNegated }) => !isNegated)) {
    if (files.length === 0) {
      throw new RedproofError(
        'no-match',
        `"${pattern}" matches no JavaScript, TypeScript, Vue or Svelte file in ${folder} ` +
          '(node_modules and .d.ts files are never mutated).',
      )
    }
    for (const file of files.filter((candidate) => !excluded.has(candidate))) {
      const { text, ranges } = targets.get(file) ?? { text: read(file, folder), ranges: [] }
      const range = span && rangeOf(span, text)
      if (range && range.start >= text.length && files.length === 1) {
        throw new RedproofError('usage', `"${pattern}" begins after the last line of ${relativePath(file, folder)}.`)
      }
      targets.set(file, range && ranges ? { file, text, ranges: [...ranges, range] } : { file, text })
    }
  }
  if (targets.size === 0) {
    throw new RedproofError('no-match', `No file is left to mutate by ${globs.map((glob) => `"${glob}"`).join(', ')}.`)
  }
  return [...targets.keys()].sort().map((file) => targets.get(file)!)
}

function parsePattern(pattern: string, folder: string) {
  const exists = (file: string) => existsSync(path.resolve(folder, file))
  const isNegated = pattern.startsWith('!') && !pattern.startsWith('!(') && !exists(pattern)
  const positive = isNegated ? pattern.slice(1) : pattern
  const [, glob = positive, ...numbers] = (exists(positive) ? undefined : withSpan.exec(positive)) ?? []
  const [from, fromColumn, to = from, toColumn] = numbers.map((digits) => (digits ? Number(digits) : undefined))
  const span = from === undefined || to === undefined ? undefined : { from, fromColumn, to, toColumn }
  if (span && isNegated)
    throw new RedproofError('usage', `"${pattern}" can't have lines: a "!" leaves out whole files.`)
  if (span && (span.from < 1 || span.to < span.from)) {
    throw new RedproofError(
      'usage',
      `"${pattern}" has no lines. They count from 1, and the first comes first, as in a.ts:10-20.`,
    )
  }
  return { pattern, isNegated, span, files: filesOf(glob, folder) }
}

/** As much of the pattern as exists is a plain path, so that `app/[id]/(shop)` needs no escapes. */
function filesOf(glob: string, folder: string): string[] {
  const segments = (path.sep === '\\' ? glob.replaceAll('\\', '/') : glob).split('/')
  const baseOf = (count: number) => path.resolve(folder, segments.slice(0, count).join('/'))
  let literal = segments.length
  while (literal > 0 && !existsSync(baseOf(literal))) literal--
  const [base, rest] = [baseOf(literal), segments.slice(literal).join('/')]
  const found = statSync(base).isDirectory() ? expandGlobs([rest || '**'], base) : rest ? [] : [base]
  return found
    .filter((file) => isCode(file) && !/\.d\.[cm]?ts$/i.test(file) && !isToolFile(file, base, rest))
    .map((file) => realpathSync.native(file))
    .filter((file) => !isDependency(`/${relativePath(file, folder)}`))
}

function rangeOf({ from, fromColumn = 0, to, toColumn }: Span, text: string): Range {
  const { starts } = indexLines(text)
  const lineStart = (line: number) => starts[line - 1] ?? text.length
  const lineEnd = (line: number) => (starts[line] ?? text.length + 1) - 1
  return { start: lineStart(from) + fromColumn, end: Math.min(lineEnd(to), lineStart(to) + (toColumn ?? Infinity)) }
}

function read(file: string, folder: string): string {
  try {
    return readText(file)
  } catch (cause) {
    throw new RedproofError('unreadable', `${relativePath(file, folder)} can't be mutated: ${messageOf(cause)}.`, {
      cause,
    })
  }
}
