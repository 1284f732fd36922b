// The patched tree's tests set the bounds. Old or half-reverted code is as little to be trusted as a mutant.
import { confine } from '../confine/confine.ts'
import { type Effects, mergeEffects } from '../confine/effects.ts'
import type { ProjectCopy } from '../stock/driver.ts'
import type { TestRunner } from '../stock/types.ts'

/**
 * Gives a function that starts a runner. The first that runs tests is recorded, and each later one may do no more.
 * A mutation run confines its own trials.
 */
export function confineRunners(copy: ProjectCopy, isCommand: boolean) {
  const { scratch, temporary } = copy
  let usual: Effects | undefined

  return <Runner extends TestRunner>(start: (copy: ProjectCopy) => Runner): Runner => {
    const confined = confine({
      copy: scratch.base,
      free: [...scratch.roots, scratch.temporary, temporary],
      env: scratch.env,
      isCommand,
    })
    const runner = start({ ...copy, scratch: { ...scratch, env: confined.env } })
    let hasRun = false
    return {
      ...runner,
      async run(selection, timeoutMs) {
        if (usual && !hasRun) confined.allow(usual)
        hasRun = true
        const run = await runner.run(selection, timeoutMs)
        const blocked = [...new Set(confined.blockedSoFar())]
        if (blocked.length === 0) return run
        const log = `${run.log}\nIt was stopped when it tried to ${blocked[0]}, which the patched tree's tests don't.`
        return { ...run, tests: [], errors: [], log, unfinished: 'crashed', blocked }
      },
      async close() {
        await runner.close()
        const { effects } = confined.finish()
        if (hasRun) usual ??= mergeEffects(effects)
      },
    }
  }
}
