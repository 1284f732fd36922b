import { colors, row } from '@redproof/engine/reports'
import type { CheckReport, CheckFindingKind, CheckedGuard } from './report.ts'

const nextSteps: Record<CheckFindingKind, string> = {
  'not run':
    "Make the runner's config include it, name its job file in `jobs`, or give the reason in `skip`. If it is no guard, narrow `guards`.",
  untracked: 'Run `git add` on it. If git ignores it, mend the ignore rule.',
  'no mutation': 'Declare one with `mustCatch` or in its job. To adopt gradually, run `redproof check --record`.',
  missing: 'Restore the file, or take it out of the list.',
  'stale edit': 'Update the edit to the code as it is now.',
  'stale scope': 'Name the code as it is now. If the call should still be there, the guard has found a bug.',
  unreadable: 'Mend the syntax.',
  'unused skip': 'Remove the skip, or mend its path.',
  'stale record': 'Run `redproof check --record` to take it out.',
  'grown record': 'Take it out, and give the guard a mutation.',
}

/** Names and paths are the user's text: a line break or an escape code in one must not pass for our output. */
const plain = (text: string) => text.replace(/\p{Cc}/gu, (character) => JSON.stringify(character).slice(1, -1))
function describeGuard({ file, runBy, mutations, skip, isRecorded }: CheckedGuard): string[] {
  const state = skip ? `skipped: ${skip}` : runBy.join(', ') || 'not run'
  const names =
    mutations.length > 0 ? mutations.map(plain) : [colors.dim(isRecorded ? 'recorded as unproven' : 'no mutation')]
  return [`${plain(file)} ${colors.dim(`(${plain(state)})`)}`, ...names.map((name) => `  ${name}`)]
}

function counts(parts: [count: number, label: string, color: (text: string) => string][], total: number): string {
  const shown = parts.filter(([count]) => count > 0).map(([count, label, color]) => color(`${count} ${label}`))
  return `${shown.join(colors.dim(' | ')) || 'none'} ${colors.dim(`(${total})`)}`
}

export function printReport({ guards, findings, skips, notes }: CheckReport, listsGuards: boolean): string {
  const kinds = (Object.keys(nextSteps) as CheckFindingKind[])
    .map((kind) => ({ kind, own: findings.filter((finding) => finding.kind === kind) }))
    .filter(({ own }) => own.length > 0)
  const blocks = kinds.map(({ kind, own }) => [
    ...own.map(
      ({ file, line, message }) =>
        `${colors.red(`× ${kind}`)}  ${plain(`${file}${line ? `:${line}` : ''}  ${message}`)}`,
    ),
    `  ${colors.dim('Next:')} ${nextSteps[kind]}`,
  ])
  const stateOf = ({ skip, mutations }: CheckedGuard) =>
    skip ? 'skipped' : mutations.length > 0 ? 'with mutations' : 'unproven'
  const states = ['unproven', 'skipped', 'with mutations'].map((state) => ({
    state,
    own: guards.filter((guard) => stateOf(guard) === state),
  }))
  const summary = [
    ...notes.map((note) => row('Note', plain(note))),
    ...skips.map(({ pattern, reason }) => row('Skipped', plain(`${pattern}: ${reason}`))),
    row(
      'Guards',
      counts(
        states.map(({ state, own }) => [own.length, state, String]),
        guards.length,
      ),
    ),
    row('Mutations', String(guards.reduce((sum, { mutations }) => sum + mutations.length, 0))),
    row(
      'Findings',
      findings.length === 0
        ? colors.green('none')
        : counts(
            kinds.map(({ kind, own }) => [own.length, kind, colors.red]),
            findings.length,
          ),
    ),
  ]
  return [listsGuards ? guards.flatMap(describeGuard) : [], ...blocks, summary]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}
