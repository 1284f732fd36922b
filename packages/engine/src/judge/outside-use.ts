// Coverage can't tell whether another program or an addon uses a file. An experiment can, once for all of its mutants.
import type { Mutation } from '../mutation.ts'
import type { Slot } from '../trial/slot.ts'
import type { Candidate } from './candidates.ts'
import type { JudgedFile } from './judged-file.ts'
import { screenOnDisk } from './run-trial.ts'

/** No parser takes it, and nothing of the file is left in it. */
const wreck = '@@ ]) this is not code ([ @@\n'

const experiments = new WeakMap<JudgedFile, Map<string, Promise<Set<string>>>>()

/** Drops the test files that load the edited file in no way that we saw, and that pass with it wrecked on disk. */
export async function withoutUnaffected(candidates: Candidate[], slot: Slot, mutation: Mutation): Promise<Candidate[]> {
  const files = mutation.changes.map(({ file }) => file)
  const unseen = candidates
    .filter(({ tests, covered }) => tests.length === 0 && !files.some((file) => covered.coverage.imported.has(file)))
    .map(({ covered }) => covered.judged)
    .filter((judged) => !judged.isSeenBySetUp(mutation) && !judged.isExternal)
  if (unseen.length === 0) return candidates

  const known = experiments.get(unseen[0]!) ?? experiments.set(unseen[0]!, new Map()).get(unseen[0]!)!
  const changes = mutation.changes.map((change) => ({
    ...change,
    splices: [{ start: 0, end: change.original.length, text: wreck }],
  }))
  if (!known.has(`${files}`)) known.set(`${files}`, screenOnDisk(unseen, slot, { ...mutation, changes }))
  const green = await known.get(`${files}`)!
  return candidates.filter(({ covered: { judged } }) => !(unseen.includes(judged) && green.has(judged.testFile.file)))
}
