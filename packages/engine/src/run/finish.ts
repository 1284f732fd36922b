import { relativePath } from '@redproof/base'
import { headline } from '../reports/describe.ts'
import { printable } from '../reports/portable.ts'
import { row } from '../reports/row.ts'
import { belowThreshold } from '../reports/score.ts'
import { summarize } from '../reports/summary.ts'
import type { Run } from './context.ts'
import type { RunSummary } from './options.ts'

const mostListed = 200
const mostNotes = 30

export function interruptedText({ record }: Run): string {
  const listed = record.results.slice(-mostListed).map((result) => `  ${printable(headline(result))}`)
  return ['\nRedproof was interrupted. The verdicts so far:', ...listed, '', summarize(record)].join('\n')
}

export async function finishRun(run: Run): Promise<RunSummary> {
  const { record, problems, notes, loaded } = run
  const { name, auto, report = [], since } = loaded.settings
  if (record.results.length === 0 && problems.length === 0 && !run.options.part && !since) {
    const why =
      name !== undefined
        ? `No name matches --mutate.name=${name}.`
        : `No selected test declares one with mustCatch${auto ? ', and --mutate.auto found no mutant' : ''}.`
    problems.push(`No mutation was selected, so nothing was proven. ${why}`)
  }
  if (belowThreshold(record))
    problems.push(`The score of the automatic mutants is below the threshold of ${record.threshold}%.`)
  const written = report.length > 0 ? await (await import('../reports/write.ts')).writeReports(record, report) : []
  const lines = [
    ...notes.toSorted().slice(0, mostNotes).map(printable),
    ...(notes.length > mostNotes ? [`… and ${notes.length - mostNotes} more.`] : []),
    summarize(record),
    ...written.map((file) => row('Report', relativePath(file, process.cwd()))),
  ]
  if (process.env.GITHUB_ACTIONS === 'true')
    lines.push(...(await import('../reports/annotations.ts')).githubAnnotations(record))
  return { text: lines.join('\n'), problems }
}
