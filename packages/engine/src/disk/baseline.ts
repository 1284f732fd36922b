// The baseline of a test file that no worker of ours can run, from a run of the stock runner.
import { readFileSync } from 'node:fs'
import type { FilePosition, HeardDeclaration } from '@redproof/base'
import { isCall } from '@redproof/syntax'
import { nodesAround, treeOf } from '../instrument/tree.ts'
import type { LoggedRun, TestResult } from '../stock/types.ts'
import type { Observation, Owner, TestOutcome } from '../trial/protocol.ts'
import { userFrames } from '../worker/stack.ts'
import { crashOf, failureOf, lastLines, nothingSeen } from './observation.ts'

export function baselineOf(run: LoggedRun, heard: HeardDeclaration[], file: string): Observation {
  const tests = run.tests.map((test, index): TestOutcome => ({
    index,
    path: test.titles,
    state: test.status,
    failure: test.status === 'failed' ? failureOf(test) : undefined,
    rank: test.status === 'skipped' ? undefined : index,
    durationMs: test.durationMs,
    retried: test.wasRetried,
    // Nothing says that it doesn't.
    isNondeterministic: true,
  }))
  const crashes = run.unfinished
    ? [{ where: 'The runner failed', message: run.thrown ?? (lastLines(run.log) || run.unfinished) }]
    : run.errors.map(({ message }) => crashOf(message, tests.length))
  const text = readFileSync(file, 'utf8')
  const declarations = heard.map(({ declaration, stack, test }) => {
    const frames = userFrames({ stack } as Error)
    const written = writtenAround(
      frames.findLast((frame) => frame.file === file),
      text,
      run.tests,
    )
    // Rows of a table are written in one place, and a hook in none of its tests.
    const named = written.filter((index) => run.tests[index]!.titles.join(' ') === test)
    return { declaration, owner: ownerOf(named.length > 0 ? named : written, run.tests), stack: frames }
  })
  return {
    ...nothingSeen(),
    tests,
    crashes,
    shape: 'on disk',
    testCount: tests.length,
    durationMs: run.durationMs,
    // Any test may hold a port or write a file.
    networked: true,
    survey: { declarations, protects: [], lateErrors: [], report: undefined },
  }
}

/** The tests of the innermost call around a place that has any: a test, or a suite. Else those of the file. */
function writtenAround(place: FilePosition | undefined, text: string, tests: TestResult[]): number[] {
  const all = tests.map((_, index) => index)
  const tree = place && treeOf(text, place.file)
  if (!tree) return all
  const start = text.split('\n', place.line - 1).reduce((sum, line) => sum + line.length + 1, 0) + place.column - 1
  const calls = nodesAround(tree, { start, end: start + 1 }).filter((node) => isCall(node) && node.start! < start)
  const lists = calls.map(({ loc }) =>
    all.filter((index) => loc!.start.line <= tests[index]!.line! && tests[index]!.line! <= loc!.end.line),
  )
  return lists.find((list) => list.length > 0) ?? all
}

function ownerOf(indices: number[], tests: TestResult[]): Owner {
  const [first = 0, last = -1] = [indices[0], indices.at(-1)]
  const titles = tests[first]?.titles ?? []
  const depth = titles.findIndex((title, at) => indices.some((index) => tests[index]!.titles[at] !== title))
  const path = depth === -1 ? titles : titles.slice(0, depth)
  const kind = indices.length === 1 ? 'test' : path.length > 0 ? 'suite' : 'file'
  return { kind, path, position: [first, last], first, last }
}
