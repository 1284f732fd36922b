// Tells a patch's source from its tests, and finds the tests that it affects.
import path from 'node:path'
import { isInside, relativePath } from '@redproof/sdk/paths.ts'
import { isCode } from '@redproof/sdk/syntax/languages.ts'
import picomatch from 'picomatch'
import { filesMentioning } from '../git.ts'
import type { Patch, PatchFile } from './patch.ts'
import type { Survey } from './suite/types.ts'

/**
 * - `test` and `support` (helpers, fixtures, snapshots, the runner's config) are kept in every state.
 * - `source` is what a test must notice.
 * - `build` can change how tests run: it is the base's in the base state, and the patch's in the reverted one.
 * - `inert` is what no test is expected to notice.
 */
export type Role = 'test' | 'support' | 'source' | 'build' | 'inert'

const lockfile = /(^|\/)([\w.-]+[.-]lock(b|\.json|\.yaml)?|npm-shrinkwrap\.json|go\.sum|requirements[\w.-]*\.txt)$/
const buildFile =
  /(^|\/)(package\.json|[tj]sconfig[\w.-]*\.json|(vite|babel|postcss|swc)\.config\.\w+|\.(babelrc|swcrc|env)[\w.]*|pyproject\.toml|setup\.(py|cfg)|tox\.ini|pytest\.ini|Cargo\.toml|go\.mod|pom\.xml|Gemfile)$/
const inertFile =
  /\.(mdx?|markdown|rst|adoc|d\.[cm]?ts|flow|map|log|pyc|png|jpe?g|gif|svg|ico)$|(^|\/)(\.[^/]+|docs?|website|examples?|scripts|bench(marks?)?|coverage|reports)\/|(^|\/)(\.[^/]+|[\w.-]+\.(config|bench)\.\w+|[A-Z_-]+(\.txt)?|pnpm-workspace\.yaml|(renovate|jsr|deno)\.json5?)$/
const supportFile =
  /\.snap$|(^|\/)(__\w+__|tests?|testdata|test[-_]?(utils|helpers))\/|(^|[/.])(conftest|test[-_]?([uU]tils?|[hH]elpers?)|fixtures?)\.\w+$/
const testLike = /(^|\/)(test_[^/]*|[^/]*([._-](test|spec|cy|test-d)|Tests?)\.\w+)$|(^|\/)(specs?|e2e|cypress|test-d)\//
const dataFile = /\.(ya?ml|jsonc?|toml|txt|ini|cfg|xml)$/
const usesTestLibrary = /\b(from|require\()\s*['"](vitest|@jest\/globals|chai|@testing-library\/[\w/-]+)['"]/

export const isLockfile = ({ file }: { file: string }) => lockfile.test(file)

export interface Sorting {
  roleOf: Map<PatchFile, Role>
  /** The test files to run. */
  affected: string[]
  /** Changed files that no test file imports or names. */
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
  survey: ((files: string[]) => Promise<Survey>) | undefined,
  { folder, tests: globs, all }: SortOptions,
): Promise<Sorting> {
  const named = patch.files.filter(({ file }) => !lockfile.test(file) && !buildFile.test(file) && !inertFile.test(file))
  const mentioners = survey ? await filesMentioning(patch.root, named.map(mentionOf), patch.head) : []
  const seen = await survey?.([...patch.files.map((file) => file.path), ...mentioners.filter(isCode)])
  const tests = new Set(seen?.tests)
  const loadersOf = (file: string) => seen?.loadedBy[file] ?? []
  const isChosen =
    globs &&
    picomatch(
      globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]),
      { dot: true },
    )

  function roleOf(change: PatchFile): Role {
    const file = isInside(change.path, folder) ? relativePath(change.path, folder) : change.file
    const text = change.after ?? change.before ?? ''
    const isLoaded = loadersOf(change.path).length > 0
    if (isChosen?.(relativePath(change.path, folder))) return 'test'
    if (!isChosen && tests.has(change.path) && !text.includes('import.meta.vitest')) return 'test'
    if (!isChosen && !seen && testLike.test(file)) return 'test'
    if (seen?.setup.includes(change.path) || file.endsWith('.snap')) return 'support'
    if (!isChosen && supportFile.test(file)) return seen ? 'support' : 'test'
    if (!isChosen && isLoaded && !tests.has(change.path) && usesTestLibrary.test(text)) return 'support'
    if (!isChosen && seen && isBesideTests(file, change.path, tests)) return 'support'
    if (buildFile.test(file)) return 'build'
    if (isLoaded) return 'source'
    const isElsewhere = !isInside(change.path, folder)
    const isInert = inertFile.test(file) || lockfile.test(file) || (!isChosen && testLike.test(file))
    return isInert || unnamed.has(change) || isElsewhere || change.isBinary ? 'inert' : 'source'
  }

  // A data file at the top of a project is some tool's config, unless code names it.
  const unnamed = new Set<PatchFile>()
  for (const change of named.filter(({ path: file }) => path.dirname(file) === folder && dataFile.test(file))) {
    const naming = await filesMentioning(patch.root, [path.basename(change.path)], patch.head)
    if (naming.every((file) => dataFile.test(file) || inertFile.test(relativePath(file, patch.root))))
      unnamed.add(change)
  }

  const roles = new Map(patch.files.map((file) => [file, roleOf(file)]))
  const affected = new Set(mentioners.flatMap(loadersOf))
  for (const [change, role] of roles) {
    if (role !== 'inert') for (const test of loadersOf(change.path)) affected.add(test)
    const snapshotOf = change.path.replace(/__snapshots__[\\/](.*)\.snap$/, '$1')
    if (tests.has(snapshotOf)) affected.add(snapshotOf)
  }
  const isGone = new Set(patch.files.filter(({ status }) => status === 'deleted').map((file) => file.path))
  const isConfigChanged = patch.files.some((file) => seen?.setup.includes(file.path))
  return {
    roleOf: roles,
    affected: [...(all || isConfigChanged ? tests : affected)].filter((file) => !isGone.has(file)).toSorted(),
    unloaded: new Set(seen ? patch.files.filter((file) => loadersOf(file.path).length === 0) : []),
  }
}

/** In a folder such as `spec/` that holds test files, or a data file in `fixtures/`. */
function isBesideTests(file: string, absolute: string, tests: Set<string>): boolean {
  if (!isCode(file) && /(^|\/)fixtures\//.test(file)) return true
  const rest = /(?:^|\/)(?:specs?|e2e|checks|qa|t)\/(.*)$/.exec(file)?.[1]
  return rest !== undefined && [...tests].some((test) => test.startsWith(absolute.slice(0, -rest.length)))
}
