import { RedproofError } from '@redproof/base'
import type { Node } from '@redproof/syntax'
import type { OrderOptions } from '../assertion-types.ts'
import { answersFailure } from '../flow/answers.ts'
import { isInCycle } from '../flow/cycles.ts'
import { promise } from '../flow/join.ts'
import type { CallEvent, Loop, Machine } from '../flow/machine.ts'
import { leadingTo } from '../flow/relevance.ts'
import { run } from '../flow/run.ts'
import { ANSWERED_FAILURE, type Path, sitesIn, type State, withFlags, withKnown } from '../flow/state.ts'
import { type Outcome, outcomesOf } from '../flow/values.ts'
import { isOwnCode } from '../idioms/idioms.ts'
import { isSync } from '../idioms/outcomes.ts'
import { sitesOf } from '../patterns/calls.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import { calledCode } from '../patterns/results.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import type { Check } from './violation.ts'
import { atFollowed, follow, FOLLOWING, gaining, OWN_FLAG, withFlagDuring } from './follow.ts'
import { liveCalls } from './is-called.ts'
import { rejected } from './not-swallowed.ts'
import { repeats } from './retries.ts'
import { liveSites, nothingFound, quote, type RuleResult, type Violation } from './violation.ts'

/** Some call of the first has ended. Whether it failed is for the path that follows it to say. */
const ENDED = 1
const FOLLOWED_ENDED = 2
const FAILING = OWN_FLAG
const SECOND_STARTED = OWN_FLAG << 1
const IN_FIRST = OWN_FLAG << 2
/** The bits from here on count the running loops whose present round has made the first call. */
const DEPTH_SHIFT = 16
const deepestLoop = 4

const depthIn = (state: State) => state.flags >> DEPTH_SHIFT
const withDepth = (state: State, depth: number) =>
  withFlags(state, Math.min(depth, deepestLoop) << DEPTH_SHIFT, -1 << DEPTH_SHIFT)

export function checkOrder(callees: readonly string[], { optional = [] }: OrderOptions): void {
  if (!Array.isArray(callees) || callees.length < 2)
    throw new RedproofError('bad-argument', 'An order is a list of two callees or more.')
  const stray = optional.find((callee) => !callees.includes(callee))
  if (stray)
    throw new RedproofError(
      'bad-argument',
      `\`${stray}\` is listed in \`optional\`, but is not one of the ordered calls.`,
    )
}

export function orderedCalls(scope: ResolvedScope, callees: readonly string[], options: OrderOptions): RuleResult {
  checkOrder(callees, options)
  const machines: Machine[] = []
  const checks: Check[] = []
  for (const [index, second] of callees.entries()) {
    // When a call may be skipped, the one before it must come before this one too.
    for (const first of callees.slice(0, index).reverse()) {
      const isOptional = options.optional?.includes(first) ?? false
      const result = orderedPair(scope, first, second, isOptional, options)
      machines.push(...result.machines)
      if (result.violation) return { ...result, machines }
      checks.push(...result.checks!)
      if (!isOptional) break
    }
  }
  return { machines, checks }
}

function orderedPair(
  scope: ResolvedScope,
  first: string,
  second: string,
  isOptional: boolean,
  options: OrderOptions,
): RuleResult {
  const { files } = scope
  const [firsts, seconds] = [sitesOf(files, first), sitesOf(files, second)]
  // `db[method]()` may be the second. It proves nothing of the first.
  const maybeSeconds = possibleSitesOf(files, second)
  // In `['requireUser', 'db.*']`, the queries that the first makes in its own file are a part of it.
  const isBroad = second.includes('*')
  /** The loops in which one round makes both calls. Each of their rounds is judged alone. */
  const paired = new Set<Loop>()
  let violation: Violation | undefined
  /** Told only if no path that follows a call of the first has more to say. */
  let skipped: Violation | undefined

  function checkSecond(site: Node, state: State): Violation | undefined {
    const call = quote(files, site)
    const unfinished = `If it has finished when it returns, name it in \`sync\`. Otherwise await it first.`
    if (state.flags & FAILING && state.known & FOLLOWED_ENDED) {
      return {
        ...atFollowed(
          files,
          'runs-after-failure',
          state,
          (failed) => `${call} can run although ${failed} failed.`,
          'Leave the scope when it fails.',
        ),
        at: site,
      }
    }
    if (state.flags & FOLLOWING && !(state.known & FOLLOWED_ENDED)) {
      return {
        ...atFollowed(
          files,
          'starts-too-early',
          state,
          (pending) => `${call} can start before ${pending} has finished.`,
          unfinished,
        ),
        at: site,
      }
    }
    if (isOptional || state.known & ENDED) return undefined
    const hint = `Call \`${first}\` first on every path. If it may be skipped, as in a loop with no round, list it in \`optional\`.`
    skipped ??= {
      code: 'nothing-before',
      problem: `${call} can run with no \`${first}\` before it.`,
      at: site,
      trace: state.trace,
      hint,
    }
    return undefined
  }

  function callFirst({ site, state, proceed }: CallEvent, machine: Machine): Path[] {
    if (isOptional && state.flags & SECOND_STARTED) {
      violation ??= {
        code: 'runs-too-late',
        problem: `${quote(files, site)} can run after \`${second}\`.`,
        at: site,
        trace: state.trace,
      }
    }
    // Another try makes up for a failure. It is judged on the paths that follow it instead.
    if (state.flags & FAILING && sitesIn(state.following).every((failed) => repeats(files, failed.site, site)))
      return []
    const made = (isBroad ? withFlagDuring(machine, IN_FIRST, state, proceed) : proceed(state)).map((path) => ({
      ...path,
      state: withDepth(path.state, machine.loops.length),
    }))
    // A function of the project has failed too if it returns a failure, or answers with one.
    const isRead = isOwnCode(files, calledCode(files, site)) && !(state.flags & ANSWERED_FAILURE)
    const isRefusal = (path: Path) => isRead && answersFailure(machine, path)
    if (isSync(files, machine.idioms, site)) {
      follow(machine, site, made, (path) => machine.raise(withKnown(withFlags(path.state, FAILING), FOLLOWED_ENDED)))
      const refused = follow(machine, site, made, (path) =>
        isRefusal(path) ? [{ ...path, state: withKnown(withFlags(path.state, FAILING), FOLLOWED_ENDED) }] : [],
      )
      return [...made, ...refused].map((path) => ({ ...path, state: withKnown(path.state, ENDED) }))
    }
    const followed = follow(machine, site, made, (path) => {
      const results = outcomesOf(path.value).filter(({ ok }) => ok)
      const refusals = results.filter(({ value }) => isRefusal({ ...path, value }))
      const ending = (outcomes: readonly Outcome[]) => gaining(promise(outcomes), ENDED | FOLLOWED_ENDED, true)
      return [
        { ...path, value: ending(results) },
        { state: withFlags(path.state, FAILING), value: ending([...outcomesOf(rejected), ...refusals]) },
      ]
    })
    // A call that may be skipped needs no proof that it ran, and paths that keep none merge sooner.
    const free = isOptional ? made : made.map((path) => ({ ...path, value: gaining(path.value, ENDED, undefined) }))
    return [...free, ...followed]
  }

  const { machine } = run(scope, options, {
    sites: [firsts, maybeSeconds],
    call(event, running) {
      const isInFirst = event.state.flags & IN_FIRST && files.fileOf(event.site) !== files.fileOf(scope.node)
      if (isInFirst) return event.proceed(event.state)
      if (!maybeSeconds.has(event.site)) return callFirst(event, running)
      violation ??= checkSecond(event.site, event.state)
      if (violation) running.stop()
      for (const loop of running.loops.slice(0, depthIn(event.state))) paired.add(loop)
      // The followed call has been judged, and the paths that follow none go on, unless the rule is broken already.
      if (event.state.flags & FOLLOWING || skipped) return []
      const state = isOptional ? withFlags(event.state, SECOND_STARTED) : event.state
      return firsts.has(event.site) ? callFirst({ ...event, state }, running) : event.proceed(state)
    },
    loops: {
      watches(node, running) {
        const leadsToBoth = (part: Node) =>
          leadingTo(files, firsts).has(part) && leadingTo(files, maybeSeconds).has(part)
        if (isInCycle(running)) return false
        // The loop of a general helper may run a callback that makes both calls.
        const { call, isRelevant } = running.frames.at(-1) ?? {}
        return leadsToBoth(node) || (!isRelevant && call !== undefined && leadsToBoth(call))
      },
      round(state, { loops }) {
        const next = withDepth(state, Math.min(depthIn(state), loops.length - 1))
        if (!paired.has(loops.at(-1)!)) return next
        return state.flags & FOLLOWING ? undefined : withFlags(next, 0, SECOND_STARTED)
      },
    },
  })
  violation ??= skipped
  for (const [callee, sites] of [
    [second, seconds],
    [first, firsts],
  ] as const) {
    const isLive =
      liveSites(machine, sites).length > 0 || (violation && liveCalls(scope, callee, options).live.length > 0)
    if (!isLive) violation = nothingFound(scope, callee, sites)
  }
  const refuses = isBroad ? 'by-throwing' : 'maybe-by-throwing'
  const checks = liveSites(machine, firsts).map((node): Check => ({ node, pattern: first, refuses }))
  return { violation, machines: [machine], checks }
}
