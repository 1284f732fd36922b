import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { automaticResults, belowThreshold, lacksScore } from '../packages/engine/src/reports/score.ts'
import { automatic } from '../packages/engine/test/reporting/records.ts'

const file = 'packages/engine/src/reports/score.ts'

test('a catch in any shard wins, in either order', () => {
  mustCatch('the first shard decides, and a caught mutant lowers the score', {
    file,
    from: 'if (isWeightier)',
    to: 'if (!other)',
  })
  mustCatch('the last shard decides, and a caught mutant lowers the score', { file, remove: 'if (isWeightier)' })

  const results = [automatic('/app', 'm', 'survived'), automatic('/app', 'm', 'caught')]
  for (const order of [results, results.toReversed()]) expect(automaticResults(order)).toEqual([results[1]])
})

test('code that no test runs counts against the threshold', () => {
  mustCatch('a project passes its threshold by not testing a file at all', { file, remove: ", 'NoCoverage'" })

  const results = [automatic('/app', 'a', 'caught'), automatic('/app', 'b', 'not loaded')]
  expect(belowThreshold({ results, threshold: 60 })).toBe(true)
})

test('no threshold passes on what was not judged', () => {
  mustCatch('one red test hides every survivor, and the rest scores 100%', { file, from: 'red > 0', to: 'false' })
  mustCatch('a run that was cut short passes on its first few catches', { file, remove: ' + pending.length' })

  const caught = automatic('/app', 'a', 'caught')
  const red = automatic('/app', 'b', 'already red')
  expect(lacksScore({ results: [caught], threshold: 60 })).toBe(false)
  expect(lacksScore({ results: [caught, red], threshold: 60 })).toBe(true)
  expect(lacksScore({ results: [caught], pending: [red.mutation], threshold: 60 })).toBe(true)
})
