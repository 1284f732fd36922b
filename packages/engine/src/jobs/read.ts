import { readFileSync } from 'node:fs'
import path from 'node:path'
import type { Declaration, Edit } from '@redproof/sdk/edits/types.ts'
import { messageOf, RedproofError } from '@redproof/sdk/errors.ts'
import { requireLazily } from '@redproof/sdk/host.ts'
import { relativePath } from '@redproof/sdk/paths.ts'
import { type FilePosition, positionAt } from '@redproof/sdk/position.ts'
import { filesNamedBy } from '../command/words.ts'

export interface Job {
  /** An absolute path. */
  file: string
  /** A shell command that exits with 0 for green. */
  guard: string
  /** The existing files that the command names, as absolute paths. */
  scripts: string[]
  mutations: JobMutation[]
}

/** The edits are as the file has them: planning says what is wrong with one. */
export interface JobMutation extends Declaration {
  declaredAt: FilePosition
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Reads a job file, whose paths are relative to `cwd`. Keys that it doesn't know are a team's own notes. */
export function readJob(file: string, cwd: string): Job {
  const absolute = path.resolve(cwd, file)
  const label = relativePath(absolute, cwd)
  const { text, value } = readJson(absolute, label)
  const refusal = (problem: string) => new RedproofError(`${label} is not a job file: ${problem}.`)
  if (!isObject(value)) throw refusal('it must hold one object, with `guard` and `mutations`')
  const { guard, mutations } = value
  if (typeof guard !== 'string' || !guard.trim()) throw refusal('`guard` must be a command, as a string')
  if (!Array.isArray(mutations)) throw refusal('`mutations` must be an array')
  const positions = entryPositions(text, absolute)
  return {
    file: absolute,
    guard,
    scripts: filesNamedBy(guard, cwd),
    mutations: mutations.map((entry: unknown, index) => {
      if (!isObject(entry)) throw refusal(`mutation ${index + 1} must be an object`)
      const edits = (Array.isArray(entry.edits) ? entry.edits : [entry]) as Edit[]
      return { name: (entry.name ?? '') as string, edits, declaredAt: positions[index] ?? startOf(absolute) }
    }),
  }
}

const startOf = (file: string) => ({ file, line: 1, column: 1 })

/** JSON as people write it. The lenient parser is loaded only for a file that needs it. */
export function readJson(file: string, label: string): { text: string; value: unknown } {
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file))
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') throw new RedproofError(`${label} is not UTF-8. Save it as that.`)
    throw new RedproofError(`${label} ${code === 'ENOENT' ? 'does not exist' : `can't be read: ${messageOf(error)}`}.`)
  }
  try {
    return { text, value: JSON.parse(text) }
  } catch {
    const { parse, printParseErrorCode } = requireLazily<typeof import('jsonc-parser')>('jsonc-parser')
    const errors: import('jsonc-parser').ParseError[] = []
    const value: unknown = parse(text, errors, { allowTrailingComma: true })
    if (!errors[0]) return { text, value }
    const { line, column } = positionAt(text, errors[0].offset)
    throw new RedproofError(`${label}:${line}:${column} is not valid JSON (${printParseErrorCode(errors[0].error)}).`)
  }
}

/** Where each object in `mutations` begins, in text that is known to parse. */
function entryPositions(text: string, file: string): FilePosition[] {
  const positions: FilePosition[] = []
  let [depth, line, lineStart, key] = [0, 1, 0, '']
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|\/\/.*|\/\*[^]*?\*\/|[{}[\]\n]/g)) {
    if (token === '{' && depth === 2 && key === '"mutations"') {
      positions.push({ file, line, column: index - lineStart + 1 })
    }
    if (token === '{' || token === '[') depth++
    else if (token === '}' || token === ']') depth--
    else if (depth === 1 && token.startsWith('"')) key = token
    else if (token.includes('\n')) {
      line += token.split('\n').length - 1
      lineStart = index + token.lastIndexOf('\n') + 1
    }
  }
  return positions
}
