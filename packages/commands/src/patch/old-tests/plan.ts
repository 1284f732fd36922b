// Whether the base's tests must run on the patched source, and the files of that state.
import {
  isSnapshotFile,
  onlyAppendsTests,
  type Overlay,
  type PatchFile,
  revertOf,
  revertOfConfig,
  type Sorting,
} from '@redproof/engine/stock'
import { snapshotsIn } from './snapshots.ts'

export interface OldTestsPlan {
  /** Turns the patched tree into this state. */
  overlay: Overlay
  /** The same with fewer of the base's configs, in turn, for a patched source that doesn't load with them. */
  fallbacks: { overlay: Overlay; kept: PatchFile[] }[]
  /** The tests, helpers and snapshots whose text it puts back. */
  files: PatchFile[]
  /** The source files that the patch moves. */
  moved: PatchFile[]
  /** The test files to run, of those that the base's config selects. */
  select(files: string[]): string[]
}

function mayChangeOldTests(file: PatchFile, isTest: boolean): boolean {
  // Jest uses a manual mock of a package without being asked.
  if (file.status === 'added') return file.file.includes('__mocks__/')
  if (file.status !== 'modified') return true
  if (file.path.endsWith('.snap')) {
    const now = snapshotsIn(file.after)
    return [...snapshotsIn(file.before)].some(([name, value]) => now.get(name) !== value)
  }
  return !(isTest && onlyAppendsTests(file))
}

/** Undefined if the patched state has run every old test just as the base has it. */
export function planOldTests(sorting: Sorting): OldTestsPlan | undefined {
  const { roleOf, configs, toolConfigs, affected, loadersOf } = sorting
  const files = [...roleOf.keys()]
  const own = files.filter((file) => /^(test|support)$/.test(roleOf.get(file)!) && !configs.includes(file))
  const touched = own.filter((file) => mayChangeOldTests(file, roleOf.get(file) === 'test'))
  // Without a change to the source, a tool's config has no break to hide.
  const tools = files.some((file) => roleOf.get(file) === 'source') ? toolConfigs : []
  if (touched.length + configs.length + tools.length === 0) return undefined

  const moved = files.filter((file) => file.status === 'renamed' && roleOf.get(file) === 'source')
  const withRunnerConfig = new Map([...revertOf(own), ...configs.flatMap((file) => [...revertOfConfig(file)])])
  const overlay = new Map([...withRunnerConfig, ...revertOf(tools)])
  const fallbacks = [
    ...(tools.length > 0 ? [{ overlay: withRunnerConfig, kept: tools }] : []),
    ...(configs.length > 0 ? [{ overlay: revertOf(own), kept: [...new Set([...tools, ...configs])] }] : []),
  ]
  const isShared = (file: PatchFile) => roleOf.get(file) === 'support' && !isSnapshotFile(file.file)
  const wanted = new Set([
    // A file that is named like a test may be the table of others.
    ...touched.flatMap((file) => loadersOf(file.path)),
    ...touched.map(({ oldPath }) => oldPath.replace(/__snapshots__[\\/](.*)\.snap$/, '$1')),
    ...(tools.length > 0 || touched.some((file) => isShared(file) || !/\.snap$|\.[cm]?[jt]sx?$/.test(file.path))
      ? affected
      : []),
  ])
  return {
    overlay,
    fallbacks,
    files: own.filter(({ before }) => before !== undefined),
    moved,
    select: (all) => (configs.length > 0 ? all : all.filter((file) => wanted.has(file))),
  }
}
