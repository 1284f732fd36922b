import { existsSync } from 'node:fs'
import path from 'node:path'
import { readJson, RedproofError, writeAtomically } from '@redproof/base'

/** The committed list of guards that may stay without a mutation for now. It lies beside the settings file. */
export function unprovenFile(folder: string): string {
  return path.join(folder, 'redproof.unproven.json')
}

/** The recorded guards, as paths relative to `folder` with forward slashes, in NFC. Undefined with no record. */
export function readUnproven(folder: string): Set<string> | undefined {
  const file = unprovenFile(folder)
  if (!existsSync(file)) return undefined
  const { version = 1, guards } = (readJson(file, file).value ?? {}) as { version?: unknown; guards?: unknown }
  if (Number(version) > 1)
    throw new RedproofError('newer-format', `${file} has version ${version}, which needs a newer Redproof.`)
  if (!Array.isArray(guards) || guards.some((guard) => typeof guard !== 'string')) {
    throw new RedproofError('bad-file', `${file} must be like { "version": 1, "guards": ["test/a.guard.test.ts"] }.`)
  }
  return new Set(guards.map((guard: string) => path.posix.normalize(guard.replaceAll('\\', '/')).normalize()))
}

export function writeUnproven(folder: string, guards: string[]): void {
  writeAtomically(unprovenFile(folder), `${JSON.stringify({ version: 1, guards: guards.toSorted() }, null, 2)}\n`)
}
