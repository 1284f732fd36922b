// What the plugin adds to a run without --mutate.
import { plainRunOf } from '../lib/automatic.mjs'
import { mustRun } from '../lib/process.mjs'
import { rounded, rowsOf } from '../lib/rows.mjs'
import { resetSource } from '../lib/subjects.mjs'
import { withPlugin } from '../lib/tools.mjs'

export async function plain({ subjects, limit = 5 }) {
  await rowsOf(subjects, async (subject) => {
    const { root, runner, at } = subject
    const related = (await plainRunOf(subject)).report.testResults.map(({ name }) => name)
    const files = related.sort().slice(0, 10)
    resetSource(subject)
    const sides = [runner === 'vitest' ? ['run'] : [], withPlugin(subject)].map((args) => ({ args, seconds: [] }))
    // By turns, and the best of each, since noise only ever adds.
    for (let round = 0; round < limit; round++) {
      for (const { args, seconds } of sides) {
        const all = [...args, ...files, '--maxWorkers=1']
        seconds.push((await mustRun(at(`node_modules/.bin/${runner}`), all, { cwd: root })).seconds)
      }
    }
    const [without, withIt] = sides.map(({ seconds }) => Math.min(...seconds))
    const added = `${(100 * (withIt / without - 1)).toFixed(1)}%`
    return { files: files.length, without: rounded(without), with: rounded(withIt), added }
  })
  return true
}
