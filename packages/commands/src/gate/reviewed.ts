import { existsSync } from 'node:fs'
import path from 'node:path'
import { readJson, RedproofError, relativePath, writeAtomically } from '@redproof/base'
import type { GateChange } from './plan.ts'

export const defaultReviewFile = 'redproof.reviewed.json'

/** A survivor that someone has read and accepted. It is found by name, so it stays while lines move. */
export interface Review {
  /** An absolute path. In the file, it is relative to that file. */
  file: string
  change: string
  reason: string
}

export const reviewKey = (file: string, change: string) => `${file}\0${change}`

export function readReviews(file: string, root: string): Review[] {
  if (!existsSync(file)) return []
  const label = relativePath(file, root)
  const { version, accepted } = (readJson(file, label).value ?? {}) as Record<string, unknown>
  if (typeof version === 'number' && version > 1)
    throw new RedproofError('newer-format', `${label} needs a newer Redproof.`)
  if (version !== 1 || !Array.isArray(accepted)) {
    throw new RedproofError(
      'bad-file',
      `${label} must be { "version": 1, "accepted": [{ "file", "change", "reason" }] }.`,
    )
  }
  return accepted.map((entry: Partial<Review> | null, index) => {
    const isFilled = (value: unknown) => typeof value === 'string' && value.trim() !== ''
    const missing = (['file', 'change', 'reason'] as const).find((key) => !isFilled(entry?.[key]))
    if (missing) throw new RedproofError('bad-file', `Entry ${index + 1} of ${label} needs a \`${missing}\`.`)
    return { ...(entry as Review), file: path.resolve(path.dirname(file), entry!.file!) }
  })
}

/** Adds entries, or gives those that are there the new reason. Comments and other entries stay as they are. */
export async function addReviews(file: string, root: string, changes: readonly GateChange[], reason: string) {
  const { applyEdits, modify } = await import('jsonc-parser')
  const known = readReviews(file, root).map((review) => reviewKey(review.file, review.change))
  let text = existsSync(file) ? readJson(file, file).text : '{\n  "version": 1,\n  "accepted": []\n}\n'
  for (const { file: damaged, mutation } of changes) {
    const at = known.indexOf(reviewKey(damaged, mutation.name))
    const entry = { file: relativePath(damaged, path.dirname(file)), change: mutation.name, reason }
    const [place, value] = at === -1 ? [['accepted', -1], entry] : [['accepted', at, 'reason'], reason]
    text = applyEdits(text, modify(text, place, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }))
  }
  writeAtomically(file, text)
}
