import type * as t from '@babel/types'
import { argumentsOf, calleeOf, isCall, isClass, isFunction, nameOf, type Node } from '@redproof/syntax'
import { isOwnCode } from '../idioms/idioms.ts'
import { type Link, linksOf } from '../patterns/chain.ts'
import { mayBeLeftOut } from '../patterns/match.ts'
import { definitionOf, lineageOf, memberNamed } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { importedBy } from '../project/modules.ts'
import { endingOf, isRedirect } from './endings.ts'
import { isSurelyError } from './error-values.ts'
import type { Machine } from './machine.ts'
import { isFromFramework, isNext, isSecondParameter } from './responses.ts'
import { ANSWERED_FAILURE, PASSED_ON, type Path, SENT, SENT_TO_SIGN_IN, type State, withFlags } from './state.ts'
import { membersNamed } from './storage.ts'
import { constant, endingIn, exitBy, failure, isError, isFailureStatus, tagOf, type Value } from './values.ts'
import { isInWrapper } from './wrappers.ts'

export const statusFields = ['status', 'statusCode']
const setsStatus = /^(status|code|sendStatus|writeHead|setStatus|setResponseStatus)$/
/** These take the body first, where a status is only data. */
const takesBodyFirst = /^(json|text|html|body|send|data|Response|NextResponse|newResponse)$/
const makesFailure = /^(?!log|report|track|capture|record).*(error|fail|exception|problem|respon[sd])/i
const callbackNames = /^(done|callback|cb)$/
const holdsResponse = /^_?(res|resp|r|reply|rep|c|ctx|context|h|\w*[rR]esponse)$/
const responseNames = /^(res|response|reply)$/

function hasFailureStatus(machine: Machine, value: Value): boolean {
  return [value, ...statusFields.flatMap((name) => membersNamed(machine, value, name))].some(isFailureStatus)
}

const hasOpenStatus = (value: Value) => value.kind === 'object' && value.fields.get('status')?.kind === 'unknown'

/** The response that an error makes of itself, with a status of its own, is a failure. */
function isInErrorClass(files: LinkedFiles, node: Node): boolean {
  const owner = files.ancestorsOf(node).find(isClass)
  const base = owner && lineageOf(files, owner).at(-1)!.superClass
  return base?.type === 'Identifier' && base.name === 'Error' && !files.bindingOf(base)
}

export function withStatus(state: State, status: Value | undefined): State {
  const fails = isFailureStatus(status) && !(state.flags & SENT)
  return fails ? withFlags(state, ANSWERED_FAILURE) : withFlags(state, 0, ANSWERED_FAILURE)
}

/** Whether `answerOf` can change a state for this call. */
export function mayAnswer(machine: Machine, call: Node): boolean {
  const links = linksOf(call)
  const { name } = links.at(-1)!
  const isCallback = links.length === 1 && (isNext(machine.files, links[0]!.node) || callbackNames.test(name))
  return (
    isCallback ||
    isRedirect(call) ||
    setsStatus.test(name) ||
    responseNames.test(links[0]!.name) ||
    machine.idioms.handledBy.has(call)
  )
}

/** What a call that we can't see into says about the response, if it is one of the ways to answer. */
export function answerOf(machine: Machine, call: Node, args: readonly Value[], path: Path): Path {
  const { state } = path
  const links = machine.files.fileOf(call).memo(answerOf, call, () => linksOf(call))
  const { name } = links.at(-1)!
  if (machine.idioms.logs.has(call)) return path
  if (machine.idioms.failures.has(call)) return { state, value: failure }
  if (!machine.idioms.responds.has(call) && !machine.idioms.handledBy.has(call) && !isOfResponse(machine, call))
    return path
  if (isRedirect(call)) {
    const ending = endingOf(machine, call, args)
    const flag = ending === 'failure' ? ANSWERED_FAILURE : ending === 'signIn' ? SENT_TO_SIGN_IN : SENT
    const sends = /^(res|response|reply|ctx)$/.test(links[0]!.name) && !(state.flags & SENT)
    return {
      state: sends ? withFlags(state, flag, ANSWERED_FAILURE) : state,
      value: state.flags & SENT ? path.value : exitBy(ending),
    }
  }
  if (setsStatus.test(name) && args.length > 0) {
    const status = args[name === 'setResponseStatus' ? 1 : 0]
    const isResponse =
      links.length === 1 ||
      isSecondParameter(machine.files, links[0]!.node) ||
      links.slice(0, -1).some((link) => holdsResponse.test(link.name))
    // What is only called `res` can't make the answer a failure, though its result may be returned as one.
    const reaches =
      links.length === 1 ||
      !isFailureStatus(status) ||
      isSecondParameter(machine.files, links[0]!.node) ||
      isFromFramework(machine.files, links[0]!.node)
    const isLate = state.flags & SENT
    const sent = /^(sendStatus|writeHead)$/.test(name) && !isFailureStatus(status) ? SENT : 0
    return {
      state: isResponse && reaches ? withFlags(withStatus(state, status), sent) : state,
      value: isFailureStatus(status) && !isLate ? failure : path.value,
    }
  }
  const statusArguments = takesBodyFirst.test(name)
    ? args.slice(1)
    : makesFailure.test(name) || machine.idioms.responds.has(call)
      ? args
      : []
  if (statusArguments.some((value) => hasFailureStatus(machine, value))) return { state, value: failure }
  if (statusArguments.some(hasOpenStatus) && isInErrorClass(machine.files, call)) return { state, value: failure }
  // `c.json(body, 200)` overrides an earlier `c.status(500)`.
  const overrides = links.length === 2 && holdsResponse.test(links[0]!.name) && statusArguments[0]?.kind === 'constant'
  if (overrides && takesBodyFirst.test(name)) return { ...path, state: withStatus(state, statusArguments[0]) }
  const takesErrors =
    machine.idioms.handledBy.has(call) ||
    (links.length === 1 && callbackNames.test(name) && isFromFramework(machine.files, links[0]!.node))
  const isPassed =
    links.length === 1 && isNext(machine.files, links[0]!.node) && args[0] && isPassedError(machine, args[0], call)
  // For a handler that doesn't call `next` itself, that is how Express learns of its rejection.
  if (isPassed && isInWrapper(machine, call)) return { state, value: args[0]!, jump: 'throw' }
  if (isPassed || (takesErrors && args.some(isError))) return { ...path, state: withFlags(state, PASSED_ON) }
  const sends = responseNames.test(links[0]!.name) && /^(send|end|sendFile|render|json)$/.test(name)
  // With no argument, `res.json()` reads the body of a fetch.
  if (!sends || state.flags & ANSWERED_FAILURE || (name === 'json' && args.length === 0)) return path
  return { ...path, state: withFlags(state, SENT) }
}

/** Whether a call may be judged by its name: one on what a framework hands in, and not an import or the project's own. */
function isOfResponse({ files }: Machine, call: Node): boolean {
  const [{ node: root }] = linksOf(call) as [Link]
  const isImported = importedBy(files, definitionOf(files, root)) !== undefined
  return !isImported && !isOwnCode(files, isCall(call) ? calleeOf(call) : call)
}

/** The `next({ ctx })` of a tRPC middleware goes on to the handler. */
function isPassedError(machine: Machine, value: Value, call: Node): boolean {
  if (value.kind === 'owner') return isClass(value.node)
  if (value.kind !== 'object')
    return value.kind === 'unknown' && isSurelyError(machine, value, isCall(call) ? argumentsOf(call)[0] : undefined)
  return value.failure || ['message', 'code', ...statusFields].some((name) => value.fields.has(name))
}

/** Whether an object that is made at `node` has a shape that means failure. */
export function isFailureShape(machine: Machine, fields: ReadonlyMap<string, Value>, node: Node): boolean {
  if (statusFields.some((name) => isFailureStatus(fields.get(name)))) return true
  if (fields.get('statusCode')?.kind === 'constant') return false
  const deniesIt = ([name, wanted]: [string, { value: unknown } | undefined]) =>
    wanted?.value === false && fields.get(name)?.truthy
  if (machine.idioms.failureShapes.some((shape) => [...shape].some(deniesIt))) return false
  const isSet = (name: string, value: Value) => {
    const written = value.truthy === undefined ? writtenAs(machine, node, name) : undefined
    if (written && mayBeLeftOut(machine.files, written)) return false
    if (value.kind === 'list') return value.items.length > 0
    if (value.truthy !== undefined || isError(value)) return isSurelyError(machine, value, written)
    // `return { data, error }` at the end of a function passes on an error that may be null.
    const isAnswer = !fields.has('data') && (machine.handling.length > 0 || isInBranch(machine, node))
    return isAnswer && isSurelyError(machine, value, written)
  }
  return machine.idioms.failureShapes.some((shape) =>
    [...shape].every(([name, wanted]) => {
      const value = fields.get(name)
      if (!value || tagOf(value) === 'decision') return false
      return wanted ? value.kind === 'constant' && value.constant === wanted.value : isSet(name, value)
    }),
  )
}

/** The code that gives a field its value: in an object literal, or in an assignment to it. */
function writtenAs({ files }: Machine, made: Node, name: string): Node | undefined {
  if (made.type === 'ObjectExpression') return memberNamed(files, made, name)
  const { parent } = files.placeOf(made)
  return parent?.type === 'AssignmentExpression' && nameOf(made) === name ? parent.right : undefined
}

export function isInBranch({ files }: Machine, node: Node): boolean {
  const nearest = files.ancestorsOf(node).find((ancestor) => {
    return isFunction(ancestor) || /^(IfStatement|ConditionalExpression|SwitchCase|CatchClause)$/.test(ancestor.type)
  })
  return nearest !== undefined && !isFunction(nearest)
}

/** Whether a path that returns has told its caller, or the client, of a failure. */
export function answersFailure(machine: Machine, { state, value }: Path): boolean {
  if (state.flags & ANSWERED_FAILURE || endingIn(value) === 'failure') return true
  if (value.kind === 'constant') return machine.idioms.failureLiterals.includes(value.constant)
  return value.kind === 'object' && value.failure
}

/** How `result instanceof Response` and `'error' in result` tell a helper's refusal from its value. */
export function testOfResult(node: t.BinaryExpression, left: Value, right: Value): Value | undefined {
  if (node.operator === 'instanceof' && left.kind === 'object' && linksOf(node.right).at(-1)!.name.endsWith('Response'))
    return constant(left.failure && left.fields.size === 0)
  if (node.operator !== 'in' || left.kind !== 'constant' || right.kind !== 'object') return undefined
  return right.fields.has(String(left.constant)) ? constant(true) : undefined
}
