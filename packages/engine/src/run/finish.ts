import { relativePath } from '@redproof/base'
import { isWithin } from '../confine/disk.ts'
import type { JudgedFile } from '../judge/judged-file.ts'
import { headline } from '../reports/describe.ts'
import { tellGithub } from '../reports/github.ts'
import { counted, printable } from '../reports/portable.ts'
import { row } from '../reports/row.ts'
import { belowThreshold, hasAutomatic, lacksScore, whyNoScore } from '../reports/score.ts'
import { summarize } from '../reports/summary.ts'
import { writeReports } from '../reports/write.ts'
import type { Run } from './context.ts'
import type { RunSummary } from './options.ts'

const mostListed = 200
const mostNotes = 30

/** Synchronous, because the process may be on its way out. */
export function finishInterrupted(run: Run): RunSummary {
  const { record, options } = run
  const listed = record.results.slice(-mostListed).map((result) => `  ${printable(headline(result))}`)
  run.problems.push('The run was interrupted.')
  const lines = ['\nRedproof was interrupted. The verdicts so far:', ...listed, '', ...conclude(run)]
  // In watch mode it is the next run that interrupts.
  return { text: lines.join('\n'), problems: options.isWatching ? [] : run.problems }
}

export async function finishRun(run: Run): Promise<RunSummary> {
  const { record, problems, notes } = run
  if (run.loaded.settings.typecheck) await (await import('./typecheck.ts')).takeOutIllTyped(run)
  const unproved = problems.length === 0 && whyUnproved(run)
  if (unproved) problems.push(unproved)
  if (record.results.some(({ verdict, mutation }) => verdict === 'not reached' && mutation.mode === 'automatic'))
    (await import('../reports/unreached.ts')).markUnreachedBlocks(record.results)
  const lines = [
    ...notes.toSorted().slice(0, mostNotes).map(printable),
    ...(notes.length > mostNotes ? [`… and ${notes.length - mostNotes} more.`] : []),
    ...conclude(run),
  ]
  return {
    text: lines.join('\n'),
    problems: [...problems, ...thresholdProblems(run)].map(printable),
    tellGithub: (errorsTaken) => tellGithub(record, errorsTaken),
  }
}

/** Completes the record, writes the reports, and gives the summary. */
function conclude({ record, problems, pending, loaded, options, judgedFiles, audit }: Run): string[] {
  Object.assign(record, { problems: [...problems], pending: [...pending], inputs: inputsOf([...judgedFiles.values()]) })
  record.isNarrowed = Boolean(options.isNarrowed || loaded.settings.since) || undefined
  const written = options.caller ? [] : writeReports(record, loaded.settings.report ?? [])
  return [
    summarize(record),
    ...(audit ? [row('Audit', describeAudit(audit))] : []),
    ...written.map((file) => row('Report', relativePath(file, process.cwd()))),
  ]
}

const describeAudit = ({ size, done, differing }: NonNullable<Run['audit']>) =>
  `${done < size ? `${done} of ${size}` : size} judged again on disk, and ${differing || 'none'} differed`

/** A file that the tests write differs from run to run. */
function inputsOf(all: JudgedFile[]): string[] {
  const baselines = all.flatMap(({ baseline }) => baseline ?? [])
  const written = new Set(baselines.flatMap(({ effects }) => [...effects.changed, ...effects.created]))
  return [
    ...all.flatMap(({ testFile }) => [testFile.file, ...testFile.configuration.files]),
    ...baselines.flatMap(({ imported, read }) => [...imported, ...read]),
  ].filter((file) => !isWithin(file, written))
}

function whyUnproved({ record, pending, judgedFiles, options, loaded }: Run): string | undefined {
  const { name, auto, since } = loaded.settings
  const { results, ignored } = record
  if (record.shard || options.isNarrowed || (since && results.length === 0 && options.testFiles.length > 0))
    return undefined
  if (options.testFiles.length === 0) return 'No test file was selected, so nothing was proven.'
  const baselines = [...judgedFiles.values()].flatMap(({ baseline }) => baseline ?? [])
  if (results.length === 0 && baselines.some(({ crashes }) => crashes.length > 0))
    return 'A test file failed before it could declare its mutations, so nothing was proven.'
  if (results.length === 0) {
    const why =
      name !== undefined
        ? `No name matches --mutate.name=${name}.`
        : `No selected test declares one with mustCatch${auto ? ', and --mutate.auto found no mutant' : ''}.`
    return `No mutation was selected, so nothing was proven. ${why}`
  }
  if (Array.isArray(auto) && auto.length > 0 && !hasAutomatic({ results, pending: [...pending] }))
    return since || name || ignored.length > 0 ? undefined : `--mutate.auto found no mutant in ${auto.join(', ')}.`
  const states = new Set(baselines.flatMap(({ tests }) => tests.map(({ state }) => state)))
  if (states.has('filtered') && !states.has('passed') && !states.has('failed'))
    return `The filter leaves no test of ${counted(baselines.length, 'file')} to run, so nothing was proven.`
  return undefined
}

function thresholdProblems({ record, options }: Run): string[] {
  const threshold = `the threshold of ${record.threshold}%`
  if (lacksScore(record)) return [`There is no score to meet ${threshold}: ${whyNoScore(record)}.`]
  if (!belowThreshold(record)) return []
  const hint = options.isNarrowed ? ' Only some tests were selected: narrow the mutants too, with --mutate.since.' : ''
  return [`The score of the automatic mutants is below ${threshold}.${hint}`]
}
