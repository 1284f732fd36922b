import type * as t from '@babel/types'
import type { AssertionSettings } from '@redproof/base'
import {
  type Call,
  contains,
  findAll,
  isCall,
  isFunction,
  isMember,
  methodOf,
  nameOf,
  type Node,
  unwrapAwait,
} from '@redproof/syntax'
import { mayAnswer } from '../flow/answers.ts'
import { promise } from '../flow/join.ts'
import { leadingTo } from '../flow/relevance.ts'
import { run } from '../flow/run.ts'
import { ANSWERED_FAILURE, PASSED_ON, SENT, SENT_TO_SIGN_IN, type State, withFlags, withStep } from '../flow/state.ts'
import { holds, object, opaque, tagOf, type Value } from '../flow/values.ts'
import { addsItems, variableOf } from '../flow/variables.ts'
import { type Idioms, idiomsOf } from '../idioms/idioms.ts'
import { isSync, neverThrows } from '../idioms/outcomes.ts'
import { linksOf } from '../patterns/chain.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import { calledCode } from '../patterns/results.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { atFollowed, followCall, FOLLOWING, OWN_FLAG } from './follow.ts'
import { followedError, rejected, takesError } from './not-swallowed.ts'
import { type RuleResult, unlessLive } from './violation.ts'

const ACTED = OWN_FLAG
/** The path has taken the branch for the error, has come out of its end, and has then done more work. */
const [IN_BRANCH, FELL_OUT, WENT_ON] = [OWN_FLAG << 1, OWN_FLAG << 2, OWN_FLAG << 3]
const HANDLED = OWN_FLAG << 4
/** A `.catch()` has put a value in the error's place, which the code must still act on. */
const REPLACED = OWN_FLAG << 5
const ANSWERED = ANSWERED_FAILURE | PASSED_ON | SENT_TO_SIGN_IN | SENT
const hint =
  'Return or throw the error, or branch on it and do more than log. If a call deals with it, name that in ' +
  '`handledBy`. If the result is not a promise, name the call in `sync`.'

/** A result with every sign of failure that the settings know. */
function failedResult({ failureShapes }: Idioms): Value {
  const signs = failureShapes.flatMap((shape) => [...shape])
  const fields = new Map(
    signs.map(([name, wanted]) => [name, opaque(wanted ? Boolean(wanted.value) : true, 'decision')]),
  )
  return object(fields.set('error', followedError))
}

const tellsOfError = (value: Value | undefined) => value !== undefined && /^(error|decision)$/.test(tagOf(value) ?? '')

function mentionsError(files: LinkedFiles, test: Node, state: State): boolean {
  const valueOf = (node: Node) => state.variables.get(variableOf(files, node)!)
  const isError = (node: Node) => {
    const holder = isMember(node) ? valueOf(node.object) : undefined
    return tellsOfError(holder?.kind === 'object' ? holder.fields.get(nameOf(node)!) : valueOf(node))
  }
  return findAll(test, isError).length > 0
}

/** `if (!error) throw error` skips no work of success. `if (error.code !== 'gone') throw error` lets one error by on purpose. */
function isInverted(files: LinkedFiles, test: Node, skipped: Node, state: State): boolean {
  const looksInside = (node: Node) => (isMember(node) ? mentionsError(files, node.object, state) : isCall(node))
  return findAll(test, looksInside).length === 0 && (mentionsError(files, skipped, state) || isRefusal(skipped))
}

/** Code that ends by throwing, or by answering with an error status. */
function isRefusal(node: Node): boolean {
  if (node.type === 'BlockStatement') return node.body.length > 0 && isRefusal(node.body.at(-1)!)
  const isStatus = (part: Node) => part.type === 'NumericLiteral' && part.value >= 400 && part.value < 600
  return node.type === 'ThrowStatement' || (node.type === 'ReturnStatement' && findAll(node, isStatus).length > 0)
}

/** A log does nothing, and neither does an error or a response that is made and then dropped, also by a helper. */
function hasEffect(files: LinkedFiles, idioms: Idioms, call: Call, depth = 0): boolean {
  if (idioms.logs.has(call) || call.type === 'NewExpression' || /^(Next)?Response$/.test(linksOf(call)[0]!.name))
    return false
  const code = calledCode(files, call)
  if (!isFunction(code) || depth > 3) return depth === 0 || !neverThrows(files, call)
  return holdsEffect(files, idioms, code.body, depth + 1)
}

function holdsEffect(files: LinkedFiles, idioms: Idioms, body: Node, depth: number): boolean {
  const isEffect = (node: Node) =>
    isCall(node)
      ? hasEffect(files, idioms, node, depth)
      : /^(ThrowStatement|(Assignment|Update)Expression)$/.test(node.type)
  return findAll(body, isEffect).length > 0
}

/** The calls of helpers that lead to a site, whose results nothing takes. */
function droppedResults(files: LinkedFiles, sites: ReadonlySet<Node>): Set<Node> {
  const leading = leadingTo(files, sites)
  const dropped = files.calls.flatMap((call) => {
    if (sites.has(call) || !leading.has(call)) return []
    const { parent } = files.placeOf(call)
    const result = parent?.type === 'AwaitExpression' ? parent : call
    return files.placeOf(result).parent?.type === 'ExpressionStatement' ? [result] : []
  })
  return new Set(dropped)
}

/** Whether code does more than log: on every path through it, or on some. */
function acts(files: LinkedFiles, idioms: Idioms, node: Node | null | undefined, how: 'every' | 'some'): boolean {
  if (!node) return false
  const inner = (part: Node | null | undefined) => acts(files, idioms, part, how)
  switch (node.type) {
    case 'BlockStatement':
      return node.body.some(inner)
    case 'SwitchCase':
      return node.consequent.some((part) => part.type !== 'BreakStatement' && inner(part))
    case 'IfStatement':
      return [node.consequent, node.alternate][how](inner)
    case 'TryStatement':
      return inner(node.block)
    case 'ExpressionStatement': {
      const done = unwrapAwait(node.expression)
      return isCall(done) ? hasEffect(files, idioms, done) : done.type === 'AssignmentExpression' || how === 'some'
    }
    case 'VariableDeclaration':
      return how === 'some' && findAll(node, isCall).length > 0
    case 'EmptyStatement':
    case 'DebuggerStatement':
      return false
    default:
      return !idioms.logs.has(unwrapAwait(node))
  }
}

/** Whether a branch only logs, and then returns what its function ends with when all goes well. */
function returnsAsUsual(files: LinkedFiles, idioms: Idioms, branch: Node): boolean {
  const statements = branch.type === 'BlockStatement' ? branch.body : [branch]
  const [first] = statements.filter((one) => acts(files, idioms, one, 'some'))
  const body = files.functionAround(branch)?.body
  const last = body?.type === 'BlockStatement' ? body.body.at(-1) : undefined
  if (first?.type !== 'ReturnStatement' || last?.type !== 'ReturnStatement' || !first.argument || !last.argument)
    return false
  // Skipping the work between the two is a response in itself.
  const skipsWork = (body as t.BlockStatement).body.some(
    (one) => one.start! > branch.end! && one !== last && acts(files, idioms, one, 'some'),
  )
  return !skipsWork && files.textOf(first.argument) === files.textOf(last.argument)
}

/** Whether code sets a fallback, or records the error for later code to see. */
function keepsNote(node: Node): boolean {
  const stores = (part: Node) =>
    /^(Assignment|Update)Expression$/.test(part.type) || (isCall(part) && addsItems.test(methodOf(part) ?? ''))
  return findAll(node, stores).length > 0
}

export function resultChecked(scope: ResolvedScope, callee: string, settings: AssertionSettings): RuleResult {
  const { files, label } = scope
  const sites = possibleSitesOf(files, callee)
  const idioms = idiomsOf(files, settings)
  const failed = failedResult(idioms)
  /** The statements that branch on the error, and whether the branch makes up for it. */
  const branches = new Map<Node, boolean>()
  const { machine, exits } = run(scope, settings, {
    sites: [sites, idioms.handledBy],
    nodes: [droppedResults(files, sites)],
    // A helper that returns the error leaves it to its caller.
    evaluated(node, path) {
      const call = unwrapAwait(node) as Call
      const isHelper = isFunction(calledCode(files, call)) || methodOf(call) === 'catch'
      const isLost = isHelper && holds(path.value, 'error') && !(path.state.flags & (ANSWERED | HANDLED))
      return [isLost ? { ...path, state: withFlags(path.state, 0, ACTED | IN_BRANCH) } : path]
    },
    call(event, running) {
      const { site, state, proceed } = event
      // A callback such as `next` ends the request, and so allows no more work.
      const isCallback = files.bindingOf(calledCode(files, site))?.kind === 'param'
      if (takesError(running, event)) return proceed(withFlags(state, isCallback ? ACTED : ACTED | HANDLED))
      if (!sites.has(site)) return proceed(state)
      if (linksOf(site).some(({ name }) => name === 'throwOnError'))
        return followCall(running, event, (path) => [{ ...path, value: rejected }])
      const value = isSync(files, idioms, site) ? failed : promise([{ ok: true, gain: 0, value: failed }])
      return followCall(running, event, (path) => [{ ...path, value }])
    },
    // An error that is thrown into a catch has been acted on only if that does more than log.
    handler(node, state, runHandler, { handling }) {
      if (!holds(handling.at(-1)!, 'error')) return runHandler(state)
      const code = definitionOf(files, node)
      const body = code.type === 'CatchClause' || isFunction(code) ? code.body : code
      const isIdle = files.textOf(body).startsWith('console.') || !acts(files, idioms, body, 'some')
      if (isIdle) return runHandler(withFlags(state, 0, ACTED))
      const ends = runHandler(withFlags(state, ACTED))
      if (!isFunction(code) || holdsEffect(files, idioms, body, 0)) return ends
      return ends.map((end) =>
        holds(end.value, 'error') || (end.value.kind === 'object' && end.value.failure)
          ? end
          : { state: withFlags(end.state, REPLACED, ACTED | IN_BRANCH), value: opaque(end.value.truthy, 'decision') },
      )
    },
    branch({ state, value }, { test, taken, skipped }) {
      // It left the branch by a jump, and comes to the test again.
      if (state.flags & IN_BRANCH && branches.has(files.placeOf(test).parent!)) return withFlags(state, 0, IN_BRANCH)
      if (!(state.flags & FOLLOWING) || state.flags & ACTED) return state
      const isInLog = files.ancestorsOf(test).some((ancestor) => idioms.logs.has(ancestor))
      // `a && b` as a value or a test decides nothing by itself.
      const operator = files.placeOf(test).parent
      const isOperand =
        operator?.type === 'LogicalExpression' && files.placeOf(operator).parent?.type !== 'ExpressionStatement'
      if (isInLog || isOperand) return state
      // Skipping the work of success is acting too. So is `if (!data || error) return`, whichever side decides.
      const responds = tellsOfError(value)
        ? acts(files, idioms, taken, 'every') ||
          (acts(files, idioms, skipped, 'some') && !isInverted(files, test, skipped!, state))
        : value.truthy && acts(files, idioms, taken, 'every') && mentionsError(files, test, state)
      if (!responds || (taken && returnsAsUsual(files, idioms, taken))) return state
      const statement = files.ancestorsOf(test).find(({ type }) => /Statement$|Declaration$/.test(type))!
      if (!taken || !/^(If|Expression)Statement$/.test(statement.type)) return withFlags(state, ACTED)
      branches.set(statement, acts(files, idioms, skipped, 'some') || keepsNote(taken))
      return withFlags(state, ACTED | IN_BRANCH)
    },
    completed(statement, state) {
      if (!(state.flags & IN_BRANCH) || !branches.has(statement)) return state
      const answered = state.flags & (state.flags & HANDLED ? ANSWERED & ~PASSED_ON : ANSWERED)
      const mayGoOn = !answered && (branches.get(statement) || state.flags & HANDLED)
      return withFlags(state, mayGoOn ? 0 : FELL_OUT, IN_BRANCH)
    },
    unseen(call, state, running) {
      if (!(state.flags & FELL_OUT) || state.flags & WENT_ON) return state
      const isFinishing = state.flags & ANSWERED && mayAnswer(running, call)
      const isInFinally = files
        .ancestorsOf(call)
        .some((one) => one.type === 'TryStatement' && one.finalizer && contains(one.finalizer, call))
      return isFinishing || isInFinally ? state : withStep(withFlags(state, WENT_ON), { node: call, kind: 'call' })
    },
  })
  const machines = [machine]
  const missing = unlessLive(scope, callee, machine)
  if (missing) return { machines, violation: missing }
  const goingOn = exits.find(({ state: { flags }, value, how }) => {
    const givesResult =
      flags & FELL_OUT && !(flags & ANSWERED) && how === 'succeeds' && value.truthy && !holds(value, 'error')
    return (flags & WENT_ON && how !== 'rejects') || givesResult
  })
  if (goingOn) {
    const problem = (call: string) => `${label} goes on as if all were well after its branch for the error of ${call}.`
    const mend =
      'End that branch with `return` or `throw`. If it is meant to go on, name the call that deals with the error in `handledBy`.'
    return { machines, violation: atFollowed(files, 'goes-on', goingOn.state, problem, mend) }
  }
  const ignoring = exits.find(({ state, value, how }) => {
    const isTold = holds(value, 'error') || (state.flags & REPLACED && holds(value, 'decision'))
    const goesOn = how === 'leaves' || (how === 'succeeds' && !isTold)
    return goesOn && (state.flags & (FOLLOWING | ACTED)) === FOLLOWING
  })
  const problem = (call: string) => `${label} can go on without acting on the error that ${call} returns.`
  return { machines, violation: ignoring && atFollowed(files, 'error-ignored', ignoring.state, problem, hint) }
}
