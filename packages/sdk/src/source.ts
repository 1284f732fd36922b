import fs from 'node:fs'
import type { ScopeRef } from './edits/types.ts'
import { projectRoot } from './host.ts'
import { type FileRef, resolveFile } from './paths.ts'

export interface Scope extends ScopeRef {
  /** The text as it is now: under a mutation, with that edit. */
  readonly text: string
}

export function source(file: FileRef): Scope {
  const absolute = resolveFile(file, projectRoot())
  return {
    file: absolute,
    steps: [],
    get text() {
      return fs.readFileSync(absolute, 'utf8')
    },
  }
}
