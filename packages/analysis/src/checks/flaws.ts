// Runs a check of the project with each of its questions answered by a no or a failure, to see if it still says yes.
import type * as t from '@babel/types'
import type { AssertionSettings } from '@redproof/base'
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  findAll,
  isCall,
  isFunction,
  isMember,
  nameOf,
  type Node,
} from '@redproof/syntax'
import { mayAnswer } from '../flow/answers.ts'
import { promise } from '../flow/join.ts'
import type { Hooks } from '../flow/machine.ts'
import { leadingTo } from '../flow/relevance.ts'
import { type Exit, run } from '../flow/run.ts'
import {
  ANSWERED_FAILURE,
  PASSED_ON,
  pathsOf,
  SENT_TO_SIGN_IN,
  type State,
  statesOf,
  withFlags,
  withStep,
} from '../flow/state.ts'
import { summarize } from '../flow/summaries.ts'
import { constant, implicit, list, opaque, tagOf, unknown, type Value } from '../flow/values.ts'
import { variableOf } from '../flow/variables.ts'
import { findsNobody, findsOtherOwner } from '../idioms/callers.ts'
import { type Idioms, idiomsOf } from '../idioms/idioms.ts'
import { originsOf } from '../idioms/origins.ts'
import { linksOf } from '../patterns/chain.ts'
import { definitionOf } from '../project/definitions.ts'
import { type LinkedFiles, linkFile } from '../project/linked-files.ts'
import { linkFrom } from '../project/reach.ts'
import { OWN_FLAG } from '../rules/follow.ts'
import type { Check, Violation } from '../rules/violation.ts'
import { targetOf } from '../scopes/names.ts'
import { handOnsIn, letsIn } from './hand-ons.ts'
import { isMasterKey, isQuestion, isSwitchedOff, isUntrusted } from './inputs.ts'

const bit = (at: number) => OWN_FLAG << at
/** The last question has returned, and nothing has tested its answer: it may be one that refuses by throwing. */
const ASKED = bit(0)
/** A no has been tested on this path, and `JUST_DENIED` in its last test. */
const [DENIED, JUST_DENIED] = [bit(1), bit(2)]
/** Since the last question, something untrusted has led round one, has overruled a no, or has switched a refusal off. */
const [SKIPS, OVERRULES, SWITCHED_OFF] = [bit(3), bit(4), bit(5)]
/** The path has written an answer of its own, or has left the verdict to a package's callback. */
const UNCLEAR = bit(6)
/** The path has been through a test of something that the caller vouches for, such as `req.user`. */
const VOUCHED = bit(7)
/** Some question has said yes, so a later one may be optional. */
const BACKED = bit(8)
/** The last secret that was verified was wrong. */
const WRONG_SECRET = bit(9)
/** The last question's no has only been logged. */
const SHRUGGED = bit(10)
/** A package has told its callback of a failure, or of a no. */
const TOLD_NO = bit(11)
/** As `VOUCHED`, but not for a path that has only missed an early yes, as that of `if (req.user) return next()`. */
const ADMITTED = bit(12)
/** The path says yes because there is no user. */
const NOBODY = bit(13)
const sinceQuestion = SKIPS | OVERRULES | SWITCHED_OFF | SHRUGGED

const no = opaque(false, 'refusal')
/** Its least value is for a count. */
const yes = opaque(true, undefined, 1)
const isAnswer = (value: Value) => tagOf(value) === 'refusal' || tagOf(value) === 'decision'
type Refuses = NonNullable<Check['refuses']>

export interface Reading {
  canRefuse: boolean
  /** Its `problem` goes on from the check's name. */
  flaw?: Violation
}

/** A factory that `use` calls with fixed arguments is read with those, as they may choose how strict it is. */
export function readCheck(
  from: LinkedFiles,
  check: t.Function,
  refuses: Refuses,
  settings: AssertionSettings,
  use: Node,
) {
  const { project } = from
  const call = refuses === 'in-front' ? fixedCallOf(from, check, use) : undefined
  const given = call
    ? `(${argumentsOf(call)
        .map((one) => from.textOf(one))
        .join()})`
    : ''
  return project.memo(check, refuses + given + JSON.stringify(settings), () =>
    findFlaw(linkFrom(linkFile(project, from.fileOf(check)), [check], []), check, refuses, settings, call),
  )
}

function fixedCallOf(files: LinkedFiles, factory: Node, use: Node): Call | undefined {
  const call = definitionOf(files, use)
  if (!isCall(call) || definitionOf(files, calleeOf(call)) !== factory) return undefined
  const isOpen = (node: Node) => isFunction(node) || node.type === 'ThisExpression' || Boolean(files.bindingOf(node))
  return argumentsOf(call).some((one) => findAll(one, isOpen).length > 0) ? undefined : call
}

/** The arguments by which a package says no to a callback that takes an error first. Passport also does by no user. */
function refusalsGivenTo(files: LinkedFiles, site: Node, callback: t.Function): Value[] {
  const [first] = callback.params
  if (first?.type !== 'Identifier' || !/^_?(e|err|error)$/.test(first.name)) return []
  const failed = list([opaque(true, 'caught'), no], true)
  const isPassport = originsOf(files, site).some(({ from }) => from === 'passport')
  return isPassport ? [failed, list([constant(null), no, unknown], true)] : [failed]
}

const lastOf = (node: Node | null | undefined): Node | null | undefined =>
  node?.type === 'BlockStatement' ? lastOf(node.body.at(-1)) : node

const leaves = (node: Node | null | undefined) => /^(Return|Throw)Statement$/.test(lastOf(node)?.type ?? '')

function saysYes(node: Node | null | undefined): boolean {
  if (node?.type === 'BlockStatement') return saysYes(node.body[0])
  return node?.type === 'ReturnStatement' && node.argument?.type === 'BooleanLiteral' && node.argument.value
}

function findFlaw(
  files: LinkedFiles,
  check: t.Function,
  refuses: Refuses,
  settings: AssertionSettings,
  making?: Call,
): Reading {
  const idioms = idiomsOf(files, settings)
  const handOns = refuses === 'in-front' ? handOnsIn(files, check) : new Set<Node>()
  const questions = new Set<Node>(files.calls.filter((call) => !handOns.has(call) && isQuestion(files, idioms, call)))
  // What a refusal reports before it throws is no question that can be gone round.
  const asks = (node: Node | null | undefined) =>
    Boolean(node && leadingTo(files, questions).has(node)) && lastOf(node)?.type !== 'ThrowStatement'
  const untrusted = (node: Node) => files.memo(questions, node, () => isUntrusted(files, questions, node))
  /** The operands that a no has decided, on some path. */
  const tested = new Set<Node>()
  const passes: State[] = []
  const isInFront = refuses === 'in-front' || nameOf(check) === 'canActivate'
  let hasAsked = false

  const call: Hooks['call'] = ({ site, state, args, proceed }, machine) => {
    if (handOns.has(site)) {
      const givesError = mayAnswer(machine, site) && args.length > 0 && args[0]!.kind !== 'object'
      if (givesError) return proceed(withFlags(state, PASSED_ON))
      const afterFailure = machine.handling.length > 0 && !(state.flags & BACKED) ? PASSED_ON : 0
      passes.push(withStep(withFlags(state, afterFailure), { node: site, kind: 'call' }))
      return []
    }
    if (mayAnswer(machine, site)) return proceed(state)
    hasAsked = true
    const [callback, ...others] = args.filter((value) => value.kind === 'function')
    if (callback) {
      const unclear = withFlags(state, UNCLEAR)
      const { callable: code, isRelevant } = callback
      const refusals = code.form === 'local' && others.length === 0 ? refusalsGivenTo(files, site, code.node) : []
      if (code.form !== 'local' || refusals.length === 0) return proceed(unclear)
      // A callback that takes an error first is called once. What it throws goes to the package.
      const callBack = (given: Value, start: State) =>
        summarize(machine, code, isRelevant, { node: site, args: given, awaitedAtOnce: false }, start).filter(
          ({ jump }) => !jump,
        )
      const told = withStep(withFlags(unclear, TOLD_NO), { node: site, kind: 'fails' })
      const refused = state.flags & (BACKED | ADMITTED) ? [] : refusals.flatMap((given) => callBack(given, told))
      machine.raise(unclear)
      return pathsOf(statesOf([...callBack(list([], false), unclear), ...refused]))
    }
    // A call that is made for its effect alone, such as an audit, may be allowed to fail.
    const { parent } = files.placeOf(site)
    const isUsed = files.parentOf(parent?.type === 'AwaitExpression' ? parent : site)?.type !== 'ExpressionStatement'
    const wrong = idioms.verifies.has(site) ? WRONG_SECRET : 0
    const skips = isUsed && !(state.flags & BACKED) ? SKIPS : 0
    const failed = withStep(withFlags(state, skips | wrong, ASKED | JUST_DENIED), { node: site, kind: 'fails' })
    const settled = (ok: boolean, value: Value) => promise([{ ok, gain: 0, value }])
    const isAsync = parent?.type === 'AwaitExpression' || (wrong !== 0 && !idioms.sync.has(site))
    const given = (value: Value) => (isAsync ? settled(true, value) : value)
    // A look-up that takes no wait, such as that of a route's metadata, vouches for nobody.
    const backs = isAsync || idioms.sync.has(site) || parent?.type !== 'VariableDeclarator' ? BACKED : 0
    const answers = [
      { state: withFlags(state, ASKED | wrong, sinceQuestion), value: given(no) },
      { state: withFlags(state, ASKED | backs, sinceQuestion | wrong), value: given(yes) },
    ]
    const isChained = isMember(parent) || (isCall(parent) && files.textOf(calleeOf(parent)) === 'Promise.resolve')
    if (!isMember(parent)) machine.raise(failed)
    return isChained ? [...answers, { state: failed, value: settled(false, implicit) }] : answers
  }

  const branch: Hooks['branch'] = ({ state, value }, { test, taken, skipped }) => {
    const isHeard = findAll(test, (node) => tested.has(node)).length > 0
    const isDenied = isHeard && (isAnswer(value) || readsNo(files, test, state))
    const isForNobody =
      isInFront && !(state.flags & BACKED) && letsIn(handOns, taken) && value.truthy && findsNobody(test)
    const isShrug = taken && value.truthy && onlyLogs(idioms, taken) && findsOtherOwner(files, test)
    const seen = (isForNobody ? NOBODY : 0) | (isShrug ? SHRUGGED : 0)
    const next = isDenied
      ? withFlags(state, seen | DENIED | JUST_DENIED, ASKED)
      : withFlags(state, seen, JUST_DENIED | (isHeard ? ASKED : 0))
    const choice = files.placeOf(test).parent
    const mayGoRound =
      !(state.flags & BACKED) ||
      isMasterKey(files, questions, test) ||
      (test.type !== 'UnaryExpression' && saysYes(taken))
    if (choice?.type === 'LogicalExpression') {
      if (choice.operator !== '||') return next
      if (isDenied) return taken && untrusted(taken) ? withFlags(next, OVERRULES) : next
      if (!skipped || !untrusted(test) || !mayGoRound) return next
      const isVerdict = /^(Return|Arrow)/.test(files.placeOf(choice).parent!.type)
      return withFlags(next, asks(skipped) ? SKIPS : isVerdict ? OVERRULES | JUST_DENIED : 0)
    }
    if (!untrusted(test)) {
      if (isDenied) return taken && onlyLogs(idioms, taken) ? withFlags(next, SHRUGGED) : next
      const decides = leaves(taken) && !asks(taken) && !isInCatch(files, test)
      const vouched = letsIn(handOns, skipped) ? VOUCHED : VOUCHED | ADMITTED
      return withFlags(next, isHeard ? 0 : vouched, decides && !isHeard ? SKIPS | OVERRULES : 0)
    }
    if (isDenied && leaves(skipped)) return withFlags(next, OVERRULES)
    if (!mayGoRound) return next
    if (leaves(skipped) && !asks(skipped) && isSwitchedOff(files, test)) return withFlags(next, SWITCHED_OFF)
    if (asks(skipped) || leaves(taken) || (taken && leadingTo(files, handOns).has(taken))) return withFlags(next, SKIPS)
    return next.flags & DENIED ? withFlags(next, OVERRULES) : next
  }

  const made = making && targetOf(files, making)
  const target = made && contains(check, made.node) ? made : { node: check, route: [] }
  const scope = { files, ...target, label: '', ref: { file: files.home.path, steps: [] } }
  const { exits, machine } = run(scope, settings, {
    sites: [questions, handOns],
    call,
    branch,
    tested: (node, value) => void (isAnswer(value) && tested.add(node)),
    unseen: (node, state, running) =>
      mayAnswer(running, node) && files.bindingOf(linksOf(node)[0]!.node)?.kind === 'param'
        ? withFlags(state, UNCLEAR)
        : state,
  })

  // A factory only makes the check.
  const ends = exits.filter(({ value }) => value.kind !== 'function')
  const isPassable = (exit: Exit) =>
    handOns.size === 0 && exit.how === 'succeeds' && !(exit.state.flags & SENT_TO_SIGN_IN) && !isNo(exit.value, refuses)
  const yeses = [...passes, ...ends.filter(isPassable).map(({ state }) => state)]
  const refusals = ends.filter(
    (exit) => exit.value !== implicit && (!isPassable(exit) || (refuses === 'by-result' && mayBeNo(exit.value))),
  )
  const listens = refusals.some(({ state, value }) => state.flags & JUST_DENIED || isAnswer(value))
  const flaw = (state: State | undefined, problem: string, hint: string) => ({
    canRefuse: refusals.length > 0,
    flaw: state && { code: 'open-check', problem, at: check, trace: state.trace, hint },
  })

  const isRefused = passes.find(({ flags }) => flags & (ANSWERED_FAILURE | SENT_TO_SIGN_IN | PASSED_ON))
  if (isRefused)
    return flaw(
      isRefused,
      'goes on after it has refused or failed.',
      'End that branch with `return`, or pass the error on.',
    )
  const deaf = passes.find(({ flags }) => flags & TOLD_NO)
  if (deaf) return flaw(deaf, 'goes on although its callback was told no.', 'Refuse in the callback, and return.')
  const clear = yeses.filter(({ flags }) => !(flags & UNCLEAR))
  const unverified = clear.find(({ flags }) => flags & WRONG_SECRET)
  if (unverified)
    return flaw(
      unverified,
      'can say yes to a secret that is wrong.',
      'Await the comparison, and refuse unless it says yes.',
    )
  const shrugged = clear.find(({ flags }) => flags & SHRUGGED)
  if (shrugged && refuses !== 'maybe-by-throwing')
    return flaw(shrugged, 'only logs a no, and then says yes.', 'Refuse in that branch.')
  // A check that lets in no one else is one for guests.
  const anonymous = yeses.find(({ flags }) => flags & NOBODY)
  if (anonymous && yeses.some(({ flags }) => !(flags & NOBODY)))
    return flaw(anonymous, 'says yes because there is no user.', 'Refuse in that branch.')
  if (refusals.length === 0 && clear.length === yeses.length) {
    // Any first call of an order may be a step of the work, and no check.
    if (refuses === 'maybe-by-throwing') return { canRefuse: false }
    const isIdle = [...machine.entered].every(
      (fn) => findAll(fn, (node) => isCall(node) && !handOns.has(node) && !idioms.logs.has(node)).length === 0,
    )
    const isDeaf = yeses.find(
      ({ flags }) =>
        isIdle ||
        (flags & DENIED && !(flags & ASKED)) ||
        (refuses === 'by-result' && (!(flags & ASKED) || check.type !== 'ClassMethod')),
    )
    if (isDeaf) return flaw(isDeaf, 'never says no.', 'No path of it refuses.')
  }
  const inverted = ends.find((exit) => isPassable(exit) && exit.value === no && exit.state.flags & JUST_DENIED)
  if (inverted && refuses === 'by-throwing' && refusals.length > 0 && !listens)
    return flaw(inverted.state, 'refuses a yes, and returns a no.', 'Its test may be the wrong way round.')
  const vouches = refusals.some(({ state }) => state.flags & VOUCHED)
  const wayRound = clear.find(({ flags }) => {
    if (!hasAsked)
      return (flags & SWITCHED_OFF && refusals.length > 0) || (flags & SKIPS && vouches && !(flags & VOUCHED))
    return (flags & SKIPS && (listens || !(flags & ASKED))) || (flags & (OVERRULES | SWITCHED_OFF) && listens)
  })
  return flaw(
    wayRound,
    'can say yes although nothing that it asks has.',
    'On this path it goes by its input or its environment alone, or on after a failure.',
  )
}

/** Whether a test reads a variable that holds a no on this path. */
const readsNo = (files: LinkedFiles, test: Node, { variables }: State) =>
  findAll(test, (node) => isAnswer(variables.get(variableOf(files, node)!) ?? yes)).length > 0

function onlyLogs(idioms: Idioms, node: Node): boolean {
  if (node.type === 'BlockStatement') return node.body.every((one) => onlyLogs(idioms, one))
  return node.type === 'ExpressionStatement' && idioms.logs.has(node.expression)
}

const isInCatch = (files: LinkedFiles, node: Node) => files.ancestorsOf(node).some(({ type }) => type === 'CatchClause')

const mayBeNo = (value: Value) => !value.truthy || value.kind === 'object'

/** An object with an empty field, such as `{ session: null }`, may be how a check says no. */
function isNo(value: Value, refuses: Refuses): boolean {
  if (value.kind === 'object') return [...value.fields.values()].some(({ truthy }) => truthy === false)
  if (refuses === 'by-result') return value.truthy === false
  return (
    refuses === 'maybe-by-throwing' &&
    value.kind === 'constant' &&
    (value.constant === null || value.constant === false)
  )
}
