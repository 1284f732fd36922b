import { calleeOf, isCall, type Node } from '@redproof/syntax'
import type { AlwaysOptions } from '../assertion-types.ts'
import { refusesByThrowing } from '../idioms/refusals.ts'
import type { Hooks } from '../flow/machine.ts'
import { run } from '../flow/run.ts'
import { type State, withFlags } from '../flow/state.ts'
import { holds } from '../flow/values.ts'
import { idiomsOf } from '../idioms/idioms.ts'
import { isSurelyAsync } from '../idioms/outcomes.ts'
import { sitesOf } from '../patterns/calls.ts'
import { endOfChain, nextInChain } from '../patterns/chain.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { isAwaitedElsewhere, trackCondition } from './condition.ts'
import { atFollowed, markCatches, OWN_FLAG, successes } from './follow.ts'
import { followedError, rejected } from './not-swallowed.ts'
import { unknownName } from './unknown-names.ts'
import { emptyErrorHint, liveSites, nothingFound, type RuleResult, stepsOf, type Violation } from './violation.ts'

const CALLED = OWN_FLAG
const TRIGGERED = OWN_FLAG << 1
/** The call is a check, and it has refused each time. */
const REFUSED = OWN_FLAG << 2

const call: Hooks['call'] = ({ site, state, proceed }, machine) => {
  const { files, idioms } = machine
  const made = proceed(withFlags(state, CALLED, REFUSED))
  const hasPassed = (state.flags & (CALLED | REFUSED)) === CALLED
  if (hasPassed || !isCall(site) || !refusesByThrowing(files, idioms, site)) return made
  const refused = { ...withFlags(state, CALLED | REFUSED), following: { site } }
  const rejects = isSurelyAsync(files, site) || nextInChain(files, site) || isAwaitedElsewhere(files, site)
  return [...made, ...(rejects ? [{ state: refused, value: rejected }] : machine.raise(refused, followedError))]
}

function isUnused(files: LinkedFiles, node: Node): boolean {
  const { parent } = files.placeOf(isCall(node) ? endOfChain(files, node) : node)
  return parent?.type === 'AwaitExpression' ? isUnused(files, parent) : parent?.type === 'ExpressionStatement'
}

export function alwaysCalled(scope: ResolvedScope, callee: string, options: AlwaysOptions): RuleResult {
  const { files, label } = scope
  const sites = sitesOf(files, callee)
  const tracker = options.when === undefined ? undefined : trackCondition(files, options.when, idiomsOf(files, options))
  // A call whose result is never used, as in `when: 'users.update'`, can only mean that it was made.
  const isTrigger =
    typeof options.when === 'string' &&
    tracker!.atoms.length === 1 &&
    tracker!.atoms[0]!.wanted &&
    [...tracker!.nodes].every((node) => isCall(node) && isUnused(files, node))
  const isExempt = (state: State) => (isTrigger ? !(state.flags & TRIGGERED) : tracker?.truthIn(state) === false)
  const { machine, exits } = run(scope, options, {
    sites: [sites],
    nodes: tracker && [tracker.nodes],
    follows: tracker?.writes,
    assigned: tracker?.hooks.assigned,
    evaluated:
      tracker &&
      ((node, path) =>
        tracker.hooks.evaluated(node, isTrigger ? { ...path, state: withFlags(path.state, TRIGGERED) } : path)),
    acceptsKeptAlive: true,
    entersAllBut: new Set([...sites].map((site) => definitionOf(files, isCall(site) ? calleeOf(site) : site))),
    handler: markCatches(files, idiomsOf(files, options)),
    call,
  })
  const machines = [machine]
  const live = liveSites(machine, sites)
  if (live.length === 0) return { machines, violation: nothingFound(scope, callee, sites) }
  if (tracker && liveSites(machine, tracker.nodes).length === 0) {
    return {
      machines,
      violation: unknownName(scope, options.when!, machine) ?? {
        code: 'not-tested',
        problem: `Nothing that ${label} runs tests ${tracker.text}.`,
        at: live[0],
      },
    }
  }

  const due = successes(exits, ({ state }) => (state.flags & (CALLED | REFUSED)) === CALLED).filter(
    ({ state }) => !isExempt(state),
  )
  const skipping = due.find(({ state }) => !(state.flags & CALLED))
  // An answer that is made of the refusal has not lost it.
  const unheard = due.find(({ state, value }) => state.flags & REFUSED && !holds(value, 'error'))
  if (unheard && !skipping) {
    const problem = (check: string) => `${label} can succeed although the check ${check} has refused.`
    const hint =
      'Await it, and let its error end the request. If what is returned then means failure, add that to the ' +
      '`failures` setting. If the call is no check and may fail, name it in `opaque`.'
    return { machines, violation: atFollowed(files, 'refusal-lost', unheard.state, problem, hint) }
  }
  if (!skipping)
    return { machines, checks: live.map((node) => ({ node, pattern: callee, refuses: 'maybe-by-throwing' })) }
  const [last] = stepsOf(skipping.state.trace, 1)
  const isOne = skipping.entry === scope.node
  const violation: Violation = {
    code: 'skipped',
    problem: `${isOne ? label : `A function of ${label}`} can succeed without calling \`${callee}\`${tracker ? `, although ${tracker.text} may hold` : ''}.`,
    at: last?.kind === 'return' ? last.node : isOne ? live[0] : skipping.entry,
    trace: skipping.state.trace,
    hint:
      emptyErrorHint(machine, skipping.state.trace) +
      'If this path ends in a failure, add what it returns, or its redirect, to the `failures` setting. If the call is needed only ' +
      'on some paths, say on which with `when`. If a wrapper always runs it, add that to `awaits`.',
  }
  return { machines, violation }
}
