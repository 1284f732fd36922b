import { existsSync, realpathSync } from 'node:fs'
import { readText } from '@redproof/engine/plan'
import { isRedproofError, messageOf, writeAtomically } from '@redproof/base'

export interface Change {
  file: string
  /** Undefined for a new file. */
  before: string | undefined
  after: string
}

export interface ManualStep {
  file: string
  step: string
  reason: string
}

/** All edits are drafted before any is written, so a dry run shows just what a real one does. */
export function createDraft() {
  const drafts = new Map<string, Change>()
  const manual: ManualStep[] = []
  return {
    manual,
    changes: () => [...drafts.values()].filter(({ before, after }) => before !== after),
    /** `change` throws if the file can't be edited safely. Then the user is given `step`. */
    edit(name: string, step: string, change: (text: string) => string): void {
      const file = existsSync(name) ? realpathSync.native(name) : name
      try {
        const before = existsSync(file) ? readText(file) : undefined
        drafts.set(file, { file, before, after: change(drafts.get(file)?.after ?? before ?? '') })
      } catch (error) {
        if (!isRedproofError(error) && !(error instanceof SyntaxError) && !('code' in (error as Error))) throw error
        const reason = error instanceof SyntaxError ? `it does not parse: ${error.message}` : messageOf(error)
        if (!manual.some((other) => other.file === file && other.step === step)) manual.push({ file, step, reason })
      }
    },
  }
}

export type Draft = ReturnType<typeof createDraft>

/** New files come first, so that an interrupted run never leaves options moved to nowhere. */
export function writeChanges(changes: Change[]): void {
  for (const { file, after } of changes.toSorted((a, b) => Number(!!a.before) - Number(!!b.before)))
    writeAtomically(file, after)
}
