// Stryker, oxmutate and Redproof on the same mutants: the whole process, with defaults otherwise.
import { mutantsOf, sample } from '../lib/mutants.mjs'
import { loadSaved, resetSource, rounded, save } from '../lib/subjects.mjs'
import { peersOf, tools } from '../lib/tools.mjs'

const groups = { Killed: 'caught', Timeout: 'caught', Survived: 'missed', NoCoverage: 'missed' }
export const groupOf = (status) => groups[status] ?? status

export const savedName = (subject, tool, workers, suffix) => `peers.${subject.name}${suffix}.${tool}.${workers}`

/** With a limit, just the lines of that many mutants. */
export function patternsOf(subject, limit) {
  const { mutate } = subject.strykerConfig
  if (!limit) return mutate
  const short = mutantsOf(subject, mutate).filter(({ location: { start, end } }) => start.line === end.line)
  return [
    ...new Set(sample(short, limit).map(({ file, location: { start } }) => `${file}:${start.line}-${start.line}`)),
  ]
}

export async function peers({ subjects, workers, limit, only, suffix }) {
  const rows = []
  for (const count of workers) {
    for (const subject of subjects) {
      const names = { ours: ['redproof'], others: peersOf(subject) }
      for (const tool of only ? names[only] : [...names.others, ...names.ours]) {
        resetSource(subject)
        const result = await tools[tool](subject, patternsOf(subject, limit), count)
        save(savedName(subject, tool, count, suffix), result)
        console.log(
          `${subject.name}, ${tool}, ${count} worker(s): ${result.mutants.length} mutants, ${rounded(result.seconds)} s`,
        )
      }
      const load = (tool) => loadSaved(savedName(subject, tool, count, suffix))
      for (const peer of only === 'others' ? [] : names.others.filter(load)) {
        rows.push({ workers: count, subject: subject.name, peer, ...compare(load('redproof'), load(peer), !only) })
      }
    }
  }
  if (rows.length > 0) console.table(rows)
  if (!only) console.table(meansOf(rows))
  return true
}

function compare(ours, theirs, isOneRun) {
  const statuses = new Map(ours.mutants.map(({ key, status }) => [key, status]))
  const shared = theirs.mutants.filter(({ key }) => statuses.has(key))
  return {
    shared: shared.length,
    unshared: ours.mutants.length + theirs.mutants.length - 2 * shared.length,
    differ: shared.filter(({ key, status }) => groupOf(status) !== groupOf(statuses.get(key))).length,
    ourSeconds: rounded(ours.seconds),
    ...(isOneRun && { peerSeconds: rounded(theirs.seconds), ratio: rounded(theirs.seconds / ours.seconds) }),
  }
}

function meansOf(rows) {
  return [...Map.groupBy(rows, ({ peer, workers }) => `${peer} ${workers}`).values()].map((group) => {
    const ratios = group.map(({ ratio }) => ratio)
    const geometricMean = rounded(ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length))
    return { peer: group[0].peer, workers: group[0].workers, geometricMean, least: Math.min(...ratios) }
  })
}
