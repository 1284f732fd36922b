import path from 'node:path'
import type { Mutation } from '../../src/mutation.ts'
import type { Result, RunRecord, Verdict } from '../../src/verdict.ts'

export const fee = '\uFEFFexport const fee = (n) =>\r\n  n > 10 ? n * 2 : 0\r\n'

export function change(root: string, file: string, original: string, ...edits: [from: string, to: string][]) {
  const splices = edits.map(([from, text]) => {
    const start = original.indexOf(from)
    return { start, end: start + from.length, text }
  })
  return { file: path.join(root, file), original, splices }
}

export const testRef = (root: string, title: string) => ({ id: title, file: path.join(root, 'fee.test.ts'), title })

export function record(root: string, results: Result[], more: Partial<RunRecord> = {}): RunRecord {
  return { root, results, skipped: [], ignored: [], durationMs: 1500, ...more }
}

export function automatic(root: string, id: string, verdict: Verdict, more: Partial<Result> = {}): Result {
  const changes = [change(root, 'src/fee.ts', fee, ['n * 2', 'n / 2'])]
  const mutation: Mutation = { id, mode: 'automatic', name: '* becomes /', operator: 'ArithmeticOperator', changes }
  return { mutation, verdict, reason: `It was ${verdict}.`, ...more }
}

/** One result of every shape that a report has to place. */
export function everyShape(root: string): RunRecord {
  const test = testRef(root, 'fee > doubles')
  const declaredAt = { file: test.file, line: 4, column: 3 }
  const declared = (id: string, changes: Mutation['changes'], more: Partial<Mutation> = {}): Mutation => ({
    id,
    mode: 'declared',
    name: `name of ${id}`,
    declaredAt,
    changes,
    ...more,
  })
  const one = declared('one', [change(root, 'src/fee.ts', fee, ['n > 10', 'n >= 10'])])
  const twoEdits = declared('two edits', [change(root, 'src/fee.ts', fee, ['* 2', '* 3'], ['(n)', '(n = 1)'])])
  const twoFiles = declared('two files', [
    change(root, 'src/fee.ts', fee, ['export', '']),
    change(root, 'db/a b#.sql', 'select 1', ['1', '2']),
  ])
  const invalid = (mutation: Mutation): Result => ({
    mutation,
    verdict: 'invalid',
    reason: `Paths are relative to ${root}. See ${root}/src/fee.ts.`,
  })
  return record(
    root,
    [
      {
        mutation: one,
        verdict: 'caught',
        reason: 'Red.',
        project: 'a',
        caughtBy: test,
        coveredBy: [test],
        owner: test,
      },
      { mutation: one, verdict: 'survived', reason: 'Green.', project: 'b', coveredBy: [test], cached: true },
      { mutation: twoEdits, verdict: 'timeout', reason: 'It spun.', caughtBy: test },
      { mutation: twoFiles, verdict: 'crashed', reason: 'An import failed.' },
      invalid(declared('no place', [change(root, 'src/fee.ts', fee)])),
      invalid(declared('no file', [])),
      invalid(declared('nothing', [], { declaredAt: undefined })),
      automatic(root, 'auto', 'not reached'),
    ],
    {
      ignored: [{ mutation: automatic(root, 'off', 'survived').mutation, reason: 'Only a log line' }],
      skipped: [{ what: 'paid.guard.test.ts', reason: 'costs money' }],
      threshold: 92.5,
    },
  )
}
