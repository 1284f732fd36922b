import { realpathSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { describeEnding, onExit, quoteOutput } from '@redproof/base/process'
import { expandGlobs, isFile, RedproofError, relativePath } from '@redproof/base'
import { type Job, readJob, startWorkers, type Workers } from '@redproof/engine/command'
import { longestBaselineMs, runBaselines } from './baseline.ts'
import { type ScriptGuard, planGuards } from './plan.ts'
import { proveGuards } from './prove.ts'
import { counted, describeResult, headline, printable, startProgress } from '@redproof/engine/reports'
import { nameMatcher } from '@redproof/engine/run'
import { type Result, type RunRecord, verdicts } from '@redproof/engine'
import { type LoadedSettings, loadSettings, type ReportFormat, skipMatcher } from '@redproof/base/settings'
import colors from 'picocolors'
import { publish, readTrialOptions, trialOptions, trialOptionsHelp } from '../trial-options.ts'

const help = `Usage: redproof run [options] [job.json...]

Applies each mutation of each job file to a copy of the project, and fails unless the job's guard goes red.
Without a file, it takes those of the \`jobs\` setting.

  --baseline            only run every registered script once, with no mutation
  --name <pattern>      only the mutations whose name matches
  --timeout <seconds>   for each run of a guard (default: 3 s and five times its unmutated run)
${trialOptionsHelp}

Exit codes: 0 all caught, 1 a mutation survived or is invalid, 2 could not judge.`

const options = { ...trialOptions, baseline: { type: 'boolean' }, name: { type: 'string' } } as const

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  if (values.help) {
    console.log(help)
    return 0
  }
  const { timeoutMs, formats, ...workerOptions } = readTrialOptions(values)
  const root = realpathSync.native('.')
  const loaded = loadSettings(root)
  const jobs = (await findJobs(positionals, root, loaded, values.baseline)).map((file) => readJob(file, root))
  const record: RunRecord = { root, results: [], skipped: [], ignored: [], problems: [], durationMs: 0 }
  const scripts = values.baseline ? await registeredScripts(jobs, loaded, record) : []
  const { guards, skipped } = planGuards([...jobs, ...scripts], root, loaded)
  record.skipped.push(...skipped)
  const selected = values.baseline ? guards : select(guards, values.name ?? loaded.settings.name, record)
  if (selected.length === 0) {
    const why = record.skipped
      .map(({ what, reason }) => `\n  Skipped ${what}: ${reason}`)
      .concat(record.problems!.map((problem) => `\n  ${problem}`))
      .join('')
    const what = values.baseline ? 'script' : `mutation${values.name ? ` whose name matches "${values.name}"` : ''}`
    throw new RedproofError(
      'nothing-proved',
      `There is no ${what} to run.${why || ' Name a job file, or list them in the `jobs` setting.'}`,
    )
  }

  const edited = selected.flatMap(({ mutations }) =>
    mutations.flatMap(({ changes }) => changes.map(({ file }) => file)),
  )
  const commands = selected.map(({ command }) => command)
  const workers = startWorkers({ ...workerOptions, cwd: root, commands, include: [...new Set(edited)] })
  if (values.baseline) return baseline(selected, workers, timeoutMs, record)
  await prove(selected, workers, record, { timeoutMs, formats: formats ?? loaded.settings.report })
  if (record.results.some(({ verdict }) => verdict === 'already red')) return 2
  return record.results.every(({ verdict }) => verdicts[verdict].passes) ? 0 : 1
}

async function findJobs(named: string[], root: string, { settings, folder }: LoadedSettings, all = false) {
  if (!all && named.length > 0 && named.every(isFile)) return [...new Set(named.map((file) => realpathSync(file)))]
  const expand = (pattern: string, from: string) => {
    const files = expandGlobs([pattern], from)
    if (files.length === 0) throw new RedproofError('missing-file', `There is no job file ${pattern}.`)
    return files
  }
  const patterns = all || named.length === 0 ? (settings.jobs ?? []) : []
  // An entry that matches nothing has lost its jobs, and the others would pass without them.
  for (const pattern of patterns) if (!pattern.startsWith('!')) expand(pattern, folder)
  return [...new Set([...named.flatMap((pattern) => expand(pattern, root)), ...expandGlobs(patterns, folder)])]
}

async function registeredScripts(jobs: Job[], loaded: LoadedSettings, record: RunRecord): Promise<Job[]> {
  const { scriptsWithoutJob } = await import('@redproof/engine/command')
  const skipReason = skipMatcher(loaded)
  return scriptsWithoutJob(loaded, jobs, record.root).flatMap(({ guard, ...rest }) => {
    if (guard) return [{ guard, ...rest }]
    const [what, reason] = [relativePath(rest.file, record.root), skipReason(rest.file)]
    if (reason) record.skipped.push({ what, reason })
    else
      record.problems!.push(
        `${what} can't be run: it has no job, shebang or known extension. Give it one, or a \`skip\`.`,
      )
    return []
  })
}

function select(guards: ScriptGuard[], name: string | undefined, { skipped }: RunRecord): ScriptGuard[] {
  const matches = nameMatcher(name)
  return guards.flatMap((guard) => {
    if (guard.mutations.length === 0) skipped.push({ what: guard.command, reason: 'its job has no mutation' })
    const mutations = guard.mutations.filter((mutation) => matches(mutation.name))
    return mutations.length > 0 ? [{ ...guard, mutations }] : []
  })
}

async function prove(
  guards: ScriptGuard[],
  workers: Workers,
  record: RunRecord,
  { timeoutMs, formats }: { timeoutMs?: number; formats?: ReportFormat[] },
) {
  const order = new Map(guards.flatMap(({ mutations }) => mutations).map((mutation, index) => [mutation, index]))
  const progress = startProgress()
  progress.add(order.size)
  progress.say(`${counted(order.size, 'mutation')} of ${counted(guards.length, 'guard')}`)
  function conclude() {
    progress.stop()
    const judged = new Set(record.results.map(({ mutation }) => mutation))
    record.pending = [...order.keys()].filter((mutation) => !judged.has(mutation))
    if (record.pending.length > 0) record.problems = [`Stopped after ${judged.size} of ${order.size}.`]
    record.results.sort((a, b) => order.get(a.mutation)! - order.get(b.mutation)!)
    publish(record, describeFailures(record), formats)
  }
  const withdraw = onExit(conclude)
  await proveGuards(guards, workers, { root: record.root, timeoutMs }, (result) => {
    record.results.push(result)
    progress.advance(verdicts[result.verdict].passes)
  })
  withdraw()
  conclude()
}

/** A red guard is told of once, and not for each of its mutations. */
function describeFailures({ results, root }: RunRecord): string[] {
  const redGuards = new Set<Result['owner']>()
  return results.flatMap((result) => {
    const { verdict, owner, reason } = result
    if (verdict === 'caught' || (verdict === 'already red' && redGuards.has(owner))) return []
    if (verdict === 'timeout') return [`${colors.green('✓')} ${printable(`${headline(result)}\n${reason}`)}`]
    if (verdict === 'already red') redGuards.add(owner)
    const message =
      verdict === 'already red'
        ? `already red: ${reason}\n\nNext: Fix what makes the guard fail with no mutation. It may be a real regression.`
        : describeResult(result, root)
    return [`${colors.red('×')} ${printable(`${owner!.title}\n${message}`)}`]
  })
}

async function baseline(
  guards: ScriptGuard[],
  workers: Workers,
  timeoutMs: number | undefined,
  { skipped, problems = [] }: RunRecord,
) {
  const baselines = await runBaselines(guards, workers, timeoutMs ?? longestBaselineMs, () => false)
  const red = guards.filter((guard) => baselines.get(guard)!.outcome.ending !== 'passed')
  for (const guard of guards) {
    const { outcome, neededRetry } = baselines.get(guard)!
    if (red.includes(guard)) {
      console.log(`${colors.red('×')} ${printable(guard.command)} ${describeEnding(outcome)}${quoteOutput(outcome)}`)
    } else
      console.log(
        `${colors.green('✓')} ${printable(guard.command)}${neededRetry ? ' (only at the second try, alone)' : ''}`,
      )
  }
  for (const { what, reason } of skipped) console.log(`${colors.dim('↓')} Skipped ${printable(`${what}: ${reason}`)}`)
  for (const problem of problems) console.log(`${colors.red('×')} ${printable(problem)}`)
  const counts = [
    red.length > 0 && `${red.length} red`,
    red.length < guards.length && `${guards.length - red.length} green`,
  ]
  console.log(`\nScripts  ${counts.filter(Boolean).join(' | ')} (${guards.length})`)
  return red.length + problems.length > 0 ? 2 : 0
}
