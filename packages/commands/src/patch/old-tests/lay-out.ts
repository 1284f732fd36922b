// Runs the base's tests with as much of the base's config as the patched source can be loaded with.
import { isRedproofError } from '@redproof/base'
import type { PatchTree, StateRunner } from '@redproof/engine/stock'
import type { State } from '../state.ts'
import { createEditor } from './editor.ts'
import type { OldTestsPlan } from './plan.ts'

interface Context {
  tree: PatchTree
  patched: State
  runOn(runner: StateRunner, files: string[]): Promise<State>
}

interface Attempt {
  plan: OldTestsPlan
  files: string[]
  /** Absent if nothing was run, for `reason`. */
  state?: State
  reason: string
  notes: string[]
  /** The test files that load in the patched state, and didn't with the base's config. */
  unloadable: string[]
}

async function attempt(plan: OldTestsPlan, { tree, patched, runOn }: Context): Promise<Attempt> {
  const idle = { plan, files: [], notes: [], unloadable: [], reason: 'the patch changes no old test that runs' }
  const runner = await tree.switchTo(createEditor(plan).overlay())
  let files: string[]
  try {
    files = plan.select([...new Set((await runner.list?.())?.map(([file]) => file))])
  } catch (error) {
    if (!isRedproofError(error, 'runner-failed')) throw error
    const cause = error.message.replaceAll(/\s+/g, ' ').slice(0, 300)
    return {
      ...idle,
      reason: "the base's config doesn't load",
      notes: [`The base's tests were not run. With its config, ${cause}`],
    }
  }
  if (runner.list && files.length === 0) return idle
  const state = await runOn(runner, files)
  const hasLoaded = (file: string) => state.tests.some((test) => test.file === file)
  const isRed = (file: string, { errors }: State) => errors.some((error) => error.file === file)
  const unloadable = files.filter(
    (file) => state.unfinished === 'crashed' || (isRed(file, state) && !hasLoaded(file) && !isRed(file, patched)),
  )
  return { ...idle, files, state, unloadable }
}

const failuresOf = ({ state, notes, unloadable }: Attempt) =>
  state ? (state.blocked ? 0 : unloadable.length) : notes.length > 0 ? Infinity : 0

export async function firstThatLoads(plan: OldTestsPlan, context: Context): Promise<Attempt> {
  const first = await attempt(plan, context)
  let best = first
  for (const { overlay, kept } of plan.fallbacks) {
    if (failuresOf(best) === 0) break
    const next = await attempt({ ...plan, overlay }, context)
    if (failuresOf(next) >= failuresOf(best)) continue
    const names = kept.map(({ file }) => file).join(', ')
    best = {
      ...next,
      notes: [`The base's tests ran with the patch's ${names}, since they don't load with the base's.`],
    }
  }
  return { ...best, unloadable: first.unloadable }
}
