// Which test files can catch an automatic mutant, and in what order to try them.
import path from 'node:path'
import type { ProbeSite } from '../instrument/probes.ts'
import type { Mutation } from '../mutation.ts'
import { closestTests, type Coverage } from './coverage.ts'
import { durationOf, testsUpTo } from './order.ts'
import type { JudgedFile } from './judged-file.ts'
import { hasUnseenReader } from './unseen.ts'

/** A test file that may cover automatic mutants. */
export interface CoveringFile {
  judged: JudgedFile
  coverage: Coverage
  /** The tests that ran, and didn't fail, with no mutation. One may skip itself only until it meets a mutant. */
  catchers: number[]
  /** Its tries and catches so far, by source file and by probe. */
  history: Map<string | number, { tries: number; catches: number }>
}

export interface Candidate {
  covered: CoveringFile
  /** The tests that run or read the edited code. */
  tests: number[]
}

export function coveredBy(judged: JudgedFile, coverage: Coverage): CoveringFile {
  const ran = judged.baseline!.tests.filter(
    ({ state, rank }) => state === 'passed' || (state === 'skipped' && rank !== undefined),
  )
  return { judged, coverage, catchers: ran.map(({ index }) => index), history: new Map() }
}

/** The files whose tests reach a mutant, the likeliest catcher first. */
export function candidatesFor(mutation: Mutation, sites: ProbeSite[], all: CoveringFile[]): Candidate[] {
  const candidates = all.flatMap((covered) => {
    const { judged, coverage, catchers } = covered
    const tests = closestTests(coverage, sites, catchers)
    // Coverage sees nothing of what happens outside a worker.
    const mayReach =
      judged.isSeenBySetUp(mutation) ||
      (mayUseUnseen(covered, sites) && sites.some(({ file }) => judged.mayLoad(file))) ||
      (judged.whyOnDisk() && isLoaded(covered, sites))
    return tests.length > 0 || (mayReach && catchers.length > 0)
      ? [{ covered, tests, merit: meritOf(sites[0]!, covered, tests) }]
      : []
  })
  return candidates.sort((a, b) => b.merit - a.merit)
}

/** Whether its tests may use a file in a way that a worker neither sees nor edits. */
export function mayUseUnseen(covered: CoveringFile, sites: ProbeSite[]): boolean {
  const { judged } = covered
  return judged.needsDisk !== undefined || (!isLoaded(covered, sites) && hasUnseenReader(judged))
}

export const isLoaded = ({ coverage }: CoveringFile, sites: ProbeSite[]) =>
  sites.some(({ file }) => coverage.imported.has(file))

const historyKeys = ({ file, probe }: ProbeSite) => [file, probe ?? `top of ${file}`]
const stem = (file: string) => path.basename(file).split('.')[0]

export function recordTry({ history }: CoveringFile, site: ProbeSite, isCatch: boolean): void {
  for (const key of historyKeys(site)) {
    const { tries = 0, catches = 0 } = history.get(key) ?? {}
    history.set(key, { tries: tries + 1, catches: catches + Number(isCatch) })
  }
}

export const isNamedAfter = ({ judged }: CoveringFile, site: ProbeSite) =>
  stem(judged.testFile.file) === stem(site.file)

function chanceOfCatch(site: ProbeSite, covered: CoveringFile, tests: number[]): number {
  let chance = isNamedAfter(covered, site) ? 0.6 : 0.1 + 0.2 * (tests.length / (tests.length + 10))
  for (const key of historyKeys(site)) {
    const { tries = 0, catches = 0 } = covered.history.get(key) ?? {}
    chance = (catches + chance) / (tries + 1)
  }
  return tests.length === 0 ? 0 : chance
}

/** The chance of a catch, weighed against the time that a try takes. */
function meritOf(site: ProbeSite, covered: CoveringFile, tests: number[]): number {
  const { judged } = covered
  const cost = 50 + durationOf(judged, testsUpTo(judged, tests)) * (judged.whyOnDisk() ? 20 : 1)
  return chanceOfCatch(site, covered, tests) / Math.sqrt(cost)
}
