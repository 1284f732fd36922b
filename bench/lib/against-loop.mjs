import fs from 'node:fs'
import { agrees, baseline, judgeByLoop, spinSeconds } from './loop.mjs'
import { generator, sample } from './mutants.mjs'
import { rounded } from './rows.mjs'
import { loadSaved, resetSource, save } from './subjects.mjs'
import { runPlain, runRedproof } from './tools.mjs'

/**
 * Judges mutants as declared mutations, and by the loop. `guards` maps each test file to its mutants.
 * Resolves to a row of the table.
 */
export async function againstLoop(name, subject, guards, { only, suffix, loopSample, seconds }) {
  const saved = `${name}.${subject.name}${suffix}`
  resetSource(subject)
  const ours = await runDeclared(subject, guards, seconds.left() / 4)
  save(`${saved}.redproof`, ours)
  const byName = new Map(ours.mutants.map((mutant) => [mutant.description, mutant]))
  const all = [...guards].flatMap(([test, mutants]) => mutants.map((mutant) => ({ ...mutant, test })))

  // A spin costs the loop far more than any other mutant, so those are sampled and scaled up apart.
  const kinds = [...Map.groupBy(all, ({ key }) => byName.get(key)?.status === 'Timeout')].map(([spins, mutants]) => ({
    count: mutants.length,
    timed: sample(mutants, spins ? Math.ceil((loopSample * mutants.length) / all.length) : loopSample),
  }))
  resetSource(subject)
  if (only !== 'ours')
    save(
      `${saved}.loop`,
      await runLoop(
        subject,
        kinds.flatMap(({ timed }) => timed),
      ),
    )
  const loop = loadSaved(`${saved}.loop`) ?? {}

  const wrong = Object.entries(loop).filter(([key, { verdict }]) => !agrees(byName.get(key)?.status, verdict))
  for (const [key, { verdict, detail = '' }] of wrong) {
    const { status = 'missing', reason = '' } = byName.get(key) ?? {}
    console.log(`${key}\n  loop: ${verdict} ${detail}\n  ours: ${status} ${reason}`)
  }
  const row = { files: guards.size, mutations: all.length, ourSeconds: rounded(ours.seconds), peakMb: ours.peakMb }
  const checked = { byLoop: Object.keys(loop).length, wrong: wrong.length }
  if (only === 'ours') return { ...row, ...checked }
  const meanOf = (timed) => timed.reduce((sum, { key }) => sum + loop[key].seconds, 0) / timed.length
  const loopSeconds = kinds.reduce((sum, { count, timed }) => sum + count * meanOf(timed), 0)
  const label = checked.byLoop < all.length ? 'loopSeconds (scaled up from a sample)' : 'loopSeconds'
  return { ...row, ...checked, [label]: rounded(loopSeconds), ratio: rounded(loopSeconds / ours.seconds) }
}

async function runLoop(subject, mutants) {
  const verdicts = {}
  for (const [file, own] of Map.groupBy(mutants, ({ test }) => test)) {
    const { seconds } = await baseline(subject, { file })
    for (const mutant of own) verdicts[mutant.key] = await judgeByLoop(subject, mutant, { file }, seconds + spinSeconds)
  }
  return verdicts
}

async function runDeclared(subject, guards, mostSeconds) {
  for (const [file, mutants] of guards) {
    const calls = mutants.map(({ key, mutation }) =>
      generator.pasteableMustCatch({ ...mutation, name: key }, subject.root),
    )
    const text = fs.readFileSync(subject.at(file), 'utf8')
    const sdk = /^import\b/m.test(text)
      ? "import { mustCatch } from 'redproof'"
      : "const { mustCatch } = require('redproof')"
    // At the end, since a docblock counts only at the top.
    fs.writeFileSync(subject.at(file), [`${text}\n`, sdk, ...calls].join(';\n'))
  }
  // The loop's baseline warms the runner's caches, so ours get a plain run too.
  await runPlain(subject, [...guards.keys()])
  return runRedproof(subject, [...guards.keys(), '--mutate'], 1, mostSeconds)
}
