import { holdExit, parseMutateFlags, releaseExit, requestedFlags, traceGlobalSetUp, watchSetUp } from '@redproof/engine'
import { mutateVariable, refuseIfTooOld } from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'
import type { Vitest } from 'vitest/node'
import { aliasesKey, settingsKey } from '../host.ts'
import { wrapPool } from '../internals.ts'
import { beforeEachRun, widenRelated } from '../start-up.ts'
import { aliasesIn } from './aliases.ts'
import { neverCacheOwnPlugins } from './own-plugins.ts'
import { addSetupFile, leaveOurFilesToNode } from './setup-files.ts'
import { keepAllShards } from './shard.ts'

export const attachKey = Symbol.for('redproof.attach')

/** Marks the config, which a restart replaces. On the object itself, because each bundle has its own module state. */
const attached = Symbol.for('redproof.attached')

export function attach(vitest: Vitest): void {
  if (Reflect.get(vitest.config, attached)) return
  Object.defineProperty(vitest.config, attached, { value: true })
  refuseIfTooOld('node', process.versions.node)
  refuseIfTooOld('vitest', vitest.version)
  const flags = requestedFlags()
  parseMutateFlags(flags)
  const { assertions = {} } = loadSettings(vitest.config.root).settings

  for (const project of vitest.projects) {
    if (project.config.browser.enabled) continue
    project.provide(settingsKey as never, assertions as never)
    project.provide(aliasesKey as never, aliasesIn(project) as never)
    leaveOurFilesToNode(project)
    if (flags.length === 0 && /^(vm)?(forks|threads)$/i.test(project.config.pool))
      addSetupFile(project, 'vitest-setup.js')
  }
  widenRelated(vitest, async (specifications) => (await import('./related.ts')).relatedGuards(vitest, specifications))
  if (flags.length === 0) return
  watchSetUp()
  neverCacheOwnPlugins(vitest)
  keepAllShards(vitest)
  // Vitest may be here only to list the tests, or to merge reports.
  releaseExit()
  beforeEachRun(vitest, async (specifications) => {
    if (vitest.config.mergeReports) return
    traceGlobalSetUp()
    if (!vitest.config.watch) holdExit('Vitest ended before Redproof had judged the mutations.')
    // With no test file the pool is never asked, and whether that proves enough is for the engine to say.
    if (specifications.length > 0) return
    await (await import('./related.ts')).refuseUnknownChange(vitest)
    const { problems } = await (await import('./run.ts')).runInVitest(vitest, undefined, [], flags)
    // With no test file, Vitest prints no errors.
    for (const problem of problems) vitest.logger.error(problem)
    vitest.config.passWithNoTests = problems.length === 0
  })
  // A report of the baseline's coverage would be empty, and fail its thresholds.
  vitest.config.coverage.enabled = false
  wrapPool(vitest, (pool) => ({
    ...pool,
    collectTests: (...args) => withoutRequest(() => pool.collectTests(...args)),
    runTests: async (specifications) =>
      void (await (await import('./run.ts')).runInVitest(vitest, pool, specifications, flags)),
  }))
}

/** An editor that sets the variable also lists the tests, in workers where `mustCatch` would find no host. */
async function withoutRequest(collect: () => Promise<void>): Promise<void> {
  const request = process.env[mutateVariable] ?? ''
  process.env[mutateVariable] = ''
  await collect().finally(() => (process.env[mutateVariable] = request))
}
