import colors from 'picocolors'
import { type Result, type RunRecord, type Verdict, verdicts } from '../verdict.ts'

/** As in `1 survived | 4 caught (5)`: failures first, and no zeros. */
export function countVerdicts(results: readonly Result[]): string {
  const counts = (Object.keys(verdicts) as Verdict[]).flatMap((verdict) => {
    const count = results.filter((result) => result.verdict === verdict).length
    return count === 0 ? [] : [(verdicts[verdict].passes ? colors.green : colors.red)(`${count} ${verdict}`)]
  })
  return `${counts.join(colors.dim(' | ')) || 'none'} ${colors.dim(`(${results.length})`)}`
}

const row = (label: string, text: string) => `${colors.dim(label.padStart(11))}  ${text}`

export function summarize({ results, skipped, durationMs }: RunRecord): string {
  return [
    ...skipped.map(({ what, reason }) => row('Skipped', `${what}: ${reason}`)),
    row('Mutations', countVerdicts(results)),
    row('Duration', `${(durationMs / 1000).toFixed(2)}s`),
  ].join('\n')
}
