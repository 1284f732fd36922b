// Coverage can't tell whether another program or an addon uses a file. An experiment can, once for all of its mutants.
import type { Mutation } from '../mutation.ts'
import type { Lane } from '../trial/lane.ts'
import type { Candidate } from './candidates.ts'
import { screenOnDisk, type Suite } from './suite.ts'

/** No parser takes it, and nothing of the file is left in it. */
const wreck = '@@ ]) this is not code ([ @@\n'

const experiments = new WeakMap<Suite, Map<string, Promise<Set<string>>>>()

/** Drops the test files that load the edited file in no way that we saw, and that pass with it wrecked on disk. */
export async function withoutUnaffected(candidates: Candidate[], lane: Lane, mutation: Mutation): Promise<Candidate[]> {
  const files = mutation.changes.map(({ file }) => file)
  const unseen = candidates
    .filter(({ tests, covered }) => tests.length === 0 && !files.some((file) => covered.coverage.imported.has(file)))
    .map(({ covered }) => covered.suite)
    .filter((suite) => !suite.isSeenBySetUp(mutation) && !suite.isExternal)
  if (unseen.length === 0) return candidates

  const known = experiments.get(unseen[0]!) ?? experiments.set(unseen[0]!, new Map()).get(unseen[0]!)!
  const changes = mutation.changes.map((change) => ({
    ...change,
    splices: [{ start: 0, end: change.original.length, text: wreck }],
  }))
  if (!known.has(`${files}`)) known.set(`${files}`, screenOnDisk(unseen, lane, { ...mutation, changes }))
  const green = await known.get(`${files}`)!
  return candidates.filter(({ covered: { suite } }) => !(unseen.includes(suite) && green.has(suite.testFile.file)))
}
