// What code a report was made from, so that `merge` can tell reports of other code from those of this checkout.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { isDependency, isFile, isInside, memoize, RedproofError, relativePath } from '@redproof/base'
import { checkoutStateSync } from '@redproof/base/git'
import { stableId } from '../mutation.ts'
import type { Origin, RunRecord } from '../verdict.ts'
import type { StoredReport } from './read.ts'

/** Machines may differ in their line ends. */
const hashOf = (file: string) => stableId(readFileSync(file, 'latin1').replaceAll('\r\n', '\n'))

export function originOf({ root, results, inputs = [] }: RunRecord): Origin {
  const edited = results.flatMap(({ mutation }) => mutation.changes.map(({ file }) => file))
  const state = checkoutStateSync(root)
  // What git ignores is built, and may differ from one machine to the next.
  const isSource = (file: string) =>
    state ? state.tracked.has(file) || state.changed.has(file) : isInside(file, root) && !isDependency(file)
  const files = [...new Set([...inputs, ...edited])].filter((file) => isSource(file) && isFile(file)).sort()
  const isClean = state && ![...state.changed].some((file) => state.tracked.has(file) || files.includes(file))
  return {
    commit: state?.commit,
    tree: isClean ? state.tree : undefined,
    files: Object.fromEntries(files.map((file) => [relativePath(file, root), hashOf(file)])),
  }
}

/** The origin of the reports together, seen from `root`. */
export function mergeOrigins(reports: readonly StoredReport[], roots: string[], root: string): Origin {
  const { commit, tree } = reports.find((_, at) => roots[at] === root)?.redproof.origin ?? {}
  const files = reports.flatMap(({ redproof }, at) =>
    Object.entries(redproof.origin?.files ?? {}).map(([name, hash]) => [
      relativePath(path.resolve(roots[at]!, name), root),
      hash,
    ]),
  )
  return { commit, tree, files: Object.fromEntries(files) }
}

function refuse(difference: string): never {
  throw new RedproofError('reports-differ', `${difference}. Merge only reports that were made from the same code.`)
}

/**
 * `roots` are the reports' folders in this checkout. A package's report may come from a task cache, and so from an
 * earlier commit: it is fresh while its folder and its inputs are the same. Reports of the first release don't say.
 */
export function requireSameCode(reports: readonly StoredReport[], roots: string[]): void {
  const known = reports.flatMap(({ label, redproof: { origin, shard } }, at) =>
    origin ? [{ ...origin, label, shard, root: roots[at]! }] : [],
  )
  const hashes = new Map<string, { hash: string; label: string }>()
  for (const { label, root, commit, shard, files } of known) {
    const other =
      shard && commit && known.find((one) => one.root === root && one.shard && one.commit && one.commit !== commit)
    if (other) refuse(`${label} is of commit ${commit.slice(0, 7)}, and ${other.label} of ${other.commit!.slice(0, 7)}`)
    for (const [name, hash] of Object.entries(files)) {
      const file = path.resolve(root, name)
      const first = hashes.get(file) ?? { hash, label }
      hashes.set(file, first)
      if (first.hash !== hash) refuse(`${first.label} and ${label} were made with different versions of ${name}`)
    }
  }
  const treeOf = memoize((root: string) => checkoutStateSync(root)?.tree)
  for (const { label, root, commit, tree, files } of known) {
    const stale = (why: string): never => {
      throw new RedproofError('reports-differ', `${label} is stale: ${why}. Run the mutations again.`)
    }
    const present = Object.keys(files).filter((name) => isFile(path.resolve(root, name)))
    // The job that merges need not have a checkout.
    if (present.length === 0) continue
    for (const [name, hash] of Object.entries(files)) {
      if (!present.includes(name)) stale(`${name} is gone`)
      if (hashOf(path.resolve(root, name)) !== hash) stale(`${name} has changed since it was made`)
    }
    if (tree && (treeOf(root) ?? tree) !== tree)
      stale(`it is of commit ${commit?.slice(0, 7)}, and this checkout differs`)
  }
}
