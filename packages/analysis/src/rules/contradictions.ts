// A setting tells what a function does. Where that function is the project's own, its code has the last word.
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
  isPromiseMethod,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { mayAnswer } from '../flow/answers.ts'
import type { Machine } from '../flow/machine.ts'
import { run } from '../flow/run.ts'
import { withFlags } from '../flow/state.ts'
import { addedBy, isUndeclared } from '../idioms/idioms.ts'
import { isSurelyAsync } from '../idioms/outcomes.ts'
import type { IdiomName } from '../idioms/table.ts'
import { callsOf } from '../patterns/calls.ts'
import { linksOf } from '../patterns/chain.ts'
import { parsePattern } from '../patterns/parse.ts'
import { calledCode } from '../patterns/results.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { OWN_FLAG } from './follow.ts'
import { isAwaited } from './is-awaited.ts'
import { notCaughtAndSwallowed } from './not-swallowed.ts'
import type { Violation } from './violation.ts'

/** What is wrong with calling a function that, if anything. Its `scope` is the function. */
type Objection = (
  scope: ResolvedScope & { node: t.Function },
  call: Call,
  settings: AssertionSettings,
) => string | false | undefined

const objections: Partial<Record<IdiomName, Objection>> = {
  sync: ({ files }, call) => isSurelyAsync(files, call) && 'gives a promise',
  neverReturns: (scope, _, settings) => canReturn(scope, settings) && 'can return',
  awaits: objectToAwaits,
  keepsAlive: ({ files, node }) =>
    usesOfParameters(files, node).every((use) => staysHere(files, node, use)) &&
    'hands its work to nothing that could keep it alive',
  handledBy: ({ files, node }) => usesOfParameters(files, node).length === 0 && 'does nothing with what it is given',
  logs: ({ node }) =>
    findAll(
      node,
      ({ type }) => type === 'ThrowStatement',
      (part) => !isFunction(part) && part.type !== 'TryStatement',
    ).length > 0 && 'throws',
}

/** The first setting that a function which the runs have called contradicts. */
export function contradiction(
  scope: ResolvedScope,
  settings: AssertionSettings,
  machines: Machine[],
): Violation | undefined {
  const { files } = scope
  const isRun = (call: Node) =>
    contains(scope.node, call) || machines.some(({ entered }) => entered.has(files.functionAround(call)!))
  for (const [name, object] of Object.entries(objections)) {
    for (const pattern of addedBy(settings[name as IdiomName]).filter(
      (one) => parsePattern(one).type !== 'ObjectExpression',
    )) {
      for (const call of callsOf(files, pattern).filter(isRun)) {
        const node = calledCode(files, call)
        const reason = isFunction(node) && object({ ...scope, node, route: [], start: 0 }, call, settings)
        if (reason) {
          const problem = `\`${pattern}\` is listed in \`${name}\`, but the function ${reason}.`
          return {
            code: 'contradicted-setting',
            problem,
            at: node,
            hint: 'Mend the function, or take it out of the setting.',
          }
        }
      }
    }
  }
  return undefined
}

function usesOfParameters(files: LinkedFiles, fn: t.Function): Node[] {
  const own = files.bindingsOf(fn).flatMap(({ kind, references }) => (kind === 'param' ? references : []))
  return [...own, ...findAll(fn, (node) => node.type === 'Identifier' && node.name === 'arguments')]
}

/** Whether a use of a function or a promise is one whose outcome we can read: it goes to nothing but a timer or a `then`. */
function staysHere(files: LinkedFiles, fn: Node, use: Node): boolean {
  const { outer, parent } = files.placeOf(use)
  if (parent === fn || parent?.type === 'ExpressionStatement' || parent?.type === 'ReturnStatement') {
    const around = files.functionAround(use)!
    return around === fn || staysHere(files, fn, around)
  }
  if (isCall(parent) && argumentsOf(parent).includes(outer)) {
    const { name } = linksOf(parent).at(-1)!
    return (
      (isPromiseMethod(name) || /^(set(Timeout|Immediate)|queueMicrotask|nextTick|resolve)$/.test(name)) &&
      staysHere(files, fn, parent)
    )
  }
  if (parent?.type === 'VariableDeclarator')
    return (
      unwrap(use).type === 'AwaitExpression' &&
      staysHere(files, fn, files.functionAround(use) === fn ? (fn as t.Function).body : files.functionAround(use)!)
    )
  return (
    /^((Optional)?(Call|Member)|Await|Unary|ArrowFunction)Expression$/.test(parent?.type ?? '') &&
    staysHere(files, fn, parent!)
  )
}

function objectToAwaits(...[scope, call, settings]: Parameters<Objection>): ReturnType<Objection> {
  const { files, node } = scope
  const at = argumentsOf(call).findLastIndex((one) => isFunction(definitionOf(files, one)))
  const parameter = node.params[at]
  if (parameter?.type !== 'Identifier') return undefined
  const { references } = files.bindingOf(parameter)!
  if (references.length === 0) return 'never calls what it is given'
  if (!references.every((use) => staysHere(files, node, use))) return undefined
  if (isAwaited(scope, parameter.name, settings).violation) return "doesn't wait for what it is given"
  const retries =
    findAll(node, (one) => /^(For|While|DoWhile)/.test(one.type) || (isCall(one) && calledCode(files, one) === node))
      .length > 0 || references.length > 1
  return (
    !retries &&
    notCaughtAndSwallowed(scope, parameter.name, settings).violation &&
    'can swallow the failure of what it is given'
  )
}

/** Any call of a package that is made for its effect alone may be the one that never returns. */
function canReturn(scope: ResolvedScope, settings: AssertionSettings): boolean {
  const { files } = scope
  const { exits } = run(scope, settings, {
    sites: [],
    unseen(call, state, machine) {
      const isForEffect = /^(Expression|Return)Statement$|^Arrow/.test(files.placeOf(call).parent!.type)
      const isKnown =
        !isCall(call) ||
        call.type === 'NewExpression' ||
        (mayAnswer(machine, call) && !isUndeclared(files, calleeOf(call))) ||
        /^(Next)?Response$/.test(linksOf(call)[0]!.name)
      return isForEffect && !isKnown ? withFlags(state, OWN_FLAG) : state
    },
  })
  return exits.some(({ how, state }) => how !== 'rejects' && how !== 'leaves' && !(state.flags & OWN_FLAG))
}
