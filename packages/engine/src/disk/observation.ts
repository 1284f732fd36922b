// Says what the stock runner reported in the terms of a worker's trial.
import { readFileSync } from 'node:fs'
import { groupBy, isFile } from '@redproof/base'
import { argumentsOf, findAll, isCall, methodOf, type Node } from '@redproof/syntax'
import { mergeEffects } from '../confine/effects.ts'
import { treeOf } from '../instrument/tree.ts'
import type { LoggedRun, TestResult } from '../stock/types.ts'
import type { DiskTrial } from '../trial/slot.ts'
import type { Crash, Failure, Observation, Owner, TestOutcome } from '../trial/protocol.ts'

const titleOf = (path: string[]) => JSON.stringify(path.map((title) => title.trim()))
const listOf = ({ tests }: LoggedRun) => tests.map(({ titles }) => titleOf(titles)).join()

/** Tests are matched with the baseline's by their titles, and those of one title by their order. */
export function observationOf(run: LoggedRun, control: LoggedRun, { baseline, catchers }: DiskTrial): Observation {
  const known = groupBy(baseline.tests, ({ path }) => titleOf(path))

  const redAnyway = control.tests.filter(({ status }) => status === 'failed')
  const redTitles = new Set(redAnyway.map(({ titles }) => titleOf(titles)))
  const tests = run.tests.map((test, at): TestOutcome => {
    const was = known.get(titleOf(test.titles))?.shift()
    const state = redTitles.has(titleOf(test.titles)) ? 'skipped' : test.status
    const { titles: path, durationMs, wasRetried: retried } = test
    const failure = state === 'failed' ? failureOf(test, was?.timeoutMs) : undefined
    const { index = at, isNondeterministic } = was ?? {}
    return { index, path, state, durationMs, retried, failure, isNondeterministic }
  })

  // What the unmutated code does too is no mutant's doing.
  const usual = new Set(control.errors.map(({ message }) => firstLine(message)))
  const errors = run.errors.filter(({ message }) => !usual.has(firstLine(message)))
  const unhandled = errors.find(({ isUnhandled }) => isUnhandled)
  const blamed = tests.findLast(({ index, state }) => state === 'passed' && catchers.includes(index))
  if (unhandled && blamed)
    Object.assign(blamed, { state: 'failed', failure: { kind: 'unhandled', message: unhandled.message } })
  const crashes = errors
    .filter((error) => !error.isUnhandled || (error === unhandled && !blamed))
    .map(({ message, suite }) => ({ ...crashOf(message, tests.length), owner: ownerOf(suite, baseline) }))

  return {
    ...nothingSeen(),
    tests,
    crashes,
    redInCopy: whyRed(
      control,
      baseline.tests.filter(({ index, state }) => state === 'passed' && catchers.includes(index)),
    ),
    shape: listOf(run) === listOf(control) ? baseline.shape : listOf(run),
    testCount: tests.length,
    durationMs: run.durationMs,
  }
}

/** A failed hook of a suite says nothing of the tests outside of it. */
function ownerOf(path: string[] = [], { tests }: Observation): Owner | undefined {
  const inside = tests.filter((test) => titleOf(test.path.slice(0, path.length)) === titleOf(path))
  if (path.length === 0 || inside.length === 0) return undefined
  return { kind: 'suite', path, position: [], first: inside[0]!.index, last: inside.at(-1)!.index }
}

/** A test that fails for want of a stub has caught nothing. If no error shows which that was, it may be any. */
export function withMissingStubs(observation: Observation, messages: string[] = []): Observation {
  const failed = observation.tests.filter(({ failure }) => failure)
  for (const message of messages) {
    const named = failed.filter(({ failure }) => failure!.message.includes(firstLine(message)!))
    for (const test of named.length > 0 ? named : failed) {
      const owner = { kind: 'test' as const, path: test.path, position: [], first: test.index, last: test.index }
      test.failure = { kind: 'set-up', message }
      observation.crashes.push({ where: 'The edit needs more stubs', message, owner, lacksStub: true })
    }
  }
  return observation
}

/** Why the control run can't vouch for all of these tests. */
function whyRed({ unfinished, log, errors, tests }: LoggedRun, needed: TestOutcome[]): string | undefined {
  if (unfinished) return lastLines(log) || unfinished
  const byTitle = new Map(tests.map((test) => [titleOf(test.titles), test]))
  const missing = needed.find(({ path }) => byTitle.get(titleOf(path))?.status !== 'passed')
  if (!missing) return undefined
  return byTitle.get(titleOf(missing.path))?.error ?? errors[0]?.message ?? `"${missing.path.join(' > ')}" did not run.`
}

export function crashOf(message: string, testCount: number): Crash {
  return {
    where: testCount > 0 ? 'A hook or a suite failed' : 'An import or the collection of the tests failed',
    message,
  }
}

export const lastLines = (log: string) => log.trim().split('\n').slice(-12).join('\n')
const firstLine = (message: string) => message.split('\n', 1)[0]

/** Vitest reports a fixture's error as the test's. Its stack then begins inside `test.extend`, and not in a test. */
function isFromFixture(stack: string): boolean {
  const [, file, line] = [...stack.matchAll(/^ {4}at (.+):(\d+)$/gm)].at(-1) ?? []
  const tree = file && isFile(file) ? treeOf(readFileSync(file, 'utf8'), file) : undefined
  const holds = ({ loc }: Node) => loc!.start.line <= Number(line) && Number(line) <= loc!.end.line
  const isExtend = (node: Node) => isCall(node) && methodOf(node) === 'extend' && argumentsOf(node).some(holds)
  return tree !== undefined && findAll(tree.program, isExtend, holds).length > 0
}

export function failureOf({ error: message = '', inHook, durationMs }: TestResult, timeoutMs = 0): Failure {
  return {
    kind:
      inHook || isFromFixture(message)
        ? 'set-up'
        : timeoutMs > 0 && durationMs >= timeoutMs - 2
          ? 'timeout'
          : 'assertion',
    message,
  }
}

/** What only a worker can see. */
export const nothingSeen = () => ({
  sharedState: false,
  imported: [],
  read: [],
  looked: [],
  mocked: [],
  external: [],
  packages: [],
  effects: mergeEffects(),
  blocked: [],
  written: [],
  leftWork: false,
  skippedMs: 0,
  spawned: false,
  escaped: false,
  networked: false,
  hits: [],
  calls: [],
  memoryBytes: 0,
  mustRetire: false,
})
