// All that a repeated check loads. It must stay free of libraries: a commit hook waits for it.
import type { CheckReport } from './report.ts'
import { areUnchanged, type Stamps } from './stamps.ts'
import { openStore } from './store.ts'

const storeOf = (cwd: string) => openStore<{ stamps: Stamps; report: CheckReport }>('check-report', cwd)

/** The last report, if nothing that it was made from has changed. */
export function lastReport(cwd: string): CheckReport | undefined {
  const last = storeOf(cwd).read()
  return last && areUnchanged(last.stamps) ? last.report : undefined
}

export function keepReport(cwd: string, report: CheckReport, stamps: Stamps): void {
  storeOf(cwd).write({ stamps, report })
}
