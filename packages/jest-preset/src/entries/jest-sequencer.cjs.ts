// Jest's own sequencer, which also attaches Redproof to each project. No preset of the root reaches those.
import { attachToProject } from '../config.ts'
import { loadedFileOf, requireDefault, resolveFrom } from '../internals.ts'
import type { Test } from '../jest-types.ts'

const Sequencer = requireDefault<new () => { sort(tests: Test[]): Test[] }>(
  resolveFrom(loadedFileOf('@jest/core'), 'jest-config', '@jest/test-sequencer'),
)

export default class extends Sequencer {
  override sort(tests: Test[]): Test[] {
    for (const context of new Set(tests.map((test) => test.context))) {
      context.config = Object.freeze(attachToProject(context.config))
    }
    return super.sort(tests)
  }
}
