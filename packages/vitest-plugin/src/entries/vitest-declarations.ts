// The set-up file of a baseline on disk. It may run in a browser, so it imports nothing, and the declarations travel
// with the file's result.
import type { HeardDeclaration } from '@redproof/base'
import type { RunnerTask } from 'vitest'

function titlesOf({ suite, name }: RunnerTask): string[] {
  return suite && !('filepath' in suite) ? [...titlesOf(suite), name] : [name]
}

function hear(heard: HeardDeclaration): void {
  const { current } = Reflect.get(globalThis, '__vitest_worker__') as { current?: RunnerTask }
  const test = current?.type === 'test' && !current.concurrent ? titlesOf(current).join(' ') : undefined
  // Without Vite's module runner, nothing is current while a file is collected.
  const api = Reflect.get(globalThis, '__vitest_index__') as typeof import('vitest')
  const meta = (current ?? api.TestRunner.getCurrentSuite()).file.meta as { redproof?: HeardDeclaration[] }
  // Scopes and URLs become plain data, as their `toJSON` says.
  ;(meta.redproof ??= []).push(JSON.parse(JSON.stringify({ ...heard, test })))
}

Object.defineProperty(globalThis, Symbol.for('redproof.declarations'), { value: hear, configurable: true })
