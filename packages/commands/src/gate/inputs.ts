import { existsSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { pathMatcher, RedproofError, relativePath } from '@redproof/base'
import type { RunRecord } from '@redproof/engine'
import { findSamples, isOurOutput, listTarget, readRules, readTextFile } from './files.ts'
import { hintsFrom } from './operators/hints.ts'
import { scriptInside } from './own-script.ts'
import type { Check } from './verdicts.ts'

export interface InputOptions {
  command: string
  target: string
  workdir: string
  accept: string[]
  reject: string[]
  skip: string[]
  reviewFile: string
}

export type GateInputs = Awaited<ReturnType<typeof readInputs>>

/** Reads the rules and samples that the options name, and refuses a set-up that could only mislead. */
export async function readInputs(options: InputOptions, record: RunRecord) {
  const { command, reviewFile } = options
  const { root } = record
  const label = (file: string) => relativePath(file, root)
  const target = existing('--target', options.target)
  const workdir = existing('--workdir', options.workdir)
  if (!statSync(workdir).isDirectory())
    throw new RedproofError('usage', `--workdir ${options.workdir} is not a folder.`)
  const script = scriptInside(target, command, workdir)
  if (script) {
    throw new RedproofError(
      'usage',
      `The gate's script, ${label(script)}, lies inside the target. It would be damaged too, and its crashes ` +
        'would pass for catches. Move it, or narrow --target.',
    )
  }

  const good = await findSamples('--accept', options.accept, root)
  const bad = await findSamples('--reject', options.reject, root)
  const samples = new Set([...good, ...bad])
  const both = good.find((file) => bad.includes(file))
  if (both) throw new RedproofError('usage', `${label(both)} matches both --accept and --reject.`)
  if (samples.size > 0 !== command.includes('{sample}')) {
    throw new RedproofError(
      'usage',
      'A gate with {sample} needs --accept or --reject, and those need {sample} in the gate.',
    )
  }

  const files = listTarget(target).filter((file) => file !== reviewFile && !isOurOutput(file, root))
  const { rules, unread } = await readRules(
    files.filter((file) => !samples.has(file)),
    pathMatcher(options.skip, root),
    record,
  )
  if (rules.length === 0) {
    const reasons = record.skipped.map(({ what, reason }) => `\n  Skipped ${what}: ${reason}`)
    throw new RedproofError('no-match', `There is no rule file in ${options.target}.${reasons.join('')}`)
  }

  const read = async (list: string[]) => (await Promise.all(list.map(readTextFile))).filter((each) => 'text' in each)
  const [goodSamples, badSamples] = [await read(good), await read(bad)]
  const check = (expected: Check['expected']) => (sample: string) => ({
    ref: { id: label(sample), file: sample, title: label(sample) },
    sample,
    expected,
  })
  const whole: Check = { ref: { id: command, file: target, title: command }, expected: 'passed' }
  const checks: Check[] = samples.size > 0 ? [...good.map(check('passed')), ...bad.map(check('failed'))] : [whole]
  return {
    target,
    workdir,
    files,
    rules,
    unread,
    samples,
    badSamples,
    checks,
    hints: hintsFrom(goodSamples, badSamples),
  }
}

function existing(flag: string, file: string): string {
  if (!existsSync(file)) throw new RedproofError('missing-file', `${flag} ${file} does not exist.`)
  return realpathSync.native(path.resolve(file))
}
