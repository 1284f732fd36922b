// Jest's `runner` option under `--mutate`.
import { distFile, requireLazily } from '@redproof/base'
import type { GlobalConfig, Test, Watcher } from '../jest-types.ts'
import type { Listeners } from '../main/run.ts'
import type * as Importer from './jest-import.cjs.ts'

export default class RedproofRunner {
  readonly globalConfig: GlobalConfig

  constructor(globalConfig: GlobalConfig) {
    this.globalConfig = globalConfig
  }

  async runTests(tests: Test[], watcher: Watcher, ...listeners: Listeners): Promise<void> {
    const { runInJest } = await requireLazily<typeof Importer>(distFile('jest-import.cjs')).importMain()
    await runInJest(this.globalConfig, tests, watcher, listeners)
  }
}
