// What the evidence for warm verdicts costs: the share of a run that each kind of trial takes.
import { patternsOf, plainRunOf } from '../lib/automatic.mjs'
import { run } from '../lib/process.mjs'
import { rounded, rowsOf } from '../lib/rows.mjs'
import { resetSource } from '../lib/subjects.mjs'
import { autoFlags, launcherOf } from '../lib/tools.mjs'

/** A line of `NODE_DEBUG=redproof`: the test file, the variant, the plan and the time. */
const trialLine = /^REDPROOF \d+: (.+) (\w+) (\{.*?\}): .*, at (\d+)$/gm

export async function evidence({ subjects, limit }) {
  await rowsOf(subjects, async (subject) => {
    await plainRunOf(subject)
    resetSource(subject)
    const args = [...launcherOf(subject), ...autoFlags(patternsOf(subject, limit)), '--maxWorkers=1']
    const options = { cwd: subject.root, env: { NODE_DEBUG: 'redproof' }, keptOutput: Infinity }
    const { output, seconds } = await run(process.execPath, args, options)
    const spent = { 'start and baselines': 0, 'first tries': 0, evidence: 0, explanations: 0 }
    const tried = new Set()
    let last = 0
    for (const [, file, variant, plan, at] of output.matchAll(trialLine)) {
      spent[kindOf(JSON.parse(plan), variant === 'original' || tried.has(file + variant))] += at - last
      tried.add(file + variant)
      last = at
    }
    const shares = Object.entries(spent).map(([kind, ms]) => [kind, `${Math.round((100 * ms) / last)}%`])
    return { seconds: rounded(seconds), ...Object.fromEntries(shares) }
  })
  return true
}

function kindOf({ isBaseline, awaitsLateErrors }, isControlOrRepeat) {
  if (isBaseline) return 'start and baselines'
  // The traced runs of a survivor have no say on late errors.
  if (awaitsLateErrors === undefined) return 'explanations'
  return isControlOrRepeat ? 'evidence' : 'first tries'
}
