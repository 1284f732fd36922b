// Redproof on the parts of its own SDK and engine that have quick in-process tests. Build first.
import { spawnSync } from 'node:child_process'
import path from 'node:path'

const mutated = [
  'sdk/src/edits/{splices,text-edit}.ts',
  'sdk/src/table/*.ts',
  'engine/src/flags.ts',
  'engine/src/plan/*.ts',
]
const tests = ['sdk/test/text-edit', 'sdk/test/table', 'engine/test/flags', 'engine/test/plan']
const args = [...tests, ...mutated.map((glob) => `--mutate.auto=packages/${glob}`), '--mutate.report=json,html']
const cwd = path.join(import.meta.dirname, '..')
process.exitCode = spawnSync(process.execPath, ['bin/redproof.js', 'vitest', 'run', ...args], {
  cwd,
  stdio: 'inherit',
}).status
