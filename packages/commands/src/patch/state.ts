// Runs the tests on one state of the patch, and again where one run proves too little.
import type { LoggedRun, StateRunner, TestResult, TestRun } from '@redproof/engine/stock'

export interface StateTest extends TestResult {
  /** The same in every state. */
  id: string
  isFlaky: boolean
}

export interface State extends LoggedRun {
  tests: StateTest[]
  /** Errors outside tests that a second run didn't have. */
  flakyErrors: TestRun['errors']
}

export interface StateOptions {
  files: string[]
  retries: number
  /** The tests to run again. Gets the time that this would take. */
  toRepeat(tests: StateTest[], costOf: (tests: StateTest[]) => number): StateTest[]
  /** Whether to run a file again for this error. */
  isDoubtful(error: TestRun['errors'][number]): boolean
  timeoutMs?: number
  /** The first run, if it has been started. */
  first?: Promise<LoggedRun>
}

/** Leaving tests out can change a result, so it is done only to save this much. */
const worthSavingMs = 300

export const totalMs = (tests: TestResult[]) => tests.reduce((sum, { durationMs }) => sum + durationMs, 0)

function identified(tests: TestResult[]): StateTest[] {
  const counts = new Map<string, number>()
  return tests.map((test) => {
    const name = JSON.stringify([test.project, test.file, test.titles])
    counts.set(name, (counts.get(name) ?? 0) + 1)
    return { ...test, id: `${name}${counts.get(name)}`, isFlaky: test.wasRetried === true }
  })
}

export async function runState(runner: StateRunner, options: StateOptions): Promise<State> {
  const { files, retries, timeoutMs } = options
  const first = await (options.first ?? runner.run({ files }, timeoutMs))
  const state: State = { ...first, tests: identified(first.tests), flakyErrors: [] }
  const othersMs = (chosen: StateTest[]) => totalMs(state.tests) - totalMs(chosen)
  let suspects = options.toRepeat(state.tests, (chosen) => first.durationMs - (runner.survey ? othersMs(chosen) : 0))

  async function repeat(isFiltered: boolean) {
    const errors = state.errors.filter(options.isDoubtful)
    const chosen = [...new Set([...suspects, ...errors].flatMap(({ file }) => file ?? files))].filter((file) =>
      files.includes(file),
    )
    const titles = isFiltered ? suspects.map((test) => test.titles.at(-1)!) : undefined
    const again = await runner.run({ files: chosen, titles }, timeoutMs)
    const statuses = new Map(identified(again.tests).map(({ id, status }) => [id, status]))
    const differing = suspects.filter(
      ({ id, status }) => statuses.get(id) === (status === 'passed' ? 'failed' : 'passed'),
    )
    if (isFiltered) return differing
    const vanished = again.unfinished
      ? []
      : errors.filter(({ file }) => !again.errors.some((error) => error.file === file))
    if (differing.length + vanished.length > 0)
      state.log += `\n--- The same tests again, with another result ---\n${again.log}`
    state.flakyErrors.push(...vanished)
    state.errors = state.errors.filter((error) => !vanished.includes(error))
    for (const test of differing) test.isFlaky = true
    suspects = suspects.filter(({ isFlaky }) => !isFlaky)
    return differing
  }

  for (let round = 0; round < retries; round++) {
    const hasErrors = state.errors.some(options.isDoubtful)
    if (suspects.length === 0 && !hasErrors) break
    const inTheirFiles = new Set(suspects.map(({ file }) => file))
    const saved = totalMs(state.tests.filter(({ file }) => inTheirFiles.has(file))) - totalMs(suspects)
    const isFiltered = Boolean(runner.survey) && !hasErrors && saved > worthSavingMs
    const differing = await repeat(isFiltered)
    // It may only need the tests that were left out. Two more runs, since a flaky test can alternate.
    if (isFiltered && differing.length > 0 && (await repeat(false)).length === 0) await repeat(false)
  }
  return state
}
