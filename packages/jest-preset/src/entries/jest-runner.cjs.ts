// Jest's `runner` option under `--mutate`.
import { distFile, requireLazily } from '@redproof/base'
import type { Caller, RunSummary } from '@redproof/engine/run'
import type { GlobalConfig, Test, Watcher } from '../jest-types.ts'
import type { Listeners } from '../main/run.ts'
import type * as Importer from './jest-import.cjs.ts'

export default class RedproofRunner {
  /** Jest constructs its runner itself, so this is where the driver leaves its argument and finds the result. */
  static request?: Caller & { result?: RunSummary }

  readonly globalConfig: GlobalConfig

  constructor(globalConfig: GlobalConfig) {
    this.globalConfig = globalConfig
  }

  async runTests(tests: Test[], watcher: Watcher, ...listeners: Listeners): Promise<void> {
    const { runInJest } = await requireLazily<typeof Importer>(distFile('jest-import.cjs')).importMain()
    const { request } = RedproofRunner
    const result = await runInJest(this.globalConfig, tests, watcher, listeners, request)
    if (request) request.result = result
  }
}
