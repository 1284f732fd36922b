import { expect, onTestFinished, test, vi } from 'vitest'
import { startProgress } from '../../src/reports/progress.ts'
import { mostTellingFirst } from '../../src/run/budget.ts'
import { generate } from '../auto/support.ts'

test('a log gets a line now and then, with an estimate that leaves out the baselines', () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const lines: string[] = []
  const progress = startProgress({ isTTY: false, write: (text) => lines.push(String(text)) > 0 })
  progress.add(300)
  vi.advanceTimersByTime(15_000)
  for (let second = 0; second < 190; second++) {
    progress.advance(second > 0)
    vi.advanceTimersByTime(1000)
  }
  progress.stop()
  expect(lines).toEqual([
    'Redproof: 0/300 mutations, running the tests with no mutation, 10s\n',
    'Redproof: 5/300 mutations, 1 not caught, 20s, about 6min left\n',
    'Redproof: 25/300 mutations, 1 not caught, 40s, about 5min left\n',
    'Redproof: 65/300 mutations, 1 not caught, 80s, about 4min left\n',
    'Redproof: 125/300 mutations, 1 not caught, 2min, about 3min left\n',
    'Redproof: 185/300 mutations, 1 not caught, 3min, about 2min left\n',
  ])
})

test('under a budget every line gets a mutant before any gets a second, and literals wait', () => {
  const { mutations } = generate("log('a')\nx = a < b\ny = c + d", {
    operators: ['StringLiteral', 'EqualityOperator', 'ArithmeticOperator'],
  })
  expect(mostTellingFirst(mutations).map(({ changes }) => changes[0].splices[0].text)).toEqual([
    'a <= b',
    'c - d',
    'a >= b',
    '""',
  ])
})
