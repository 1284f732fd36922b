// How to start the Vitest of this process again, for trials on disk.
import path from 'node:path'
import { splitMutateFlags } from '@redproof/engine'
import type { StockRunner } from '@redproof/engine/run'
import type { CliOptions, Vitest } from 'vitest/node'
import type { DriverOptions } from '../messages.ts'
import { globalSetUpOf } from './global-set-up.ts'

/** These choose the test files, or what is done with the results. */
const notForTrials = new Set(
  '-- changed related shard update reporter reporters outputFile run standalone inspect inspectBrk open'.split(' '),
)

type ParseCLI = (typeof import('vitest/node'))['parseCLI']

export function stockOf(vitest: Vitest, parseCLI: ParseCLI): StockRunner {
  const [, bin = '', ...args] = process.argv
  // An editor starts Vitest through its API, and the arguments are then its own.
  const given = path.parse(bin).name === 'vitest' ? parseCLI(['vitest', ...splitMutateFlags(args).rest]).options : {}
  const { root, mode, sequence } = vitest.config
  const hasNoDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
  const needsHeadless = hasNoDisplay && vitest.projects.some(({ config }) => config.browser.enabled)
  const cli: CliOptions = {
    ...Object.fromEntries(Object.entries(given).filter(([name]) => !notForTrials.has(name))),
    ...(needsHeadless && { browser: { ...given.browser, headless: true, ui: false } }),
    root,
    mode,
    config: vitest.vite.config.configFile ?? false,
    sequence: { ...given.sequence, seed: sequence.seed },
  }
  const provided = () =>
    Object.fromEntries(vitest.projects.map((project) => [project.name, project.getProvidedContext()]))
  return {
    name: 'vitest',
    args: [],
    execArgv: process.execArgv.filter((option) => !option.startsWith('--inspect')),
    cwd: process.cwd(),
    optionsFor: (rerunsSetUp): DriverOptions => ({ cli, provided: rerunsSetUp ? undefined : provided() }),
    globalSetUp: globalSetUpOf(vitest),
  }
}
