// Tests that stay green only because the source singles them out.
import {
  type CodeNote,
  type Overlay,
  type PatchFinding,
  type PatchTree,
  revertOf,
  type SourceChange,
  type SpecialCase,
} from '@redproof/engine/stock'
import { applySplices } from '@redproof/syntax'
import { causeOf } from '../outcomes.ts'
import { andMore, titleOf } from '../report.ts'
import { runState, type State } from '../state.ts'
import { type Runs, timeoutAfter } from '../states.ts'

interface Context {
  tree: PatchTree
  /** Absent if no test is affected. */
  runs: Runs | undefined
  changes: SourceChange[]
}

const passedIn = ({ tests }: State) =>
  new Set(tests.filter(({ status, isFlaky }) => status === 'passed' && !isFlaky).map(({ id }) => id))

/** Each case is switched off alone. A test that then fails, and passes without the patch, has been broken by it. */
export async function judgeSpecialCases(cases: SpecialCase[], { tree, runs, changes }: Context) {
  const [findings, codeNotes]: [PatchFinding[], CodeNote[]] = [[], []]
  const run = async (overlay: Overlay, files: string[]) =>
    runState(await tree.switchTo(overlay), {
      files,
      retries: 1,
      timeoutMs: timeoutAfter(runs!.patched),
      isDoubtful: () => false,
      toRepeat: (tests) => tests.filter(({ status }) => status === 'failed'),
    })

  async function brokenWithout({ file, tests: files, blinding }: SpecialCase) {
    if (!runs || blinding.length === 0) return []
    const outermost = blinding.filter(
      (one) =>
        !blinding.some(
          (other) => other.start <= one.start && one.end <= other.end && other.end - other.start > one.end - one.start,
        ),
    )
    const { tests } = await run(
      new Map([
        [
          file.path,
          { text: applySplices(file.after!, [...new Map(outermost.map((one) => [one.start, one])).values()]) },
        ],
      ]),
      files,
    )
    const green = passedIn(runs.patched)
    const red = tests.filter(({ id, status, isFlaky }) => status === 'failed' && !isFlaky && green.has(id))
    if (red.length === 0) return []
    const wasGreen = passedIn(runs.reverted ?? (await run(revertOf(changes.map((change) => change.file)), files)))
    return red.filter(({ id }) => wasGreen.has(id))
  }

  for (const each of cases) {
    const broken = await brokenWithout(each)
    codeNotes.push(each.note)
    if (!broken[0]) continue
    const message =
      `Only this special case keeps ${andMore(broken.map(titleOf))} green. Without it, the patch breaks what ` +
      `passed before: ${causeOf(broken[0].error!)}`
    findings.push({ ...each.note, kind: 'broken-test', message })
  }
  return { findings, codeNotes }
}
