import { realpathSync } from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { onExit } from '@redproof/base/process'
import { startWorkers } from '@redproof/engine/command'
import { describeFindings } from './describe.ts'
import { type GateResults, findingsOf } from './findings.ts'
import { filesInUse, type Gate, type GateBaseline, runGateBaseline, tryChanges } from './gate.ts'
import { keepSurvivors } from './keep.ts'
import { type GateChange, operatorNames } from './plan.ts'
import { addReviews, defaultReviewFile, readReviews, reviewKey } from './reviewed.ts'
import { selectChanges } from './select.ts'
import { readInputs } from './inputs.ts'
import { removalOperator, tryRemovals } from './switches.ts'
import { judgeGate } from './verdicts.ts'
import { counted, type Progress, startProgress } from '@redproof/engine/reports'
import type { RunRecord } from '@redproof/engine'
import { isInside, RedproofError, relativePath } from '@redproof/base'
import { countOption, publish, readTrialOptions, trialOptions, trialOptionsHelp } from '../trial-options.ts'

const help = `Usage: redproof gate --gate "<command {target}>" --target <folder or file> [options]

Damages the rule files in a copy of the target, one change at a time, and lists what the gate lets through.

  --accept <glob>       good samples; the gate then runs for each {sample} (repeatable)
  --reject <glob>       bad samples, likewise
  --skip <glob>         files of the target that hold no rules (repeatable)
  --workdir <folder>    where the gate runs (default: here)
  --timeout <seconds>   for each run of the gate (default: 120)
  --limit <n>           try only the n most telling changes
  --operators <names>   only these, separated by commas
  --all                 also try and list the changes to titles, descriptions and comments
  --keep                write the target as each survivor had it, to reports/redproof/survivors/
  --reviewed <file>     the accepted survivors (default: ${defaultReviewFile})
  --review <id>         add this survivor to that file, with --reason <text>, and run nothing (repeatable)
${trialOptionsHelp}

Exit codes: 0 nothing found, 1 findings, 2 could not judge.`

const text = { type: 'string' } as const
const texts = { type: 'string', multiple: true } as const
const flag = { type: 'boolean' } as const
const options = {
  ...trialOptions,
  ...({
    gate: text,
    target: texts,
    accept: texts,
    reject: texts,
    skip: texts,
    workdir: text,
    limit: text,
    operators: text,
  } as const),
  ...({ all: flag, keep: flag, reviewed: text, review: texts, reason: text } as const),
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  if (values.help) {
    console.log(help)
    return 0
  }
  if (positionals[0])
    throw new RedproofError('usage', `What is "${positionals[0]}"? Put the gate and each glob in quotes.`)
  const { gate: command, accept = [], reject = [], skip = [], workdir = '.' } = values
  if (!command?.trim() || values.target?.length !== 1)
    throw new RedproofError('usage', `Give a --gate and one --target.\n\n${help}`)
  const { timeoutMs = 120_000, formats, ...workerOptions } = readTrialOptions(values)
  const limit = countOption('limit', values.limit)
  const only = operatorsOption(values.operators)
  const root = realpathSync.native('.')
  const reviewFile = path.resolve(root, values.reviewed ?? defaultReviewFile)
  const record: RunRecord = { root, results: [], skipped: [], ignored: [], durationMs: 0 }

  const inputs = await readInputs(
    { command, target: values.target[0]!, workdir, accept, reject, skip, reviewFile },
    record,
  )
  const { target, rules, samples, checks } = inputs
  const { results, possible, overLimit } = selectChanges(inputs, root, { only, limit, all: values.all })
  if (values.review) return review(values.review, values.reason, possible, reviewFile, root)
  const reviews = readReviews(reviewFile, root).filter(({ file }) => isInside(file, target) || samples.has(file))
  const keys = new Set(possible.map(({ file, mutation }) => reviewKey(file, mutation.name)))
  if (overLimit > 0) record.skipped.push({ what: `${overLimit} changes`, reason: `--limit is ${limit}` })
  const { changes, removals } = results
  if (changes.length + removals.length === 0)
    throw new RedproofError('nothing-proved', 'These operators find nothing to change.')

  const workers = startWorkers({
    ...workerOptions,
    cwd: inputs.workdir,
    commands: [command],
    include: [target, ...samples],
  })
  const progress = startProgress()
  const all = [...changes, ...removals]
  progress.add(all.length)
  progress.say(`${counted(all.length, 'change')} to try, for ${counted(rules.length, 'rule file')}`)
  const problems: string[] = []
  function conclude() {
    progress.stop()
    const left = all.filter((change) => !results.judgements.has(change) && !results.accepted.has(change))
    if (left.length > 0) problems.push(`Stopped after ${all.length - left.length} of ${all.length}.`)
    Object.assign(record, { problems, pending: left.map(({ mutation }) => mutation) })
    const findings = findingsOf(results, reviews, (key) => keys.has(key), rules, record)
    publish(record, describeFindings(findings, results, root, values.all === true), formats)
    return findings
  }

  const gate = { command, target, checks, timeoutMs, workers }
  const baseline = await runGateBaseline(gate)
  const binaries = inputs.unread.filter(({ kind }) => kind === 'binary').map(({ file }) => file)
  const inUse = await filesInUse(gate, baseline, binaries)
  for (const { file, reason } of inputs.unread.filter((each) => each.kind === 'rules' || inUse.includes(each.file)))
    problems.push(
      `${relativePath(file, root)} was not judged, because ${reason}. If it holds no rules, name it with --skip.`,
    )
  const withdraw = onExit(conclude)
  await judgeAll(gate, baseline, results, progress)
  withdraw()

  const { survivors, switches, undecided, stale } = conclude()
  if (values.keep && survivors.length > 0) {
    const kept = survivors.flatMap(({ change, also }) => [change, ...also])
    console.log(`${'Kept'.padStart(11)}  ${relativePath(keepSurvivors(kept, target, inputs.files, root), root)}`)
  }
  if (problems.length > 0) return 2
  if (survivors.length + switches.length + undecided.length + stale.length > 0) return 1
  const judged = [...results.judgements.values()].filter(({ verdict }) => verdict !== 'invalid')
  if (judged.length + removals.length === 0)
    throw new RedproofError('nothing-proved', 'Every change was invalid, so nothing was judged.')
  return 0
}

async function judgeAll(gate: Gate, baseline: GateBaseline, results: GateResults, progress: Progress) {
  const { changes, judgements, removals, accepted } = results
  await tryChanges(gate, baseline, changes, (change, judgement) => {
    judgements.set(change, judgement)
    progress.advance(judgement.verdict !== 'survived')
  })
  await tryRemovals(gate, baseline.concurrency, removals, (removal, isAccepted, undecided) => {
    if (undecided) judgements.set(removal, judgeGate(undecided))
    else accepted.set(removal, isAccepted)
    progress.advance(!isAccepted)
  })
}

function operatorsOption(value: string | undefined): string[] | undefined {
  const known = [...operatorNames, removalOperator]
  const names = value?.split(',').map((name) => name.trim())
  const unknown = names?.find((name) => !known.includes(name))
  if (unknown === undefined) return names
  throw new RedproofError('usage', `There is no operator "${unknown}". Choose from ${known.join(', ')}.`)
}

async function review(ids: string[], reason: string | undefined, possible: GateChange[], file: string, root: string) {
  if (!reason?.trim()) throw new RedproofError('usage', '--review needs --reason "<why this survivor is fine>".')
  const changes = [...new Set(ids)].map((id) => {
    const change = possible.find(({ mutation }) => mutation.id === id)
    if (!change)
      throw new RedproofError(
        'usage',
        `No change has the id ${id}. Give the same options as in the run that showed it.`,
      )
    return change
  })
  await addReviews(file, root, changes, reason)
  for (const { mutation } of changes) console.log(`Accepted in ${relativePath(file, root)}: ${mutation.name}`)
  return 0
}
