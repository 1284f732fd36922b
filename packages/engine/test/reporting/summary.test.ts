import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { belowThreshold, formatScore, scoreOf } from '../../src/reports/score.ts'
import { summarize } from '../../src/reports/summary.ts'
import { automatic, everyShape, record, testRef } from './records.ts'

const root = path.resolve('/app')
const plain = (run) => stripVTControlCharacters(summarize(run))
const runOf = (verdicts: string, threshold?: number) =>
  record(
    root,
    verdicts.split(',').map((verdict, at) => automatic(root, `m${at}`, verdict as any)),
    { threshold },
  )

test('it lists what was missed, then counts declared and automatic mutations apart', () => {
  const run = everyShape(root)
  const coveredBy = [testRef(root, 'closest'), testRef(root, 'other')]
  run.results.push(automatic(root, 'weak', 'survived', { coveredBy, projectRoot: path.join(root, 'src') }))
  run.results.push(automatic(root, 'good', 'caught'))
  expect(plain(run)).toMatchInlineSnapshot(`
    "Automatic mutants that no test caught (- original, + mutant)

    src/fee.ts:2:12 survived: * becomes / [ArithmeticOperator]
      -   n > 10 ? n * 2 : 0
      +   n > 10 ? n / 2 : 0
      It was survived.
      Closest test: fee.test.ts > closest
      mustCatch('* becomes /', {
        file: 'fee.ts',
        from: 'n > 10 ? n * 2 : 0',
        to: 'n > 10 ? n / 2 : 0',
      })

    src/fee.ts:2:12 not reached: * becomes / [ArithmeticOperator]
      -   n > 10 ? n * 2 : 0
      +   n > 10 ? n / 2 : 0
      It was not reached.
      mustCatch('* becomes /', {
        file: 'src/fee.ts',
        from: 'n > 10 ? n * 2 : 0',
        to: 'n > 10 ? n / 2 : 0',
      })

    If a mutant changes nothing that matters, put \`// redproof-ignore: <why>\` above its line.

        Skipped  paid.guard.test.ts: costs money
      Mutations  1 survived | 3 invalid | 1 crashed | 1 timeout | 1 caught (7)
                 (no project)  3 invalid | 1 crashed | 1 timeout (5)
                 a             1 caught (1)
                 b             1 survived (1)
      Automatic  1 survived | 1 not reached | 1 caught (3)
        Ignored  1 by comments
         Cached  1 of 10
          Score  33.33%, below the threshold of 92.5%
       Duration  1.50s"
  `)
})

test('a run of declared mutations alone ends in two lines', () => {
  const [caught] = everyShape(root).results
  expect(plain(record(root, [caught]))).toBe('  Mutations  1 caught (1)\n   Duration  1.50s')
})

test('a huge run lists survivors first, and points to the report for the rest', () => {
  const text = plain(runOf(`${'not reached,'.repeat(120)}survived`))
  expect(text.match(/mustCatch\(/g)).toHaveLength(100)
  expect(text.indexOf(' survived: ')).toBeLessThan(text.indexOf(' not reached: '))
  expect(text).toContain('… and 21 more. With --mutate.report=html')
})

test('the score counts timeouts as caught and uncovered mutants as missed, and leaves out the unjudged', () => {
  expect(scoreOf(runOf('caught,timeout,survived,not loaded,invalid'))).toBe(50)
  expect(scoreOf(runOf('caught,already red'))).toBeUndefined()
  expect(scoreOf(runOf('invalid'))).toBeUndefined()
  expect(formatScore(99.999)).toBe('99.99%')
})

test('a mutant that one project catches is caught', () => {
  const results = [
    automatic(root, 'm', 'not loaded', { project: 'a' }),
    automatic(root, 'm', 'caught', { project: 'b' }),
  ]
  expect(scoreOf({ results })).toBe(100)
  expect(plain(record(root, results))).not.toContain('mustCatch')
})

test('only a score under a set threshold is below it', () => {
  expect([50, 50.01, undefined].map((limit) => belowThreshold(runOf('caught,survived', limit)))).toEqual([
    false,
    true,
    false,
  ])
})
