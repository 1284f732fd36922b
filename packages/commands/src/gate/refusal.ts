// Tells a gate that rejects a good sample from one that refuses its damaged rules, and so never looks at a sample.
// An exit code can't, so control runs do: they put other contents in the sample's place.
import { readFileSync } from 'node:fs'
import type { Outcome } from '@redproof/base/process'
import type { RunTrial, Trial } from '@redproof/engine/command'
import type { Check } from './verdicts.ts'

const mostSamples = 2

/** Without what differs from run to run, such as times and process ids. */
const answerOf = ({ ending, code, output }: Outcome) => `${ending} ${code} ${output.replace(/\d+(\.\d+)?/g, '0')}`

export function createRefusalCheck(checks: readonly Check[]) {
  const controls = new Map<string, Promise<string>>()

  function otherContents(sample: string): string[] {
    const others = (expected: Check['expected']) =>
      checks.filter((check) => check.expected === expected && check.sample !== sample).slice(0, mostSamples)
    const texts = [...others('failed'), ...others('passed')].map((check) => readFileSync(check.sample!, 'utf8'))
    return [/\.(json[c5]?|ya?ml)$/i.test(sample) ? '{}' : '', ...texts]
  }

  /** `trial` is the one in which the gate rejected the good `sample`, with this `outcome`. */
  return async function refusesRules(sample: string, trial: Trial, outcome: Outcome, run: RunTrial): Promise<boolean> {
    const answer = answerOf(outcome)
    const contents = otherContents(sample)
    const answerTo = async (text: string, files: Trial['files'] = new Map()) =>
      answerOf(await run({ ...trial, files: new Map([...files, [sample, text]]) }))
    // A gate that says the same of every rejection, or nothing, gives that answer under its whole rules too.
    for (const [at, text] of contents.entries()) {
      const key = `${at} ${sample}`
      if (!controls.has(key)) controls.set(key, answerTo(text))
      if ((await controls.get(key)) === answer) return false
    }
    for (const text of contents) if ((await answerTo(text, trial.files)) !== answer) return false
    return true
  }
}
