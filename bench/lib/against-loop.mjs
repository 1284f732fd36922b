import fs from 'node:fs'
import { agrees, baseline, runTests, spinSeconds, whileWritten } from './loop.mjs'
import { generator } from './mutants.mjs'
import { loadSaved, resetSource, rounded, save } from './subjects.mjs'
import { runPlain, runRedproof } from './tools.mjs'

/**
 * Judges mutants as declared mutations, and by the loop. `guards` maps each test file to its mutants.
 * Resolves to a row of the table.
 */
export async function againstLoop(name, subject, guards, { only, suffix }) {
  resetSource(subject)
  const saved = `${name}.${subject.name}${suffix}`
  if (only !== 'ours') save(`${saved}.loop`, await runLoop(subject, guards))
  const loop = loadSaved(`${saved}.loop`)
  if (!loop) throw new Error(`No verdicts of the loop are saved for ${saved}. Run it once without --only=ours.`)
  const row = { subject: subject.name, files: guards.size, mutations: Object.keys(loop).length }
  const loopSeconds = Object.values(loop).reduce((sum, { seconds }) => sum + seconds, 0)
  if (only === 'others') return { ...row, loopSeconds: rounded(loopSeconds) }

  const ours = await runDeclared(subject, guards)
  save(`${saved}.redproof`, ours)
  const byName = new Map(ours.mutants.map((mutant) => [mutant.description, mutant]))
  const wrong = Object.entries(loop).filter(([key, { verdict }]) => !agrees(byName.get(key)?.status, verdict))
  for (const [key, { verdict, detail = '' }] of wrong) {
    const { status = 'missing', reason = '' } = byName.get(key) ?? {}
    console.log(`${key}\n  loop: ${verdict} ${detail}\n  ours: ${status} ${reason}`)
  }
  const ratio = !only && { loopSeconds: rounded(loopSeconds), ratio: rounded(loopSeconds / ours.seconds) }
  return { ...row, wrong: wrong.length, ourSeconds: rounded(ours.seconds), ...ratio }
}

async function runLoop(subject, guards) {
  const verdicts = {}
  for (const [file, mutants] of guards) {
    await baseline(subject, { file })
    for (const mutant of mutants) {
      verdicts[mutant.key] = await whileWritten(mutant, () => runTests(subject, { file }, spinSeconds))
    }
  }
  return verdicts
}

async function runDeclared(subject, guards) {
  for (const [file, mutants] of guards) {
    const calls = mutants.map(({ key, mutation }) =>
      generator.pasteableMustCatch({ ...mutation, name: key }, subject.root),
    )
    const lines = ["import { mustCatch } from 'redproof'", ...calls, fs.readFileSync(subject.at(file), 'utf8')]
    fs.writeFileSync(subject.at(file), lines.join(';\n'))
  }
  // The loop's baseline warms the runner's caches, so ours get a plain run too.
  await runPlain(subject, [...guards.keys()])
  // The sources stay as declared until the next reset, for whoever wants to run them again by hand.
  return runRedproof(subject, [...guards.keys(), '--mutate'], 1)
}
