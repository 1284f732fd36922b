import path from 'node:path'
import type { PatchFile, PatchFinding } from '@redproof/engine/stock'

const entry = /^exports\[`((?:\\[^]|[^`\\])*)`\] = `((?:\\[^]|[^`\\])*)`;/gm

/** The entries of a `.snap` file, which Vitest and Jest write alike. */
export function snapshotsIn(text = ''): Map<string, string> {
  return new Map([...text.replaceAll('\r\n', '\n').matchAll(entry)].map(([, name, value]) => [name!, value!]))
}

export const acceptHint = 'If that is meant, pass --accept-snapshots.'

/** The first snapshot of a test that the patch rewrites or deletes. */
export function changedSnapshot(files: PatchFile[], testFile: string, titles: string[]) {
  const snap = files.find(({ oldPath }) => path.basename(oldPath) === `${path.basename(testFile)}.snap`)
  const now = snapshotsIn(snap?.after)
  const isOwn = (name: string) => [' > ', ' '].some((joint) => name.startsWith(titles.join(joint)))
  const [name, before] = [...snapshotsIn(snap?.before)].find(([key, was]) => isOwn(key) && now.get(key) !== was) ?? []
  return name === undefined ? undefined : { before: before!.trim(), after: now.get(name)?.trim() }
}

/** Outside CI, a runner writes a missing snapshot and passes. `read` gives a file as the patched run has left it. */
export function deletedSnapshots(files: PatchFile[], read: (file: string) => string): PatchFinding[] {
  return files.flatMap(({ file, path: snap, before, after }) => {
    if (!snap.endsWith('.snap')) return []
    const [kept, written] = [snapshotsIn(after), snapshotsIn(read(snap))]
    const [name, value] =
      [...snapshotsIn(before)].find(([key, was]) => !kept.has(key) && written.get(key) === was) ?? []
    if (name === undefined) return []
    const message = `The snapshot "${name}" is deleted, so its test accepts any value. ${acceptHint}`
    return { kind: 'broken-test' as const, file, line: 1, message, before: value!.trim() }
  })
}
