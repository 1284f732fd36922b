// The ways in which a trial came by its files.
import { isDependency } from '@redproof/base'
import type { Variant } from '../trial/protocol.ts'

export type Files = Record<'imported' | 'read' | 'mocked' | 'stubbed' | 'external' | 'packages', Set<string>>

export function noFiles(): Files {
  const none = () => new Set<string>()
  return { imported: none(), read: none(), mocked: none(), stubbed: none(), external: none(), packages: none() }
}

/** Notes a file that Node's own loader imports, and gives its text if the trial changes it. */
export function importNatively(files: Files, { instrumented, texts }: Variant, file: string): string | undefined {
  const text = instrumented[file] ?? texts[file]
  files[text === undefined && isDependency(file) ? 'packages' : 'imported'].add(file)
  return text
}

export function listFiles({ imported, read, mocked, stubbed, external }: Files) {
  return {
    imported: [...imported],
    read: [...read],
    mocked: [...mocked, ...[...stubbed].filter((file) => !imported.has(file))],
    external: [...external],
  }
}
