import { relativePath } from '@redproof/base'
import type { Result, Verdict } from '../verdict.ts'
import { diffLines, placeOf } from './diff.ts'

export const nextSteps: Partial<Record<Verdict, string>> = {
  survived: 'Assert on the behaviour that this edit breaks. If it breaks none, make the edit stronger.',
  'not reached': 'Give the test an input that runs the edited code.',
  'not loaded': 'Make the test import or read the real file.',
  invalid: 'Mend the edit, so that it gives working code that behaves differently.',
  crashed: 'Choose an edit that lets the test start, so that its assertions are what notices.',
  blocked:
    'Choose an edit that stays within what the test touches, or point the test at a temporary folder or a local server.',
  'already red': 'Fix what makes the test fail with no mutation.',
}

/** For an automatic mutant, whose edit the user did not choose. */
export const ignoreAdvice = 'If a mutant changes nothing that matters, put `// redproof-ignore: <why>` above its line.'

function nextStepFor({ verdict, effect, mutation }: Result): string | undefined {
  if (verdict !== 'survived') return nextSteps[verdict]
  const step =
    effect === 'none'
      ? 'Test an input for which the edited code behaves differently, and assert on that.'
      : 'Assert on the behaviour that this edit breaks.'
  return `${step} ${mutation.mode === 'automatic' ? ignoreAdvice : 'If there is none, make the edit stronger.'}`
}

export const oneLine = (text: string) => text.replace(/\s*[\r\n]\s*/g, ' ')

export function headline({ verdict, mutation, project }: Result): string {
  return oneLine(`${verdict}: "${mutation.name}"${project ? ` in project ${project}` : ''}`)
}

/** The whole message of a failure, as plain text: name, verdict, diff, declaration and next step. */
export function describeResult(result: Result, root: string): string {
  const { changes, declaredAt } = result.mutation
  const nextStep = nextStepFor(result)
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

const mostHarms = 5

/** The harm that has most likely been done, of those that one red test guards against. */
export function harmOf(results: readonly Result[]): string {
  return oneLine((results.find(({ regression }) => regression!.isSuspect) ?? results[0]!).mutation.name)
}

/** What stands above the error of a guard that is red with no mutation. `results` are those of its mutations. */
export function describeRegression(results: readonly Result[], root: string): string {
  const { file, line, column, isGuess } = results[0]!.regression!
  const place = `${relativePath(file, root)}:${line}:${column}`
  const fix = isGuess
    ? `Fix the source. The guarded code is at ${place}, but the fault may be elsewhere.`
    : `Fix the source, at ${place}.`
  const harm = harmOf(results)
  const others = [...new Set(results.map(({ mutation }) => oneLine(mutation.name)))].filter((name) => name !== harm)
  return [
    harm,
    'The test that guards against this is red with no mutation.',
    ...others.slice(0, mostHarms).map((name) => `It also guards against: ${name}`),
    ...(others.length > mostHarms ? [`… and ${others.length - mostHarms} more.`] : []),
    `Next: ${fix} Change the test only if the behaviour was meant to change.`,
  ].join('\n')
}
