import { readFileSync, realpathSync } from 'node:fs'
import { analysis } from '@redproof/sdk/runner'
import { locateTextEdit } from '@redproof/syntax'
import {
  type AssertionSettings,
  type Host,
  type Declaration,
  type Edit,
  type FilePosition,
  isRedproofError,
  messageOf,
  positionAt,
  RedproofError,
  relativePath,
  resolveFile,
} from '@redproof/base'
import { type FileChange, mutatedText, type Mutation, stableId } from '../mutation.ts'

const largestFile = 64 * 2 ** 20
const mostSites = 10_000

export interface PlanContext {
  /** What the edits' paths are relative to. */
  root: string
  mode: 'declared' | 'script'
  assertionSettings: AssertionSettings
  aliases?: Host['aliases']
  /** The original text of each file, so that a run reads it once. */
  texts: Map<string, string>
}

/**
 * Finds the places of a declaration's edits. A builder with several sites gives one mutation per site.
 * `owner` tells equal declarations of different tests apart, in their ids.
 */
export function planDeclaration(
  { name, edits }: Declaration,
  owner: string,
  declaredAt: FilePosition | undefined,
  context: PlanContext,
): Mutation[] {
  const base = { mode: context.mode, name: String(name), declaredAt }
  const seen: FileChange[] = []
  try {
    if (typeof name !== 'string' || !name.trim())
      throw new RedproofError('bad-edit', 'A mutation needs a name: how is a user harmed?')
    if (edits.length === 0) throw new RedproofError('bad-edit', 'It has no edit, so nothing changes.')
    const sites = combinations(edits.map((edit) => alternativesOf(edit, context, seen))).map(mergeByFile)
    const isOneFile = sites.every(([change]) => change!.file === sites[0]![0]!.file)
    const placeOf = (changes: FileChange[]) =>
      `${isOneFile ? 'line ' : `${relativePath(changes[0]!.file, context.root)}:`}${firstLine(changes)}`
    return sites.map((changes, index) => ({
      ...base,
      id: stableId(owner, name, index),
      name: sites.length > 1 ? `${name} (site ${index + 1} of ${sites.length}, ${placeOf(changes)})` : name,
      changes,
    }))
  } catch (error) {
    if (!isRedproofError(error)) throw error
    return [
      {
        ...base,
        id: stableId(owner, name, 0),
        changes: seen.slice(-1),
        invalid: error.message,
        invalidCode: error.code,
      },
    ]
  }
}

function alternativesOf(edit: Edit, context: PlanContext, seen: FileChange[]): FileChange[][] {
  const isBuilt = typeof edit === 'object' && edit !== null && 'builder' in edit
  const reference: unknown = isBuilt ? [edit.scope].flat()[0]?.file : edit?.file
  if (typeof reference !== 'string' && !(reference instanceof URL)) {
    throw new RedproofError(
      'bad-edit',
      'An edit is `{ file, from, to }` or `{ file, remove }`, or comes from a builder.',
    )
  }
  const unchanged = { ...readOriginal(reference, context), splices: [] }
  seen.push(unchanged)
  const { file, original } = unchanged
  if (isBuilt) {
    const project = analysis().openProject((path) => readOriginal(path, context).original, context.aliases)
    const sites = analysis().buildEdit(edit, project, context.assertionSettings)
    return sites.map((edits) => edits.map((one) => ({ ...one, ...readOriginal(one.file, context) })))
  }

  const scope = typeof edit.in === 'string' ? { file, steps: [{ fn: edit.in }] } : edit.in
  if (scope && readOriginal(scope.file, context).file !== file) {
    throw new RedproofError('bad-edit', '`in` is a scope of another file than `file`.')
  }
  const within = scope?.steps.length ? analysis().rangeOfScope(scope, original) : undefined
  return [[{ file, original, splices: [locateTextEdit(edit, original, relativePath(file, context.root), within)] }]]
}

function readOriginal(reference: string | URL, { root, texts }: PlanContext): { file: string; original: string } {
  try {
    const file = realpathSync.native(resolveFile(reference, root))
    const original = texts.get(file) ?? readText(file)
    texts.set(file, original)
    return { file, original }
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT'
    throw new RedproofError(
      isMissing ? 'missing-file' : 'unreadable',
      isMissing
        ? `${reference} does not exist. Paths are relative to ${root}.`
        : `${reference} can't be edited: ${messageOf(error)}.`,
    )
  }
}

/** Decoding is strict, because a replaced byte would be a second, undeclared edit. */
export function readText(file: string): string {
  const bytes = readFileSync(file)
  if (bytes.length > largestFile) throw new RedproofError('too-large', `it is larger than ${largestFile / 2 ** 20} MiB`)
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
}

function combinations(choices: FileChange[][][]): FileChange[][] {
  const count = choices.reduce((product, { length }) => product * length, 1)
  if (count > mostSites)
    throw new RedproofError('too-large', `It has ${count} sites, and the limit is ${mostSites}. Narrow its scope.`)
  return choices.reduce<FileChange[][]>(
    (all, next) => all.flatMap((some) => next.map((one) => [...some, ...one])),
    [[]],
  )
}

function mergeByFile(changes: FileChange[]): FileChange[] {
  const byFile = new Map<string, FileChange>()
  for (const change of changes) {
    byFile.set(change.file, { ...change, splices: [...(byFile.get(change.file)?.splices ?? []), ...change.splices] })
  }
  const merged = [...byFile.values()].filter((change) => mutatedText(change) !== change.original)
  if (merged.length === 0)
    throw new RedproofError('bad-edit', 'Its edits leave the text as it was, so nothing changes.')
  return merged
}

function firstLine([change]: FileChange[]): number {
  return change ? positionAt(change.original, change.splices[0]?.start ?? 0).line : 1
}
