// The runs of the three states that have the patch's tests, one after another: tests that share a port or a database must not meet.
import { RedproofError } from '@redproof/base'
import { type LoggedRun, type PatchFile, type PatchTree, revertOf, type Role } from '@redproof/engine/stock'
import type { TestLookup } from './outcomes.ts'
import { runState, type State } from './state.ts'

/** Unless retries were asked for, tests that pass are run again only if that costs little more than starting up. */
const quickRepeatMs = (startUpMs: number) => 1000 + startUpMs

/** The fix may be for a loop that never ended. */
export const timeoutAfter = (patched: State) => 5 * patched.durationMs + 15_000

interface Options {
  files: string[]
  having(...roles: Role[]): PatchFile[]
  lookup: TestLookup
  /** The first run of the patched state. */
  first: Promise<LoggedRun>
  startUpMs: number
  skipsUnfixed: boolean
  /** Whether a mutation run is likely to follow. */
  expectsMutants: boolean
  retries?: number
  onStep?(step: string): void
}

/** `base` is absent if its files are those of `reverted`. */
export type Runs = { patched: State; reverted?: State; base?: State }

export async function runStates(
  tree: PatchTree,
  { files, first, startUpMs, having, lookup, skipsUnfixed, expectsMutants, retries, onStep }: Options,
): Promise<Runs> {
  const patched = await runState(tree.runner(), {
    files,
    first,
    retries: retries ?? 1,
    isDoubtful: () => true,
    toRepeat(tests, costOf) {
      const fresh = tests.filter((test) => test.status === 'passed' && lookup.locate(test).changed)
      const isWorthIt = retries !== undefined || costOf(fresh) <= quickRepeatMs(startUpMs)
      return [...tests.filter(({ status }) => status === 'failed'), ...(isWorthIt ? fresh : [])]
    },
  })
  if (patched.unfinished)
    throw new RedproofError('runner-failed', `The tests could not be run on the patched tree:\n\n${patched.log}`)
  if (patched.tests.length + patched.errors.length === 0) {
    throw new RedproofError('nothing-proved', `No test ran on the patched tree:\n\n${patched.log}`)
  }
  if (skipsUnfixed) return { patched }

  const passing = new Set(
    patched.tests.filter(({ status, isFlaky }) => status === 'passed' && !isFlaky).map(({ id }) => id),
  )
  const unfixed = async (roles: Role[], rounds: number) =>
    runState(await tree.switchTo(revertOf(having(...roles))), {
      files,
      retries: rounds,
      timeoutMs: timeoutAfter(patched),
      isDoubtful: ({ isUnhandled }) => isUnhandled === true,
      toRepeat: (tests) =>
        tests.filter(
          (test) => test.status === 'failed' && passing.has(test.id) && !test.inHook && !lookup.missing(test),
        ),
    })
  onStep?.('Running the tests with the source put back')
  if (having('build').length > 0) tree.prestart('tests')
  if (expectsMutants) tree.prestart('mutants')
  const reverted = await unfixed(['source', 'inert', 'elsewhere'], retries ?? 1)
  if (having('build').length === 0) return { patched, reverted }
  onStep?.('Running the tests on the base')
  return { patched, reverted, base: await unfixed(['source', 'inert', 'elsewhere', 'build'], 0) }
}
