import { relativePath } from '@redproof/base'
import type { Result, Verdict } from '../verdict.ts'
import { diffLines, placeOf } from './diff.ts'

const nextSteps: Partial<Record<Verdict, string>> = {
  survived: 'Assert on the behaviour that this edit breaks. If it breaks none, make the edit stronger.',
  'not reached': 'Give the test an input that runs the edited code.',
  'not loaded': 'Make the test import or read the real file.',
  invalid: 'Mend the edit, so that it gives working code that behaves differently.',
  crashed: 'Choose an edit that lets the test start, so that its assertions are what notices.',
  'already red': 'Make the test pass without any mutation first.',
}

export function headline({ verdict, mutation, project }: Result): string {
  return `${verdict}: "${mutation.name}"${project ? ` in project ${project}` : ''}`
}

/** The whole message of a failure, as plain text: name, verdict, diff, declaration and next step. */
export function describeResult(result: Result, root: string): string {
  const { changes, declaredAt } = result.mutation
  const nextStep = nextSteps[result.verdict]
  const diffs = changes
    .filter(({ splices }) => splices.length > 0)
    .map((change) => [`${placeOf(change, root)} (- original, + mutation)`, ...diffLines(change)].join('\n'))
  const footer = [
    declaredAt && `Declared at ${relativePath(declaredAt.file, root)}:${declaredAt.line}:${declaredAt.column}`,
    nextStep && `Next: ${nextStep}`,
  ]
  return [`${headline(result)}\n${result.reason}`, ...diffs, footer.filter(Boolean).join('\n')]
    .filter(Boolean)
    .join('\n\n')
}
