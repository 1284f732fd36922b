// Any test may catch an automatic mutant, so each shard needs every test file. The project's sequencer still says whose
// each file is.
import { loadedFileOf, requireFrom } from './internals.ts'
import type { GlobalConfig, Test } from './jest-types.ts'

interface Sequencer {
  prototype: { shard?(tests: Test[], options: unknown): Test[] | Promise<Test[]> }
}

/** On the global object, because each bundle has its own module state. */
const ownKey = Symbol.for('redproof.shard')

const keyOf = ({ context, path }: Test) => `${context.config.id}\0${path}`

export async function keepAllShards({ shard, testSequencer }: GlobalConfig): Promise<void> {
  if (!shard) return
  const util = requireFrom<{ requireOrImportModule(file: unknown): Promise<Sequencer> }>(
    loadedFileOf('@jest/core'),
    'jest-util',
  )
  const { prototype } = await util.requireOrImportModule(testSequencer)
  const pick = prototype.shard
  if (!pick) return
  prototype.shard = async function (all, options) {
    prototype.shard = pick
    Reflect.set(globalThis, ownKey, new Set((await pick.call(this, [...all], options)).map(keyOf)))
    return all
  }
}

/** Undefined if Jest has kept only this shard's tests. */
export function ownTests(tests: Test[]): Set<Test> | undefined {
  const keys = Reflect.get(globalThis, ownKey) as Set<string> | undefined
  return keys && new Set(tests.filter((test) => keys.has(keyOf(test))))
}
