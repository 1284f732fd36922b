// Stryker, oxmutate and Redproof on the same mutants: the whole process, with defaults otherwise.
import { ourRunOf, patternsOf, savedName } from '../lib/automatic.mjs'
import { geometricMean, orNothing, print, rounded } from '../lib/rows.mjs'
import { loadSaved, resetSource, save } from '../lib/subjects.mjs'
import { peersOf, runPeer } from '../lib/tools.mjs'

const groups = { Killed: 'caught', Timeout: 'caught', Survived: 'missed', NoCoverage: 'missed' }
export const groupOf = (status) => groups[status] ?? status

export async function peers(options) {
  const { subjects, limit, only, suffix, seconds } = options
  const runs = []
  for (const workers of options.workers) {
    for (const subject of subjects) {
      const ours = await orNothing(subject, () => ourRunOf(subject, workers, options))
      for (const peer of ours ? peersOf(subject) : []) runs.push({ subject, workers, peer, ours })
    }
  }
  // Each gets an equal share of the time that is left, so the quick ones go first and leave theirs to the slow.
  runs.sort((a, b) => a.ours.seconds - b.ours.seconds)
  const rows = []
  for (const [at, { subject, workers, peer, ours }] of runs.entries()) {
    const saved = savedName(subject, peer, workers, suffix)
    const share = seconds.left() / (runs.length - at)
    resetSource(subject)
    const theirs = only
      ? loadSaved(saved)
      : await orNothing(subject, () => runPeer(subject, peer, patternsOf(subject, limit), workers, share))
    if (!theirs) continue
    if (theirs.mutants) save(saved, theirs)
    const verdicts = theirs.mutants && compare(ours, theirs, peer)
    rows.push({ subject: subject.name, peer, workers, ...verdicts, ...(!only && timesOf(ours, theirs)) })
    print(rows.at(-1))
  }
  console.table(rows)
  if (!only) console.table(meansOf(rows))
  return true
}

function compare(ours, theirs, peer) {
  const statuses = new Map(ours.mutants.map(({ key, status }) => [key, status]))
  const shared = theirs.mutants.filter(({ key }) => statuses.has(key))
  const differing = shared.filter(({ key, status }) => groupOf(status) !== groupOf(statuses.get(key)))
  for (const { key, status } of differing.slice(0, 20))
    console.log(`  ${key}: ${peer} ${status}, ours ${statuses.get(key)}`)
  const unshared = ours.mutants.length + theirs.mutants.length - 2 * shared.length
  return { shared: shared.length, unshared, differ: differing.length }
}

function timesOf(ours, { seconds, peakMb, mutants, output }) {
  const times = {
    ourSeconds: rounded(ours.seconds),
    peerSeconds: rounded(seconds),
    ratio: rounded(seconds / ours.seconds),
  }
  const progress = output?.match(/\d+\/\d+ tested/g)?.at(-1) ?? 'unfinished'
  return { ...times, ourMb: ours.peakMb, peerMb: peakMb, ...(!mutants && { stopped: `${progress}: a lower bound` }) }
}

function meansOf(rows) {
  return [...Map.groupBy(rows, ({ peer, workers }) => `${peer} ${workers}`).values()].map((group) => {
    const [{ peer, workers }] = group
    const ratios = group.map(({ ratio }) => ratio)
    const isLowerBound = group.some(({ stopped }) => stopped)
    return {
      peer,
      workers,
      subjects: group.length,
      geometricMean: geometricMean(ratios),
      least: Math.min(...ratios),
      isLowerBound,
    }
  })
}
