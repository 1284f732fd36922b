// Runs a check of the project with each of its questions answered by a no or a failure, to see if it still says yes.
import type * as t from '@babel/types'
import type { AssertionSettings } from '@redproof/base'
import { argumentsOf, type Call, calleeOf, contains, findAll, isCall, isFunction, isMember, type Node } from '@redproof/syntax'
import { mayAnswer } from '../flow/answers.ts'
import { promise } from '../flow/join.ts'
import type { Hooks } from '../flow/machine.ts'
import { leadingTo } from '../flow/relevance.ts'
import { type Exit, run } from '../flow/run.ts'
import { ANSWERED_FAILURE, PASSED_ON, SENT_TO_SIGN_IN, type State, withFlags, withStep } from '../flow/state.ts'
import { implicit, opaque, tagOf, type Value } from '../flow/values.ts'
import { idiomsOf } from '../idioms/idioms.ts'
import { linksOf } from '../patterns/chain.ts'
import { type LinkedFiles, linkFile } from '../project/linked-files.ts'
import { linkFrom } from '../project/reach.ts'
import { OWN_FLAG } from '../rules/follow.ts'
import type { Check, Violation } from '../rules/violation.ts'
import { isQuestion, isUntrusted } from './inputs.ts'

/** The last question has returned, and nothing has tested its answer: it may be one that refuses by throwing. */
const ASKED = OWN_FLAG
/** A no has been tested on this path, and `JUST_DENIED` in its last test. */
const [DENIED, JUST_DENIED] = [OWN_FLAG << 1, OWN_FLAG << 2]
/** Since the last question, something untrusted has led round one, or has overruled a no. */
const [SKIPS, OVERRULES] = [OWN_FLAG << 3, OWN_FLAG << 4]
/** The path has written an answer of its own, or has left the verdict to a package's callback. */
const UNCLEAR = OWN_FLAG << 5

const no = opaque(false, 'refusal')
const isAnswer = (value: Value) => tagOf(value) === 'refusal' || tagOf(value) === 'decision'
type Refuses = NonNullable<Check['refuses']>

/** Its `problem` goes on from the check's name. */
export function flawOf(from: LinkedFiles, check: t.Function, refuses: Refuses, settings: AssertionSettings) {
  const { project } = from
  return project.memo(check, refuses + JSON.stringify(settings), (): Violation | undefined =>
    findFlaw(linkFrom(linkFile(project, from.fileOf(check)), [check], []), check, refuses, settings),
  )
}

/** The calls by which a wrapper or a middleware goes on: those of a function that it is given. */
function handOnsIn(files: LinkedFiles, check: Node): Set<Node> {
  const isGiven = (call: Call) => {
    const [first, ...rest] = linksOf(call)
    const binding = files.bindingOf(first!.node)
    if (binding?.kind !== 'param' || files.placeOf(binding.block).parent?.type === 'NewExpression') return false
    return rest.length === 0 || (rest.length === 1 && !first!.call && rest[0]!.name === 'next')
  }
  const calls = files.calls.filter((call) => contains(check, call) && isGiven(call))
  // A callback among the options, such as `getId(req)`, comes before the one that is guarded.
  const last = calls.toSorted((a, b) => a.start! - b.start!).at(-1)
  return new Set(calls.filter((call) => files.textOf(calleeOf(call)) === files.textOf(calleeOf(last!))))
}

function leaves(node: Node | null | undefined): boolean {
  if (node?.type === 'BlockStatement') return leaves(node.body.at(-1))
  return node?.type === 'ReturnStatement' || node?.type === 'ThrowStatement'
}

function findFlaw(files: LinkedFiles, check: t.Function, refuses: Refuses, settings: AssertionSettings) {
  const idioms = idiomsOf(files, settings)
  const handOns = refuses === 'in-front' ? handOnsIn(files, check) : new Set<Node>()
  const questions = new Set<Node>(files.calls.filter((call) => !handOns.has(call) && isQuestion(files, idioms, call)))
  const asks = (node: Node | null | undefined) => Boolean(node && leadingTo(files, questions).has(node))
  const untrusted = (node: Node) => files.memo(questions, node, () => isUntrusted(files, questions, node))
  const deniedTests = new Set<Node>()
  const passes: State[] = []
  let hasAsked = false

  const call: Hooks['call'] = ({ site, state, args, proceed }, machine) => {
    if (handOns.has(site)) {
      const givesError = mayAnswer(machine, site) && args.length > 0 && args[0]!.kind !== 'object'
      if (givesError) return proceed(withFlags(state, PASSED_ON))
      passes.push(withStep(state, { node: site, kind: 'call' }))
      return []
    }
    if (mayAnswer(machine, site)) return proceed(withFlags(state, UNCLEAR))
    hasAsked = true
    if (args.some(({ kind }) => kind === 'function')) return proceed(withFlags(state, UNCLEAR))
    // A call that is made for its effect alone, such as an audit, may be allowed to fail.
    const { parent } = files.placeOf(site)
    const isUsed = files.parentOf(parent?.type === 'AwaitExpression' ? parent : site)?.type !== 'ExpressionStatement'
    const failed = withStep(withFlags(state, isUsed ? SKIPS : 0, ASKED | JUST_DENIED), { node: site, kind: 'fails' })
    const answered = { state: withFlags(state, ASKED, SKIPS | OVERRULES), value: no }
    if (isMember(parent)) return [answered, { state: failed, value: promise([{ ok: false, gain: 0, value: implicit }]) }]
    return [answered, ...machine.raise(failed)]
  }

  const branch: Hooks['branch'] = ({ state }, { test, taken, skipped }) => {
    const isDenied = findAll(test, (node) => deniedTests.has(node)).length > 0
    const next = isDenied ? withFlags(state, DENIED | JUST_DENIED, ASKED) : withFlags(state, 0, JUST_DENIED)
    const choice = files.placeOf(test).parent
    if (choice?.type === 'LogicalExpression') {
      if (choice.operator !== '||') return next
      if (isDenied) return taken && untrusted(taken) ? withFlags(next, OVERRULES) : next
      if (!skipped || !untrusted(test)) return next
      const isVerdict = /^(Return|Arrow)/.test(files.placeOf(choice).parent!.type)
      return withFlags(next, asks(skipped) ? SKIPS : isVerdict ? OVERRULES | JUST_DENIED : 0)
    }
    if (!untrusted(test)) return taken && !isDenied && !asks(taken) && leaves(taken) && !contains(test, taken) && !isInCatch(files, test) ? withFlags(next, 0, SKIPS | OVERRULES) : next
    if (asks(skipped) || leaves(taken) || (taken && leadingTo(files, handOns).has(taken))) return withFlags(next, SKIPS)
    return next.flags & DENIED ? withFlags(next, OVERRULES) : next
  }

  const scope = { files, node: check, route: [], label: '', ref: { file: files.home.path, steps: [] } }
  const { exits, machine } = run(scope, settings, {
    sites: [questions, handOns],
    call,
    branch,
    tested: (node, value) => void (isAnswer(value) && deniedTests.add(node)),
    unseen: (node, state, running) => (mayAnswer(running, node) ? withFlags(state, UNCLEAR) : state),
  })

  // A factory only makes the check.
  const ends = exits.filter(({ value }) => value.kind !== 'function')
  const isPassable = (exit: Exit) =>
    handOns.size === 0 && exit.how === 'succeeds' && !(exit.state.flags & SENT_TO_SIGN_IN) && !isNo(exit.value, refuses)
  const yeses = [...passes, ...ends.filter(isPassable).map(({ state }) => state)]
  const refusals = ends.filter(
    (exit) => exit.value !== implicit && (!isPassable(exit) || (refuses === 'by-result' && !exit.value.truthy)),
  )
  const listens = refusals.some(({ state, value }) => state.flags & JUST_DENIED || isAnswer(value))
  const flaw = (state: State | undefined, problem: string, hint: string) =>
    state && { code: 'open-check', problem, at: check, trace: state.trace, hint }

  const isRefused = passes.find(({ flags }) => flags & (ANSWERED_FAILURE | SENT_TO_SIGN_IN | PASSED_ON))
  if (isRefused) return flaw(isRefused, 'goes on after it has refused.', 'End that branch with `return`.')
  const clear = yeses.filter(({ flags }) => !(flags & UNCLEAR))
  if (refusals.length === 0 && clear.length === yeses.length) {
    // Any first call of an order may be a step of the work, and no check.
    if (refuses === 'maybe-by-throwing') return undefined
    const isIdle = [...machine.entered].every((fn) => findAll(fn, (node) => isCall(node) && !handOns.has(node) && !idioms.logs.has(node)).length === 0)
    const isDeaf = yeses.find(({ flags }) => isIdle || (flags & DENIED && !(flags & ASKED)) || (refuses === 'by-result' && !(flags & ASKED)))
    if (isDeaf) return flaw(isDeaf, 'never says no.', 'No path of it refuses.')
  }
  const wayRound = clear.find(
    ({ flags }) => (flags & SKIPS && (listens || !(flags & ASKED))) || (flags & OVERRULES && listens),
  )
  return flaw(
    hasAsked ? wayRound : undefined,
    'can say yes although nothing that it asks has.',
    'On this path it goes by its input or its environment alone, or on after a failure.',
  )
}

const isInCatch = (files: LinkedFiles, node: Node) => files.ancestorsOf(node).some(({ type }) => type === 'CatchClause')

/** An object with an empty field, such as `{ session: null }`, may be how a check says no. */
function isNo(value: Value, refuses: Refuses): boolean {
  if (value.kind === 'object') return [...value.fields.values()].some(({ truthy }) => truthy === false)
  if (refuses === 'by-result') return value.truthy === false
  return refuses === 'maybe-by-throwing' && value.kind === 'constant' && (value.constant === null || value.constant === false)
}
