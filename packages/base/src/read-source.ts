import fs from 'node:fs'
import { RedproofError } from './errors.ts'
import { projectRoot } from './host.ts'

/** Never cached: this read is how a test sees a mutation, and how a trial knows that it did. */
export function readSource(file: string): string {
  try {
    return fs.readFileSync(file, 'utf8')
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw cause
    throw new RedproofError('missing-file', `${file} does not exist. Paths are relative to ${projectRoot()}.`)
  }
}
