// Runs Jest's `globalSetup` and `globalTeardown` as Jest does, in the middle of a run.
import type { GlobalSetUp } from '@redproof/engine'
import { wrapMethod } from '@redproof/engine/worker'
import { createScriptTransformer, loadedFileOf } from '../internals.ts'
import type { GlobalConfig, ProjectConfig, Test } from '../jest-types.ts'

type Hook = (globalConfig: GlobalConfig, config: ProjectConfig) => unknown

/** The teardowns that have run since their set-up. Jest is kept from running these again as it ends. */
const done = new Set<string>()
const wrapped = new WeakSet<object>()

export function globalSetUpOf(globalConfig: GlobalConfig, tests: Test[]): GlobalSetUp | undefined {
  const configs = [...new Set(tests.map(({ context }) => context.config))]
  const filesOf = (option: string) =>
    [...new Set([...configs, globalConfig].map((config) => config[option]))].filter((file) => typeof file === 'string')
  if (configs.length === 0 || [...filesOf('globalSetup'), ...filesOf('globalTeardown')].length === 0) return undefined

  async function run(option: string) {
    for (const file of filesOf(option)) {
      const config = configs.find((each) => each[option] === file) ?? configs[0]!
      const scripts = await createScriptTransformer(loadedFileOf('@jest/core'), config)
      skipDoneTeardowns(Object.getPrototypeOf(scripts) as object)
      await scripts.requireAndTranspileModule<Hook>(file, async (hook) => void (await hook(globalConfig, config)))
    }
  }

  return {
    async start() {
      done.clear()
      await run('globalSetup')
    },
    async stop() {
      await run('globalTeardown')
      for (const file of filesOf('globalTeardown')) done.add(file)
    },
  }
}

function skipDoneTeardowns(prototype: object): void {
  if (wrapped.has(prototype)) return
  wrapped.add(prototype)
  wrapMethod(prototype, 'requireAndTranspileModule', (original, args) =>
    done.delete(args[0] as string) ? Promise.resolve() : original(...args),
  )
}
