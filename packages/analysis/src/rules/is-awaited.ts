import type { AssertionSettings } from '@redproof/base'
import { isCall, methodOf, type Node } from '@redproof/syntax'
import { run } from '../flow/run.ts'
import { type FollowedCalls, sitesIn, withKnown } from '../flow/state.ts'
import { isAwaitedAtOnce } from '../flow/tasks.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { atFollowed, followCall, FOLLOWING, gaining } from './follow.ts'
import { liveSites, quote, type RuleResult, unlessLive } from './violation.ts'

const WAITED = 1
const hint =
  'Await it or return it. If another call waits for it, add that call to the `awaits` setting, or to `keepsAlive`.'

function hintFor(files: LinkedFiles, site: Node): string {
  const { parent } = files.placeOf(site)
  return isCall(parent) && methodOf(parent) === 'set'
    ? `A Map keeps a promise only if its key is new: test that with \`has\`, or use a list. ${hint}`
    : hint
}

export function isAwaited(scope: ResolvedScope, callee: string, settings: AssertionSettings): RuleResult {
  const { files, label } = scope
  const sites = possibleSitesOf(files, callee)
  /** Awaited calls of a function that always throws, as a stand-in for a real client may. */
  const throwing = new Set<Node>()
  const { machine, exits } = run(scope, settings, {
    sites: [sites],
    acceptsKeptAlive: true,
    call(event, running) {
      const paths = followCall(running, event, ({ state, value }) => [
        { state: withKnown(state, 0, WAITED), value: gaining(value, WAITED, true) },
      ])
      if (paths.length === 0 && isAwaitedAtOnce(running, event.site)) throwing.add(event.site)
      return paths
    },
  })
  const machines = [machine]
  const missing = unlessLive(scope, callee, machine)
  if (missing) return { machines, violation: missing }

  const following = exits.filter(({ state }) => state.flags & FOLLOWING)
  const early = following.find(({ state, how }) => !(state.known & WAITED) && (how === 'succeeds' || how === 'leaves'))
  if (early) {
    return {
      machines,
      violation: atFollowed(
        files,
        'not-awaited',
        early.state,
        (call) => `${label} can succeed without waiting for ${call}.`,
        hintFor(files, sitesIn(early.state.following)[0]!.site),
      ),
    }
  }
  // A call on a path that always fails, such as a rollback, must not pass just because nothing succeeds after it.
  const seen = new Set<FollowedCalls>()
  const waited = new Set(
    following
      .flatMap(({ state }) => (state.known & WAITED ? sitesIn(state.following, seen) : []))
      .map(({ site }) => site),
  )
  const never = liveSites(machine, sites).find((site) => !waited.has(site) && !throwing.has(site))
  return {
    machines,
    violation: never && {
      code: 'never-awaited',
      problem: `${label} never waits for ${quote(files, never)}.`,
      at: never,
      hint,
    },
  }
}
isAwaited.subject = 'calls'
