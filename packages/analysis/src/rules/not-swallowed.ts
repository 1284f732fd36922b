import type { AssertionSettings } from '@redproof/base'
import { promise } from '../flow/join.ts'
import type { CallEvent, Machine } from '../flow/machine.ts'
import { run } from '../flow/run.ts'
import { holds, opaque } from '../flow/values.ts'
import { idiomsOf } from '../idioms/idioms.ts'
import { isSync } from '../idioms/outcomes.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { atFollowed, followCall, FOLLOWING, markCatches, successes } from './follow.ts'
import { emptyErrorHint, type RuleResult, stepsOf, unlessLive } from './violation.ts'

export const followedError = opaque(true, 'error')
export const rejected = promise([{ ok: false, gain: 0, value: followedError }])

/** Whether a call named in `handledBy` gets the followed error, or another made in its handler. */
export function takesError(machine: Machine, { site, args }: CallEvent): boolean {
  if (!machine.idioms.handledBy.has(site)) return false
  const inHandler = machine.handling.some((error) => holds(error, 'error'))
  return args.some((value) => holds(value, 'error') || (inHandler && value.truthy !== false))
}

export function notCaughtAndSwallowed(scope: ResolvedScope, callee: string, settings: AssertionSettings): RuleResult {
  const { files, label } = scope
  const sites = possibleSitesOf(files, callee)
  const idioms = idiomsOf(files, settings)
  const { machine, exits } = run(scope, settings, {
    sites: [sites, idioms.handledBy],
    handler: markCatches(files, idioms),
    call(event, running) {
      if (takesError(running, event)) return []
      if (!sites.has(event.site)) return event.proceed(event.state)
      const throws = isSync(files, idioms, event.site)
      return followCall(running, event, ({ state }) =>
        throws ? running.raise(state, followedError) : [{ state, value: rejected }],
      )
    },
  })
  const machines = [machine]
  const missing = unlessLive(scope, callee, machine)
  if (missing) return { machines, violation: missing }

  const unharmed = successes(exits, ({ state }) => !(state.flags & FOLLOWING))
  const lost = unharmed.find(({ state }) => state.flags & FOLLOWING)
  if (!lost) return { machines }
  const isCaught = stepsOf(lost.state.trace, 100).some(({ kind }) => kind === 'catch')
  const hint = isCaught
    ? emptyErrorHint(machine, lost.state.trace) +
      'Rethrow it, or answer with a status of 400 or more. If a call deals with the error, name it in `handledBy`. ' +
      'If what is returned, or the redirect, means failure, add it to the `failures` setting.'
    : 'Nothing passes its rejection on. Await it, or if it is synchronous, name it in `sync`.'
  return {
    machines,
    violation: atFollowed(
      files,
      'swallowed',
      lost.state,
      (call) => `${label} can succeed although ${call} failed.`,
      hint,
    ),
  }
}
notCaughtAndSwallowed.subject = 'calls'
