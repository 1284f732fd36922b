// Jest has no option that runs code while it chooses the tests, so the preset wraps its `SearchSource`.
import { distFile, isRedproofError, mutateRequested, refuseIfTooOld, requireLazily } from '@redproof/base'
import { holdExit, releaseExit, traceGlobalSetUp } from '@redproof/engine'
import type * as Importer from './entries/jest-import.cjs.ts'
import { type Core, loadedFileOf, requireFrom } from './internals.ts'
import type { GlobalConfig, Test } from './jest-types.ts'
import { keepAllShards } from './shard.ts'

export interface Search {
  _context: Test['context'] & { hasteFS: { getAllFiles(): string[] } }
  isTestFilePath(file: string): boolean
  findRelatedTests(changed: Set<string>, ...more: unknown[]): Promise<{ tests: Test[] }>
  getTestPaths(globalConfig: GlobalConfig, ...more: unknown[]): Promise<{ tests: Test[] }>
}

const wrapped = Symbol.for('redproof.wrapped')
const importMain = () => requireLazily<typeof Importer>(distFile('jest-import.cjs')).importMain()

const unjudged =
  "Jest ended without Redproof's runner, so no mutation was judged. If the config or the command line has a " +
  '`runner` of its own, put it in a config that is wrapped in `withRedproof`.'

/** Undefined where another tool reads the config. */
function runningCore(): Core | undefined {
  try {
    return requireFrom<Core>(loadedFileOf('@jest/core'))
  } catch (error) {
    if (isRedproofError(error, 'no-runner')) return undefined
    throw error
  }
}

export function wrapSearch(): void {
  const core = runningCore()
  const prototype = core?.SearchSource.prototype as Search | undefined
  if (!prototype || wrapped in prototype) return
  const { findRelatedTests } = Object.assign(prototype, { [wrapped]: true })
  prototype.findRelatedTests = async function (changed, ...more) {
    const found = await findRelatedTests.call(this, changed, ...more)
    return {
      ...found,
      tests: [...found.tests, ...(await (await importMain()).relatedGuards(this, changed, found.tests))],
    }
  }
  if (!mutateRequested()) return
  refuseIfTooOld('jest', core!.getVersion())
  // Jest may be here only to show its config, or to list the tests.
  releaseExit()
  expectVerdicts(prototype)
}

/** Jest searches all its projects at once. The last search to end knows whether there is any test to run. */
function expectVerdicts(prototype: Search): void {
  const { getTestPaths } = prototype
  const searches: Search[] = []
  let [open, count] = [0, 0]
  let keeping: Promise<void> | undefined
  prototype.getTestPaths = async function (globalConfig, ...more) {
    const { listTests, watch, watchAll } = globalConfig
    traceGlobalSetUp()
    if (listTests || watch || watchAll) return getTestPaths.call(this, globalConfig, ...more)
    holdExit(unjudged)
    searches.push(this)
    if (open++ === 0) keeping = keepAllShards(globalConfig)
    await keeping
    const found = await getTestPaths.call(this, globalConfig, ...more)
    count += found.tests.length
    if (--open > 0) return found
    const [all, isEmpty] = [searches.splice(0), count === 0]
    count = 0
    const isTestFile = (file: string) => all.some((search) => search.isTestFilePath(file))
    if (isEmpty) await (await importMain()).runWithoutTests(globalConfig, isTestFile)
    return found
  }
}
