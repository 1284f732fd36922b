// The set-up file of a baseline on disk. It may run in a browser, so the declarations travel with the file's result.
import { type HeardDeclaration, listenForDeclarations } from '@redproof/base'
import type { RunnerTask } from 'vitest'

function titlesOf({ suite, name }: RunnerTask): string[] {
  return suite && !('filepath' in suite) ? [...titlesOf(suite), name] : [name]
}

listenForDeclarations(globalThis, (heard) => {
  const { current } = Reflect.get(globalThis, '__vitest_worker__') as { current: RunnerTask }
  const test = current.type === 'test' && !current.concurrent ? titlesOf(current).join(' ') : undefined
  const meta = current.file.meta as { redproof?: HeardDeclaration[] }
  // Scopes and URLs become plain data, as their `toJSON` says.
  ;(meta.redproof ??= []).push(JSON.parse(JSON.stringify({ ...heard, test })))
})
