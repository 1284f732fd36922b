// Any test may catch an automatic mutant, so each shard needs every test file. The project's sequencer still says whose
// each file is.
import type { RunOptions } from '@redproof/engine/run'
import type { BaseSequencer, TestSpecification, Vitest } from 'vitest/node'
import { native, projectName } from './test-files.ts'

/** On the config, because each bundle has its own module state. */
const ownKey = Symbol.for('redproof.shard')

export function keepAllShards({ config }: Vitest): void {
  if (!config.shard) return
  // Vitest would refuse more shards than test files. Whether a run is empty is for the engine to say.
  config.passWithNoTests = true
  config.sequence.sequencer = class extends (config.sequence.sequencer as typeof BaseSequencer) {
    override async shard(all: TestSpecification[]) {
      Object.defineProperty(config, ownKey, { value: await super.shard([...all]), configurable: true })
      return all
    }
  }
}

export function shardOf({ config }: Vitest): RunOptions['shard'] {
  const own = Reflect.get(config, ownKey) as TestSpecification[] | undefined
  const keys = new Set(own?.map(({ project, moduleId }) => `${projectName(project)}\0${native(moduleId)}`))
  return (
    config.shard && {
      ...config.shard,
      testNamePattern: config.testNamePattern?.source,
      owns: own && (({ project, file }) => keys.has(`${project}\0${file}`)),
    }
  )
}
