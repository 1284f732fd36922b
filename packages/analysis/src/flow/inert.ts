import { calleeOf, childrenOf, contains, isCall, isClass, isFunction, type Node } from '@redproof/syntax'
import { neverThrows } from '../idioms/outcomes.ts'
import { mergedInto } from '../patterns/changes.ts'
import { definitionOf } from '../project/definitions.ts'
import { mayAnswer } from './answers.ts'
import type { Machine } from './machine.ts'
import type { State } from './state.ts'
import { type Variable, variableOf } from './variables.ts'

interface Inert {
  /** The variables from outside that it reads. */
  reads: Variable[]
  throws: boolean
}

const skippable = /^(Expression|If|For|ForOf|ForIn|While)Statement$/
const neverInert = /^(Throw|Try|Labeled)Statement$|^(This|Yield)Expression$/

/** Most statements can do nothing that a rule sees, except throw. Runs such a one in a single step. */
export function skipIfInert(machine: Machine, statement: Node, states: State[]): boolean {
  if (!skippable.test(statement.type) || machine.isRelevant(statement)) return false
  const inert = machine.files.memo(machine.idioms, statement, () => describe(machine, statement))
  if (!inert) return false
  const { interrupted, unseen, throwsInHandler } = machine.hooks
  if (inert.throws && (interrupted || unseen || (throwsInHandler && machine.handling.length > 0))) return false
  const watchesTests = machine.hooks.branch || machine.hooks.tested
  for (const { variables } of states) {
    for (const variable of inert.reads) {
      const value = variables.get(variable)
      if (value && ((value.kind !== 'unknown' && value.kind !== 'constant') || (value.ruleKey && watchesTests)))
        return false
    }
  }
  if (inert.throws) for (const state of states) machine.raise(state)
  return true
}

function describe(machine: Machine, statement: Node): Inert | undefined {
  const { files, idioms } = machine
  const inert: Inert = { reads: [], throws: false }
  const isOwn = (node: Node) => {
    const block = variableOf(files, node)?.block
    return block !== undefined && contains(statement, block)
  }
  const staysInside = (node: Node, inLoop: boolean, inCallback: boolean): boolean => {
    if (node.type === 'Identifier') {
      const variable = variableOf(files, node)
      if (!variable || isOwn(node)) return true
      inert.reads.push(variable)
      return !variable.changes && !contains(statement, files.bindingOf(node)!.identifier)
    }
    if (neverInert.test(node.type) || (node.type === 'ReturnStatement' && !inCallback)) return false
    if (node.type === 'BreakStatement' || node.type === 'ContinueStatement') return inLoop && !node.label
    if (node.type === 'AssignmentExpression' && !isOwn(node.left)) return false
    if (node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await)) inert.throws = true
    if (isCall(node)) {
      const target = definitionOf(files, calleeOf(node))
      if (isFunction(target) || isClass(target) || idioms.neverReturns.has(node) || mayAnswer(machine, node))
        return false
      if (mergedInto(files, node)) return false
      inert.throws ||= !idioms.logs.has(node) && !neverThrows(files, node)
    }
    const loops = inLoop || /^(For|While|DoWhile)/.test(node.type)
    return childrenOf(node).every((child) => staysInside(child, loops, inCallback || isFunction(node)))
  }
  // Nothing runs after a loop with no end, which the rules must know.
  const isEndless =
    (statement.type === 'WhileStatement' && statement.test.type.endsWith('Literal')) ||
    (statement.type === 'ForStatement' && !statement.test)
  return !isEndless && staysInside(statement, false, false) ? inert : undefined
}
