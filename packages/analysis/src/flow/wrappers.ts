// Functions that a module makes by calling others: `withAuth(handler)`, `createService(db)`.
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  findAll,
  isCall,
  isFunction,
  isPromiseMethod,
  methodOf,
  type Node,
} from '@redproof/syntax'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { Wrapper } from '../scopes/handlers.ts'
import { evaluate } from './expressions.ts'
import { type Machine, newFrame, within } from './machine.ts'
import { noVariables, stateOf } from './state.ts'
import { functionsIn, type Value } from './values.ts'

/** Evaluates an expression of a module on its own, and gives the values that it can have. */
export function valuesOf(machine: Machine, node: Node): Value[] {
  const frame = newFrame({ node: machine.files.fileOf(node).program, key: '', isRelevant: true, awaitedAtOnce: true })
  const start = stateOf(0, 0, noVariables)
  return within(machine.frames, frame, () => machine.collect(() => evaluate(machine, node, start))[0]).map(
    ({ value }) => value,
  )
}

/** The function of the project that a call runs: `withRole` for `withRole('admin')(handler)` too. */
export function makerOf(files: LinkedFiles, call: Call): Node | undefined {
  const callee = definitionOf(files, calleeOf(call))
  return isFunction(callee) ? callee : isCall(callee) ? makerOf(files, callee) : undefined
}

/** What a call of the project's own code gives, if that is always the same functions. */
export function madeBy(machine: Machine, call: Call): Value | undefined {
  const { made, files } = machine
  if (!made.has(call) && makerOf(files, call) && !files.functionAround(call)) {
    made.set(call, undefined)
    const [only, ...others] = valuesOf(machine, call)
    if (only && others.length === 0 && (only.kind === 'owner' || functionsIn(only).length > 0)) made.set(call, only)
  }
  return made.get(call)
}

/**
 * The functions that callers of a handler really call: what its wrappers make of it, from the innermost out. A package's
 * wrapper is taken to hand on what the handler does.
 */
export function withWrappers(machine: Machine, handler: Value, wrappers: readonly Wrapper[]): Value[] {
  machine.wrappers = []
  return wrappers.reduceRight(
    (values, { call, argument }) => {
      const maker = makerOf(machine.files, call)
      if (!maker) return values
      machine.wrappers.push(maker)
      return values.flatMap((value) => {
        machine.wrapped = { node: argument, value }
        const made = valuesOf(machine, call).filter(({ kind }) => kind === 'function')
        machine.wrapped = undefined
        return made.length > 0 ? made : [value]
      })
    },
    [handler],
  )
}

export function isInWrapper({ wrappers }: Machine, node: Node): boolean {
  return wrappers.some((wrapper) => contains(wrapper, node))
}

/** In `handler(req, res, next).catch(next)`, nothing answers before the handler does, though the wrapper returns early. */
export function handsOnToNext(machine: Machine, expression: Node): boolean {
  if (!isCall(expression) || !isPromiseMethod(methodOf(expression)) || !isInWrapper(machine, expression)) return false
  const { files } = machine
  const { params, body } = files.functionAround(expression)!
  const isLast = body.type === 'BlockStatement' && body.body.at(-1) === files.parentOf(expression)
  const isNext = (node: Node) =>
    files.bindingOf(node)?.kind === 'param' && files.bindingOf(node)!.identifier === params[2]
  return isLast && argumentsOf(expression).some((one) => findAll(one, isNext).length > 0)
}
