import { holdExit, parseMutateFlags, releaseExit, requestedFlags, watchSetUp } from '@redproof/engine'
import { distFile, mutateVariable, refuseIfTooOld } from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'
import type { TestProject, Vitest } from 'vitest/node'
import { settingsKey } from '../host.ts'
import { wrapPool } from '../internals.ts'
import { beforeEachRun, widenRelated } from '../start-up.ts'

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
    leaveOurFilesToNode(project)
    if (flags.length === 0 && /^(vm)?(forks|threads)$/i.test(project.config.pool)) addSetupFile(project)
  }
  widenRelated(vitest, async (specifications) => (await import('./related.ts')).relatedGuards(vitest, specifications))
  if (flags.length === 0) return
  watchSetUp()
  // Vitest may be here only to list the tests, or to merge reports.
  releaseExit()
  beforeEachRun(vitest, async (specifications) => {
    if (vitest.config.mergeReports) return
    if (!vitest.config.watch) holdExit('Vitest ended before Redproof had judged the mutations.')
    // With no test file the pool is never asked, and whether that proves enough is for the engine to say.
    if (specifications.length > 0) return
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

/** For a plain run that becomes a mutation run, whose workers install their own host. */
export function removeSetupFile({ config }: TestProject): void {
  config.setupFiles = config.setupFiles.filter((file) => !file.endsWith('/dist/vitest-setup.js'))
}

/** An editor that sets the variable also lists the tests, in workers where `mustCatch` would find no host. */
async function withoutRequest(collect: () => Promise<void>): Promise<void> {
  const request = process.env[mutateVariable] ?? ''
  process.env[mutateVariable] = ''
  await collect().finally(() => (process.env[mutateVariable] = request))
}

const slashed = (file: string) => file.replaceAll('\\', '/')
const literally = (text: string) => text.replace(/[^\w/]/g, '\\$&')

/** Vitest would transform a linked copy of Redproof as if it were the project's own code. */
function leaveOurFilesToNode({ config }: TestProject): void {
  const deps = ((config.server ??= {}).deps ??= {})
  ;(deps.external ??= []).push(new RegExp(`^${literally(slashed(distFile('.')))}/`))
}

/** Inlined, so that it runs again for each file of a worker that isn't isolated. */
function addSetupFile({ config, vite }: TestProject): void {
  const file = slashed(distFile('vitest-setup.js'))
  config.setupFiles.unshift(file)
  // For a DOM environment, Vite serves nothing from outside the workspace.
  vite.config.server.fs.allow.push(slashed(distFile('.')))
  const deps = config.server.deps!
  if (deps.inline !== true) deps.inline = [...(deps.inline ?? []), new RegExp(`^${literally(file)}$`)]
}
