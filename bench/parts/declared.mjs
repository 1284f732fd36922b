// The same mutants, declared in a test file: our whole process against the write-run-restore loop.
import { againstLoop } from '../lib/against-loop.mjs'
import { ourRunOf, patternsOf } from '../lib/automatic.mjs'
import { mutantsOf } from '../lib/mutants.mjs'
import { geometricMean, print, rowsOf } from '../lib/rows.mjs'
import { resetSource } from '../lib/subjects.mjs'

export async function declared(options) {
  const rows = await rowsOf(options.subjects, async (subject) => {
    const { mutants: judged } = await ourRunOf(subject, 1, options)
    resetSource(subject)
    const mutants = mutantsOf(subject, patternsOf(subject, options.limit))
    const guards = Map.groupBy(mutants, ({ file }) => guardOf(file, judged))
    return againstLoop('declared', subject, guards, options)
  })
  const ratios = rows.flatMap(({ ratio }) => ratio ?? [])
  if (ratios.length > 0)
    print({ against: 'the loop', geometricMean: geometricMean(ratios), least: Math.min(...ratios) })
  return rows.every(({ wrong }) => !wrong)
}

/** The test file that caught most of this source's automatic mutants. */
function guardOf(source, judged) {
  const caught = judged.filter(({ file, catcher }) => file === source && catcher)
  const [most] = [...Map.groupBy(caught, ({ catcher }) => catcher)].sort(([, a], [, b]) => b.length - a.length)
  if (!most) throw new Error(`No test file catches a mutant of ${source}, so none can be its guard.`)
  return most[0]
}
