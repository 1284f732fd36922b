import path from 'node:path'
import {
  type Declaration,
  type Edit,
  type FilePosition,
  indexLines,
  readJson,
  RedproofError,
  relativePath,
  requireLazily,
} from '@redproof/base'
import { filesNamedBy } from '@redproof/base/process'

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
  const refusal = (problem: string) => new RedproofError('bad-file', `${label} is not a job file: ${problem}.`)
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

/** Where each object in `mutations` begins, in text that is known to parse. */
function entryPositions(text: string, file: string): FilePosition[] {
  const { findNodeAtLocation, parseTree } = requireLazily<typeof import('jsonc-parser')>('jsonc-parser')
  const { positionAt } = indexLines(text)
  const entries = findNodeAtLocation(parseTree(text)!, ['mutations'])?.children ?? []
  return entries.map(({ offset }) => ({ file, ...positionAt(offset) }))
}
