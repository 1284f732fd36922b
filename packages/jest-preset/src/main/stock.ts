// How to start the Jest of this process again, for trials on disk.
import path from 'node:path'
import { distFile } from '@redproof/base'
import { splitMutateFlags } from '@redproof/engine'
import type { StockRunner } from '@redproof/engine/run'
import type { GlobalConfig, Test } from '../jest-types.ts'
import { globalSetUpOf } from './global-set-up.ts'

/** These choose the test files, or what is done with the results. */
const notForTrials = [
  'watch',
  'watchAll',
  'onlyChanged',
  'onlyFailures',
  'lastCommit',
  'changedSince',
  'changedFilesWithAncestor',
  'findRelatedTests',
  'shard',
  'updateSnapshot',
  'json',
  'outputFile',
]

export function stockOf(globalConfig: GlobalConfig, tests: Test[] = []): StockRunner {
  const { seed } = globalConfig
  const [, bin = '', ...args] = process.argv
  const options = { ...Object.fromEntries(notForTrials.map((name) => [name, undefined])), seed }
  const nothing = distFile('jest-nothing.cjs')
  return {
    name: 'jest',
    // A tool that calls Jest's API has arguments of its own.
    args: path.parse(bin).name === 'jest' ? splitMutateFlags(args).rest : [],
    execArgv: process.execArgv.filter((option) => !/^--(debug|inspect)/.test(option)),
    cwd: process.cwd(),
    optionsFor: (rerunsSetUp) => ({
      ...options,
      ...(!rerunsSetUp && { globalSetup: nothing, globalTeardown: nothing }),
    }),
    globalSetUp: globalSetUpOf(globalConfig, tests),
  }
}
