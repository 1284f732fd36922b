// Stryker's mutants, declared at the top of a test file: our whole process against the write-run-restore loop.
import { againstLoop } from '../lib/against-loop.mjs'
import { mutantsOf, sample, strykerMutantsOf } from '../lib/mutants.mjs'
import { resetSource } from '../lib/subjects.mjs'

export async function declared(options) {
  const rows = []
  for (const subject of options.subjects) {
    resetSource(subject)
    const mutants = sample(await listedByStryker(subject), options.limit)
    const guards = Object.entries(subject.guards)
      .map(([test, files]) => [test, mutants.filter(({ file }) => files.includes(file))])
      .filter(([, { length }]) => length > 0)
    rows.push(await againstLoop('declared', subject, new Map(guards), options))
  }
  console.table(rows)
  return rows.every(({ wrong }) => !wrong)
}

/** Stryker replaces nodes, so each of its mutants is taken in our text form, which the part `mutants` checks. */
async function listedByStryker(subject) {
  const { mutate } = subject.strykerConfig
  const ours = new Map(mutantsOf(subject, mutate).map((mutant) => [mutant.key, mutant]))
  return (await strykerMutantsOf(subject, mutate)).map(({ key }) => {
    if (!ours.has(key)) throw new Error(`We don't generate Stryker's mutant ${key}`)
    return ours.get(key)
  })
}
