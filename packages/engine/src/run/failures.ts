// Turns the results of one test file's declared mutations into failures of its tests.
import { type FilePosition, positionAt, relativePath } from '@redproof/base'
import type { JudgedFile } from '../judge/judged-file.ts'
import { createPlacer } from '../place.ts'
import { describeRegression, describeResult, oneLine } from '../reports/describe.ts'
import { failedFindings } from '../reports/findings.ts'
import { printable } from '../reports/portable.ts'
import type { TestFailure } from '../trial/adapter.ts'
import type { TestOutcome } from '../trial/protocol.ts'
import type { Planned } from './guard.ts'

const longestMessage = 2000

const framesOf = (stack: FilePosition[]) => stack.map(({ file, line, column }) => `\n    at ${file}:${line}:${column}`)

/** A test that is red with no mutation has failed already. It gets a lead that names the harm, and no second failure. */
export function failuresOf(planned: Planned[], judged: JudgedFile): TestFailure[] {
  const { runRoot } = judged
  const regressions = [...byRedTest(planned, judged)].map(([test, all]): TestFailure => {
    const at = markRegression(all, test, judged)
    const results = all.map(({ result }) => result!)
    return {
      owner: { kind: 'test', path: test.path, position: [], first: test.index, last: test.index },
      title: '',
      message: printable(describeRegression(results, runRoot)),
      stack: framesOf([at]).join(''),
      isLead: true,
    }
  })
  const others = new Map(planned.filter(({ result }) => !result!.regression).map((each) => [each.result!, each]))
  const shown = new Set(failedFindings([...others.keys()]).map(({ result }) => result))
  const failures = [...others.values()]
    .filter(({ result }) => shown.has(result!))
    .map(({ result, owner, stack, mutation }) => ({
      owner,
      title: printable(`mustCatch: ${oneLine(mutation.name)}`),
      message: printable(describeResult(result!, runRoot)),
      stack: framesOf(stack).join(''),
    }))
  return [...regressions, ...failures]
}

function byRedTest(planned: Planned[], { tests, baseline }: JudgedFile): Map<TestOutcome, Planned[]> {
  const groups = new Map<TestOutcome, Planned[]>()
  // With a crash, a flaky test or one that never started, the fault is more likely the test's own.
  const reds = [...tests.values()]
    .filter(({ outcome, isFlaky }) => outcome.state === 'failed' && !isFlaky && outcome.failure?.kind !== 'set-up')
    .map(({ outcome }) => outcome)
  for (const each of baseline!.crashes.length > 0 ? [] : planned) {
    const red = reds.find(({ index }) => each.owner.first <= index && index <= each.owner.last)
    const isHeld = red && each.result!.verdict === 'already red' && each.mutation.changes.length > 0
    if (isHeld && !groups.get(red)?.push(each)) groups.set(red, [each])
  }
  return groups
}

/** Finds the line at fault, and the mutations that look as if they had come true. */
function markRegression(all: Planned[], test: TestOutcome, judged: JudgedFile): FilePosition {
  const message = (test.failure?.message ?? '').replace(/\n\s+at [^]*/, '').slice(0, longestMessage)
  const placeOf = createPlacer()
  const places = all.map((each) => {
    const { file, start } = placeOf(each.mutation)!
    return each.mutation.invalid ? lostPlace(each, judged) : { file, ...start }
  })
  // An edit that no longer applies is one whose code has changed.
  const lost = all.findIndex(({ mutation }) => mutation.invalid)
  const named = places.map(({ file }) => placeNamedIn(message, file, judged.testFile.root)).find(Boolean)
  const at = named ?? places[Math.max(0, lost)]!
  for (const [index, { result, mutation }] of all.entries()) {
    const { file, line } = places[index]!
    const isSuspect = file === at.file && (lost === -1 ? line === at.line : mutation.invalid !== undefined)
    result!.regression = { ...at, message, isSuspect, isGuess: !named && lost === -1 }
  }
  return at
}

/** Assertions on source say where the rule is broken, as `path:line:column`. */
function placeNamedIn(message: string, file: string, root: string): FilePosition | undefined {
  const [, after] = message.split(`${relativePath(file, root)}:`)
  const [, line, column = 1] = /^(\d+)(?::(\d+))?/.exec(after ?? '') ?? []
  return line ? { file, line: Number(line), column: Number(column) } : undefined
}

const tokensOf = (text: string) => new Set(text.match(/[\p{L}\p{N}_$]+|[^\s\p{L}\p{N}_$]/gu))

/** For an edit whose text is gone: the line that is most like it. */
function lostPlace({ mutation }: Planned, { baseline }: JudgedFile): FilePosition {
  const { file, original } = mutation.changes[0]!
  const edits = baseline!.survey!.declarations.find(({ declaration }) => declaration.name === mutation.name)
  const texts = (edits?.declaration.edits ?? []).flatMap((edit) =>
    'builder' in edit ? [] : 'remove' in edit ? [edit.remove] : [edit.from, edit.to],
  )
  const wanted = tokensOf(texts.join(' '))
  let best = { likeness: 0, offset: 0 }
  for (const { 0: line, index } of original.matchAll(/\S.*/g)) {
    const tokens = tokensOf(line)
    const shared = [...tokens].filter((token) => wanted.has(token)).length
    const likeness = shared + shared / (tokens.size + 1)
    if (likeness > best.likeness) best = { likeness, offset: index }
  }
  return { file, ...positionAt(original, best.offset) }
}
