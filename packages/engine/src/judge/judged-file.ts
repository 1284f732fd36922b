// A test file with its baseline, and what the run has learned about how far its warm trials can be trusted.
import { relativePath } from '@redproof/base'
import { type Mutation, stableId } from '../mutation.ts'
import type { TestFile } from '../trial/adapter.ts'
import type { Observation, TestOutcome } from '../trial/protocol.ts'
import type { Slot } from '../trial/slot.ts'
import type { TestRef } from '../verdict.ts'
import type { Semaphores } from './semaphores.ts'

export interface JudgedFile {
  testFile: TestFile
  /** The folder that ids and messages are relative to. */
  runRoot: string
  isExternal: boolean
  /** Why no worker can judge this mutation, or any, in this file. */
  whyOnDisk(mutation?: Mutation): string | undefined
  /** Whether the runner's config or its global set-up may see the edit. */
  isSeenBySetUp(mutation: Mutation): boolean
  /** Whether its imports, as far as they can be followed, may lead to this file. */
  mayLoad(file: string): boolean
  /** Even its baseline is the stock runner's. */
  hasNoWorker?: boolean
  /** What its own runs have shown that only the stock runner can do. */
  needsDisk?: string
  semaphores: Semaphores
  /** Absent only until the baseline has run. */
  baseline?: Observation
  /** What is known of each test, by its index. */
  tests: Map<number, TestKnowledge>
  /** The selections of tests that have passed with no mutation, each with its place. */
  controlRuns: Set<string>
  /** How often a catch in a warm worker was confirmed, and how often not. */
  warmCatches: { held: number; fell: number }
  /** A crash went differently with used packages. */
  needsOwnPlace?: boolean
  /** With no mutation, it fails if its later tests are left out. */
  needsAllTests?: boolean
  /** For the whole run: the file of each declared survivor that has had a new process. */
  survivorsInNewProcess: JudgedFile[]
  /** The slots in which its unmutated effects have been recorded a second time. */
  recordedIn: Set<Slot>
  /** The tests that went wrong when sleeps were skipped, or `undefined` for an import or a hook. They get the real time. */
  realTimeTests: Set<number | undefined>
  /** Everything that any of its trials loaded, read or looked at. */
  inputs: Set<string>
  /** A trial used a process or a socket, so it has inputs that we can't see. */
  hasHiddenInputs: boolean
}

export interface TestKnowledge {
  outcome: TestOutcome
  /** Its passes with no mutation. */
  controlPasses: number
  /** It went differently when it was run alone, or with used packages. */
  needsOwnPlace?: boolean
  /** It has passed a control run, in order and with no package left from an earlier trial. */
  passesAgain?: boolean
  /** It went red in a trial that gave no catch. */
  failedWithoutMutant?: boolean
  /** Undefined until there was a reason to find out. */
  isFlaky?: boolean
}

type Given = Pick<
  JudgedFile,
  | 'testFile'
  | 'runRoot'
  | 'isExternal'
  | 'whyOnDisk'
  | 'isSeenBySetUp'
  | 'mayLoad'
  | 'semaphores'
  | 'survivorsInNewProcess'
>

export function createJudgedFile(given: Given): JudgedFile {
  return {
    ...given,
    tests: new Map(),
    controlRuns: new Set(),
    warmCatches: { held: 0, fell: 0 },
    recordedIn: new Set(),
    realTimeTests: new Set(),
    inputs: new Set(),
    hasHiddenInputs: false,
  }
}

export function maySkipSleeps(
  { whyOnDisk, isExternal, realTimeTests }: JudgedFile,
  tests: number[] | undefined,
): boolean {
  if (whyOnDisk() || isExternal || realTimeTests.has(undefined)) return false
  return realTimeTests.size === 0 || (tests !== undefined && !tests.some((index) => realTimeTests.has(index)))
}

/** Chance may be why the test went wrong, so it has to earn its trust again. */
export function keepRealTime({ realTimeTests, tests }: JudgedFile, index: number | undefined): void {
  realTimeTests.add(realTimeTests.has(index) ? undefined : index)
  const test = tests.get(index ?? -1)
  if (test) test.controlPasses = 0
}

/** Two trials of a file that uses a port, a process or a file on the disk would disturb each other. */
export function exclusiveKey({ isExternal, baseline, testFile }: JudgedFile): string | undefined {
  if (isExternal) return 'external'
  return baseline && (baseline.written.length > 0 || baseline.networked || baseline.spawned) ? testFile.file : undefined
}

export function greenTests(judged: JudgedFile): number[] {
  return [...judged.tests].filter(([, { outcome }]) => outcome.state === 'passed').map(([index]) => index)
}

export function testRef({ testFile, runRoot }: JudgedFile, path: string[], index: number | string): TestRef {
  const { file, project } = testFile
  const name = relativePath(file, runRoot)
  return { id: stableId(project, name, path, index), file, project, title: path.join(' > ') || name }
}

export function refOf(judged: JudgedFile, index: number): TestRef {
  return testRef(judged, judged.tests.get(index)?.outcome.path ?? [], index)
}
