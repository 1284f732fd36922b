// Tells a patch's source from its tests, and finds the tests that it affects.
import { foldersUpFrom, isInside, pathMatcher, readManifest, relativePath } from '@redproof/base'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { isCode } from '@redproof/syntax'
import { filesMentioning } from '@redproof/base/git'
import { isAuxiliary, isBuildFile, isLockfile, isToolFile, isSupportLike, isTestLike } from './file-names.ts'
import { changedConfigs } from './configs.ts'
import { isPlainData, usesTestGlobals } from './contents.ts'
import { changedToolConfigs, liesApart } from './tool-configs.ts'
import type { Patch, PatchFile } from './patch.ts'
import type { Driver } from '../stock/types.ts'

/**
 * - `test` and `support` (helpers, fixtures, snapshots, the runner's config) are kept in every state.
 * - `source` is what a test must notice.
 * - `build` can change how tests run: it is the base's in the base state, and the patch's in the reverted one.
 * - `inert` is what no test is expected to notice.
 * - `elsewhere` is in another project of the repository, and no test of this one loads it.
 */
export type Role = 'test' | 'support' | 'source' | 'build' | 'inert' | 'elsewhere'

const testLibrary = /\b(?:from|require\()\s*['"](vitest|@jest\/globals|chai|@testing-library\/[\w-]+)['"/]/

export interface Sorting {
  /** A file with in-source tests is here twice: as source, and as a test. */
  roleOf: Map<PatchFile, Role>
  /** What decides which tests run, and how. */
  configs: PatchFile[]
  /** What decides how the code is compiled and loaded, such as Babel's config and its plugins. */
  toolConfigs: PatchFile[]
  /** The runner's configs and set-up files, changed or not. */
  setup: string[]
  /** The test files that load a file of the patch. */
  loadersOf(file: string): string[]
  /** The test files to run. */
  affected: string[]
  /** Source that no test file imports. */
  unloaded: Set<PatchFile>
}

export interface SortOptions {
  folder: string
  /** Globs, relative to `folder`, that override the runner's config. */
  tests?: string[]
  all?: boolean
}

/** How other files would name this one without importing it: to read it, to start it, or because it is gone. */
function mentionOf({ file, oldPath, status }: PatchFile): string {
  const { name, base, dir } = path.parse(oldPath)
  if (!isCode(file)) return base
  if (status === 'deleted' || status === 'renamed') return `/${name === 'index' ? path.basename(dir) : name}`
  return file.split('/').slice(-2).join('/')
}

export async function sortPatch(
  patch: Patch,
  survey: Driver['survey'] | undefined,
  options: SortOptions,
): Promise<Sorting> {
  const nameOf = (file: string) => relativePath(file, isInside(file, options.folder) ? options.folder : patch.root)
  const mention = (texts: string[]) => filesMentioning(patch.root, texts, patch.head)
  const named = patch.files.filter(
    ({ path: file }) => ![isLockfile, isBuildFile, isAuxiliary].some((is) => is(nameOf(file))),
  )
  const mentioners = survey ? (await mention(named.map(mentionOf))).filter(isCode) : []
  // A child process or a thread may run any of the source.
  const spawners = survey
    ? (await mention(['child_process', 'worker_threads', 'execa', 'tinyexec', 'cross-spawn'])).filter(isCode)
    : []
  const seen = await survey?.([...patch.files.flatMap((file) => [file.path, file.oldPath]), ...mentioners, ...spawners])
  const tests = new Set(seen?.tests)
  const loadersOf = (file: string) => seen?.loadedBy[file] ?? []
  const isChosen = options.tests && pathMatcher(options.tests.flatMap(withContents), options.folder)

  const looksLikeSupport = (file: string) =>
    tests.has(file) ||
    seen?.setup.includes(file) ||
    isSupportLike(nameOf(file)) ||
    isBesideTests(nameOf(file), file, tests)

  function testRoleOf({ path: file, oldPath, before, after }: PatchFile): Role | undefined {
    const text = after ?? before ?? ''
    if (isChosen?.(file)) return 'test'
    if (seen?.setup.includes(file) || file.endsWith('.snap')) return 'support'
    if (isChosen) return undefined
    if (!seen) return isTestLike(nameOf(file)) || isSupportLike(nameOf(file)) ? 'test' : undefined
    if (text.includes('import.meta.vitest') && !isTestLike(nameOf(file)) && tests.has(file)) return undefined
    if (tests.has(file) || tests.has(oldPath)) return 'test'
    const library = testLibrary.exec(text)?.[1]
    if (library && loadersOf(file).length > 0 && !isBuiltOn(library, file, patch.root)) return 'support'
    // Whatever its name, what the program imports is a part of it.
    const isImportedBySource = seen.importedBy[file]?.some((importer) => !looksLikeSupport(importer))
    if (isImportedBySource) return undefined
    // What the base has is asked, or a patch could have its source taken for a helper.
    const isHelper = loadersOf(file).length > 0 && usesTestGlobals(before ?? text, file)
    return looksLikeSupport(file) || isHelper ? 'support' : undefined
  }

  async function otherRoleOf({ path: file, isBinary }: PatchFile): Promise<Role> {
    const name = nameOf(file)
    if (isBuildFile(name)) return 'build'
    if (loadersOf(file).length > 0) return 'source'
    if (isBinary || isAuxiliary(name) || isLockfile(name) || (!isChosen && isTestLike(name))) return 'inert'
    if (!isInside(file, options.folder)) return 'elsewhere'
    if (!isToolFile(name)) return 'source'
    const naming = await mention([name.includes('/') ? path.parse(file).name : name])
    const isUsed = (other: string) =>
      ![isAuxiliary, isToolFile, isBuildFile, isLockfile].some((is) => is(nameOf(other)))
    return naming.some(name.includes('/') ? (other) => looksLikeSupport(other) || isTestLike(nameOf(other)) : isUsed)
      ? 'source'
      : 'inert'
  }

  const roleOf = new Map<PatchFile, Role>()
  const affected = new Set(mentioners.flatMap(loadersOf))
  for (const change of patch.files) {
    const mayHaveTests = [change.before, change.after].some((text) => text?.includes('import.meta.vitest'))
    const parts = mayHaveTests ? (await import('./in-source.ts')).splitInSource(change) : undefined
    if (parts?.source) roleOf.set(parts.source, 'source')
    if (parts?.tests) roleOf.set(parts.tests, 'test')
    if (!parts) roleOf.set(change, testRoleOf(change) ?? (await otherRoleOf(change)))
    for (const test of loadersOf(change.path)) affected.add(test)
    const owner = change.path.replace(/__snapshots__[\\/](.*)\.snap$/, '$1')
    if (tests.has(owner)) affected.add(owner)
  }
  const isUnloaded = (file: PatchFile) => seen !== undefined && loadersOf(file.path).length === 0
  // A config may also import the program, as that of a Vite plugin does.
  const mayBeConfig = (file: PatchFile) =>
    isUnloaded(file) &&
    /\.([cm]?[jt]s|json)$/.test(file.path) &&
    (roleOf.get(file) === 'source'
      ? !nameOf(file.path).includes('/')
      : !isLockfile(file.file) && roleOf.get(file) !== 'build')
  const configs = await changedConfigs(patch.files, patch.files.filter(mayBeConfig), seen?.setup ?? [], options.folder)
  for (const file of configs) if (roleOf.get(file) !== 'build') roleOf.set(file, 'support')
  const isSource = (file: PatchFile) => roleOf.get(file) === 'source'
  async function isTestData(file: PatchFile): Promise<boolean> {
    const code = [...roleOf.keys()].filter(
      (other) => other !== file && isSource(other) && isCode(other.file) && !isUnloaded(other),
    )
    if (code.length === 0 || !liesApart(file, code, options.folder) || !isPlainData(file)) return false
    const users = isUnloaded(file)
      ? (await mention([path.basename(file.path)])).filter(isCode)
      : seen!.importedBy[file.path]!
    return users.length > 0 && users.every(looksLikeSupport)
  }
  // Data that only tests use is theirs, wherever it is kept.
  for (const file of seen ? [...roleOf.keys()].filter((each) => /^(source|inert)$/.test(roleOf.get(each)!)) : [])
    if (file.status === 'modified' && !isLockfile(file.file) && (await isTestData(file))) roleOf.set(file, 'support')
  const others = [...roleOf.keys()].filter((file) => !/^(test|support)$/.test(roleOf.get(file)!))
  const toolConfigs = changedToolConfigs({
    folder: options.folder,
    configs: seen?.setup.filter((file) => /\.config\.\w+$/.test(file)) ?? [],
    tests: [...tests],
    loaded: others.filter((file) => isSource(file) && !isUnloaded(file)),
    unloaded: others.filter((file) => (seen ? isUnloaded(file) : !isSource(file))),
    read: (file) => patch.files.find((each) => each.path === file)?.after ?? readFileSync(file, 'utf8'),
  })
  for (const file of toolConfigs.filter(isSource)) roleOf.set(file, 'build')
  const unloaded = [...roleOf.keys()].filter((file) => isSource(file) && isUnloaded(file))
  const guessed = unloaded.length > 0 ? seen!.mayLoadAnything : []
  for (const test of guessed) affected.add(test)
  if ([...roleOf.values()].includes('source'))
    for (const test of spawners.filter(looksLikeSupport).flatMap(loadersOf)) affected.add(test)
  const gone = new Set(
    patch.files.filter(({ status }) => /^(deleted|renamed)$/.test(status)).map((file) => file.oldPath),
  )
  for (const file of patch.files) if (file.status !== 'deleted') gone.delete(file.path)
  return {
    roleOf,
    configs,
    toolConfigs,
    setup: seen?.setup ?? [],
    loadersOf,
    affected: [...(options.all || configs.length > 0 ? tests : affected)].filter((file) => !gone.has(file)).toSorted(),
    unloaded: new Set(guessed.length > 0 ? [] : unloaded),
  }
}

const withContents = (glob: string) => [glob, `${glob.replace(/\/$/, '')}/**`]

/** In a folder such as `spec/` that holds test files. */
function isBesideTests(name: string, file: string, tests: Set<string>): boolean {
  const rest = /(?:^|\/)(?:specs?|e2e|checks|qa|t)\/(.*)$/.exec(name)?.[1]
  return rest !== undefined && [...tests].some((test) => test.startsWith(file.slice(0, -rest.length)))
}

/** Whether the package that holds `file` ships with this library, as a package of matchers does. */
function isBuiltOn(library: string, file: string, root: string): boolean {
  const folders = foldersUpFrom(path.dirname(file)).filter((folder) => isInside(folder, root))
  const { dependencies, peerDependencies } = folders.map(readManifest).find(Boolean) ?? {}
  return library in { ...dependencies, ...peerDependencies }
}
