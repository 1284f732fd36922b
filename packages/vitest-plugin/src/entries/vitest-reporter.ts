// Attaches Redproof from the command line, as `--reporter=<this file>`, to a project that has not configured it.
import type { Vitest } from 'vitest/node'
import { attach } from '../main/attach.ts'

export default class RedproofReporter {
  onInit(vitest: Vitest): void {
    attach(vitest)
  }
}
