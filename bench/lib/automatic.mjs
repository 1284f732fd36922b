// Our automatic run of a subject, which several parts rest on.
import path from 'node:path'
import { baseline } from './loop.mjs'
import { mutantsOf, sample } from './mutants.mjs'
import { resetSource, save } from './subjects.mjs'
import { autoFlags, runRedproof } from './tools.mjs'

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

const known = new Map()

function once(key, make) {
  if (!known.has(key)) known.set(key, make())
  return known.get(key)
}

/** The stock runner on the test files that can load the targets. It comes first, so that all tools find warm caches. */
export const plainRunOf = (subject) =>
  once(subject.root, () => {
    resetSource(subject)
    const targets = new Set(mutantsOf(subject, subject.strykerConfig.mutate).map(({ file }) => file))
    return baseline(subject, { relatedTo: [...targets] })
  })

export const ourRunOf = (subject, workers, { limit, suffix, seconds }) =>
  once(`${subject.root} ${workers}`, async () => {
    await plainRunOf(subject)
    resetSource(subject)
    const result = await runRedproof(subject, autoFlags(patternsOf(subject, limit)), workers, seconds.left() / 4)
    save(savedName(subject, 'redproof', workers, suffix), result)
    return result
  })

/** The plain run, plus the time in it of each mutant's deciding tests: the one that catches, or else all that cover. */
export function floorOf(subject, plain, { mutants }) {
  const secondsOf = new Map(
    plain.report.testResults.flatMap(({ name, assertionResults }) =>
      assertionResults.map(({ ancestorTitles, title, duration }) => [
        `${path.relative(subject.root, name)} ${[...ancestorTitles, title].join(' > ')}`,
        (duration ?? 0) / 1000,
      ]),
    ),
  )
  return mutants
    .flatMap(({ deciding }) => deciding)
    .reduce((sum, test) => sum + (secondsOf.get(test) ?? 0), plain.seconds)
}
