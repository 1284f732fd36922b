import type { AssertionSettings } from '@redproof/base'
import { findAll, isCall, isFunction, isMember, nameOf, type Node, unwrapAwait } from '@redproof/syntax'
import { type Idioms, idiomsOf, isSync } from '../flow/idioms.ts'
import { promise } from '../flow/join.ts'
import { run } from '../flow/run.ts'
import { type State, withFlags } from '../flow/state.ts'
import { holds, object, opaque, tagOf, type Value } from '../flow/values.ts'
import { variableOf } from '../flow/variables.ts'
import { linksOf } from '../patterns/chain.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { atFollowed, followCall, FOLLOWING, OWN_FLAG } from './follow.ts'
import { followedError, rejected, takesError } from './not-swallowed.ts'
import { type RuleResult, unlessLive } from './violation.ts'

const ACTED = OWN_FLAG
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

/** Whether code does more than log: on every path through it, or on some. */
function acts(idioms: Idioms, node: Node | null | undefined, how: 'every' | 'some'): boolean {
  if (!node) return false
  const inner = (part: Node | null | undefined) => acts(idioms, part, how)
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
      // An error or a response that is made and then dropped does nothing.
      if (done.type === 'NewExpression' || /^(Next)?Response$/.test(linksOf(done)[0]!.name)) return false
      return isCall(done) ? !idioms.logs.has(done) : done.type === 'AssignmentExpression' || how === 'some'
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

export function resultChecked(scope: ResolvedScope, callee: string, settings: AssertionSettings): RuleResult {
  const { files, label } = scope
  const sites = possibleSitesOf(files, callee)
  const idioms = idiomsOf(files, settings)
  const failed = failedResult(idioms)
  const { machine, exits } = run(scope, settings, {
    sites: [sites, idioms.handledBy],
    call(event, running) {
      const { site, state, proceed } = event
      if (takesError(running, event)) return proceed(withFlags(state, ACTED))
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
      const isIdle = files.textOf(body).startsWith('console.') || !acts(idioms, body, 'some')
      return runHandler(isIdle ? withFlags(state, 0, ACTED) : withFlags(state, ACTED))
    },
    branch({ state, value }, { test, taken, skipped }) {
      if (!(state.flags & FOLLOWING) || state.flags & ACTED) return state
      const isInLog = files.ancestorsOf(test).some((ancestor) => idioms.logs.has(ancestor))
      // `a && b` as a value or a test decides nothing by itself.
      const operator = files.placeOf(test).parent
      const isOperand =
        operator?.type === 'LogicalExpression' && files.placeOf(operator).parent?.type !== 'ExpressionStatement'
      if (isInLog || isOperand) return state
      // Skipping the work of success is acting too. So is `if (!data || error) return`, whichever side decides.
      const responds = tellsOfError(value)
        ? acts(idioms, taken, 'every') || (acts(idioms, skipped, 'some') && !isInverted(files, test, skipped!, state))
        : value.truthy && acts(idioms, taken, 'every') && mentionsError(files, test, state)
      return responds ? withFlags(state, ACTED) : state
    },
  })
  const machines = [machine]
  const missing = unlessLive(scope, callee, machine)
  if (missing) return { machines, violation: missing }
  const ignoring = exits.find(({ state, value, how }) => {
    const goesOn = how === 'leaves' || (how === 'succeeds' && !holds(value, 'error'))
    return goesOn && (state.flags & (FOLLOWING | ACTED)) === FOLLOWING
  })
  const problem = (call: string) => `${label} can go on without acting on the error that ${call} returns.`
  return { machines, violation: ignoring && atFollowed(files, 'error-ignored', ignoring.state, problem, hint) }
}
