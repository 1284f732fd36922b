// Any test may catch an automatic mutant, so each shard needs every test file. The project's sequencer still says whose
// each file is.
import type { BaseSequencer, TestSpecification, Vitest } from 'vitest/node'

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

/** The files that the sequencer gives to this shard. */
export const ownFiles = ({ config }: Vitest) => Reflect.get(config, ownKey) as TestSpecification[] | undefined
