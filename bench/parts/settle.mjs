// The loop decides each verdict of the part `peers` on which the tools differ, and a seeded sample of the others.
import { patternsOf, savedName } from '../lib/automatic.mjs'
import { agrees, baseline, judgeByLoop, spinSeconds } from '../lib/loop.mjs'
import { mutantsOf, sample } from '../lib/mutants.mjs'
import { loadSaved, resetSource, save } from '../lib/subjects.mjs'
import { peersOf } from '../lib/tools.mjs'
import { groupOf } from './peers.mjs'

export async function settle(options) {
  const { subjects, limit = 200, only, suffix } = options
  const cases = subjects.flatMap((subject) => casesOf(subject, options))
  const others = new Set(
    sample(
      cases.filter(({ isDisputed }) => !isDisputed),
      limit,
    ),
  )
  const rows = []
  for (const subject of subjects) {
    const chosen = cases.filter((one) => one.subject === subject && (one.isDisputed || others.has(one)))
    const saved = `settle.${subject.name}${suffix}.loop`
    const truths = loadSaved(saved) ?? {}
    const judge = createJudge(subject)
    for (const one of chosen.filter(({ key }) => !truths[key] && only !== 'ours')) {
      truths[one.key] = await judge(one)
      save(saved, truths)
    }
    rows.push(tally(subject, chosen, truths))
  }
  console.table(rows)
  return rows.every((row) => !row['redproof wrong'])
}

/** Each mutant, with what every saved run of every tool said of it. */
function casesOf(subject, { workers, limit, suffix }) {
  resetSource(subject)
  const claims = ['redproof', ...peersOf(subject)].flatMap((tool) =>
    workers.flatMap(
      (count) => loadSaved(savedName(subject, tool, count, suffix))?.mutants.map((claim) => ({ ...claim, tool })) ?? [],
    ),
  )
  if (claims.length === 0) throw new Error(`Nothing is saved for ${subject.name}. Run the part "peers" first.`)
  const byKey = Map.groupBy(claims, ({ key }) => key)
  return mutantsOf(subject, patternsOf(subject, limit)).map((mutant) => {
    const said = byKey.get(mutant.key) ?? []
    return { ...mutant, subject, claims: said, isDisputed: new Set(said.map(({ status }) => groupOf(status))).size > 1 }
  })
}

/**
 * A mutant that is disputed, uncovered or run by an import gets every test file that can load its file. The
 * others get each file that any tool says covers them. One that is said to catch goes first, to save time.
 */
function createJudge(subject) {
  const baselines = new Map()
  return async (mutant) => {
    const catchers = [...new Set(mutant.claims.flatMap(({ catcher }) => catcher ?? []))]
    const covering = [...new Set(mutant.claims.flatMap((claim) => claim.covering))]
    const needsAll = mutant.isDisputed || covering.length === 0 || mutant.claims.some(({ isStatic }) => isStatic)
    let truth
    for (const tests of [
      ...catchers.slice(0, 1).map((file) => ({ file })),
      needsAll ? { relatedTo: mutant.file } : { file: covering.sort() },
    ]) {
      const name = JSON.stringify(tests)
      if (!baselines.has(name)) baselines.set(name, await baseline(subject, tests))
      truth = await judgeByLoop(subject, mutant, tests, 2 * baselines.get(name).seconds + spinSeconds)
      if (truth.verdict !== 'survived') break
    }
    return truth
  }
}

/** For an automatic mutant, a crash counts as a catch. */
const isRight = (status, verdict) => agrees(status, verdict) || (verdict === 'crashed' && agrees(status, 'caught'))

function tally(subject, chosen, truths) {
  const settled = chosen.filter(({ key }) => truths[key])
  const row = {
    subject: subject.name,
    disputed: settled.filter(({ isDisputed }) => isDisputed).length,
    others: settled.filter(({ isDisputed }) => !isDisputed).length,
    unsettled: chosen.length - settled.length,
  }
  for (const tool of ['redproof', ...peersOf(subject)]) {
    const wrong = settled.flatMap(({ key, claims }) => {
      const { verdict, detail = '' } = truths[key]
      const claim = claims.find((one) => one.tool === tool && one.status !== 'Ignored' && !isRight(one.status, verdict))
      return claim ? [`${key}\n  loop: ${verdict} ${detail}\n  ${tool}: ${claim.status} ${claim.reason ?? ''}`] : []
    })
    for (const message of wrong) console.log(message)
    if (settled.some(({ claims }) => claims.some((one) => one.tool === tool))) row[`${tool} wrong`] = wrong.length
  }
  return row
}
