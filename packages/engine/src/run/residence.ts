import type { FileResult } from '../trial/adapter.ts'
import type { IdleWorkers } from '../trial/slot.ts'
import type { Result } from '../verdict.ts'
import type { Run } from './context.ts'

/** What the resident engine lends to a run in its process, and what it wants to hear of that run. */
export interface Residence {
  workers: IdleWorkers
  cacheFolder: string
  /** When it looked for changes. The runner may still hold the old text of a file that was saved later. */
  since: number
  signal?: AbortSignal
  onRun(run: Run): void
  onFile?(result: FileResult): void
  onResult?(result: Result): void
}

/** Not an option of the run, because it is the runner that starts one. */
let current: Residence | undefined

export const currentResidence = () => current

export async function withResidence<Value>(residence: Residence, startRun: () => Promise<Value>): Promise<Value> {
  current = residence
  try {
    return await startRun()
  } finally {
    current = undefined
  }
}
