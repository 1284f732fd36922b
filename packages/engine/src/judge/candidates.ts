// Which test files can catch an automatic mutant, and in what order to try them.
import path from 'node:path'
import type { Site } from '../instrument/probes.ts'
import { type Coverage, testsReaching } from './coverage.ts'
import { durationOf } from './selection.ts'
import { greenTests, type Suite } from './suite.ts'

/** A test file that may cover automatic mutants. */
export interface Covered {
  suite: Suite
  coverage: Coverage
  green: number[]
  /** Its coverage with the tests in reverse order, once a survivor has needed it. */
  reversed?: Promise<Coverage>
  /** Its tries and catches so far, by source file and by probe. */
  history: Map<string | number, { tries: number; catches: number }>
}

export interface Candidate {
  covered: Covered
  tests: number[]
}

export function coveredBy(suite: Suite, coverage: Coverage): Covered {
  return { suite, coverage, green: greenTests(suite), history: new Map() }
}

/** The files whose tests reach a mutant, the likeliest catcher first. */
export function candidatesFor(sites: Site[], all: Covered[]): Candidate[] {
  const candidates = all.flatMap((covered) => {
    const tests = testsReaching(covered.coverage, sites, covered.green).filter(
      (index) => !covered.suite.tests.get(index)!.isFlaky,
    )
    return tests.length > 0 ? [{ covered, tests, merit: meritOf(sites[0]!, covered, tests) }] : []
  })
  return candidates.sort((a, b) => b.merit - a.merit)
}

const historyKeys = ({ file, probe }: Site) => [file, probe ?? `top of ${file}`]
const stem = (file: string) => path.basename(file).split('.')[0]

export function recordTry({ history }: Covered, site: Site, isCatch: boolean): void {
  for (const key of historyKeys(site)) {
    const { tries = 0, catches = 0 } = history.get(key) ?? {}
    history.set(key, { tries: tries + 1, catches: catches + Number(isCatch) })
  }
}

/** The chance of a catch, weighed against the time that a try takes. */
function meritOf(site: Site, { suite, history }: Covered, tests: number[]): number {
  let chance = stem(suite.testFile.file) === stem(site.file) ? 0.6 : 0.1 + 0.2 * (tests.length / (tests.length + 10))
  for (const key of historyKeys(site)) {
    const { tries = 0, catches = 0 } = history.get(key) ?? {}
    chance = (catches + chance) / (tries + 1)
  }
  return chance / Math.sqrt(tests.reduce((sum, index) => sum + durationOf(suite, index), 50))
}
