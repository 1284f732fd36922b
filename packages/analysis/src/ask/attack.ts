// What `--mutate.auto` with no glob mutates for a static guard: the calls that it speaks of, their awaits, the
// conditions that they decide, and the exits behind those. The rest of a function is none of its business.
import { argumentsOf, contains, findAll, isCall, isFunction, type Node } from '@redproof/syntax'
import { withHandlers } from '../builders/rewrite.ts'
import type { Machine } from '../flow/machine.ts'
import { around, choiceOf, firstTestOf } from '../patterns/tests.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { RuleResult } from '../rules/violation.ts'

interface Target {
  node: Node
  /** The operators, and the replacements, that would break nothing that the rule speaks of. */
  spares: string[]
}

const whole = (node: Node): Target => ({ node, spares: [] })

/** What a rule speaks of, as its `subject` says. By default: its calls, and what their results decide. */
export type Subject = 'nothing' | 'conditions' | 'calls' | 'results'

const outsideFunctions = (node: Node) => !isFunction(node)

/** A test, and the branch by which it refuses. */
function inCondition(files: LinkedFiles, node: Node, work: Node[]): Target[] {
  const choice = choiceOf(files, node)
  const tests = around(files, node).filter((part) => /^(Logical|Binary|Unary)/.test(part.type))
  if (choice?.type !== 'IfStatement') return tests.map(whole)
  const { test, consequent, alternate } = choice
  const refusal = [consequent, alternate].find((branch) => branch && isRefusal(branch, work))
  // Code that always refuses is broken, but breaks no rule about what it lets through.
  const alwaysRefuses = String(refusal === consequent)
  return [
    ...[...tests.filter((part) => part !== test), choice, ...(refusal ? [refusal] : [])].map(whole),
    { node: test, spares: [alwaysRefuses] },
  ]
}

/** A branch that only leaves, perhaps after it has answered. One that does the function's work is none. */
function isRefusal(branch: Node, work: Node[]): boolean {
  const waits = findAll(branch, ({ type }) => type === 'AwaitExpression', outsideFunctions).length > 0
  return (
    !waits &&
    !work.some((node) => contains(branch, node)) &&
    (branch.type !== 'BlockStatement' || branch.body.length <= 3)
  )
}

/** A call, its `await`, and what passes its failure on. A check whose answer is tested refuses if it has none. */
function atCall(files: LinkedFiles, call: Node, isTested: boolean): Target[] {
  const handled = withHandlers(files, call)
  const { parent } = files.placeOf(handled)
  const isOwn = parent?.type === 'AwaitExpression' || parent?.type === 'ExpressionStatement'
  const own = isOwn ? [{ node: parent, spares: isTested ? ['SwallowError'] : [] }] : []
  const ancestors = files.ancestorsOf(call)
  const inFunction = ancestors.slice(0, ancestors.findIndex(isFunction))
  const catches = inFunction.flatMap((node, at) =>
    node.type === 'TryStatement' && inFunction[at - 1] === node.block && node.handler ? node.handler.body : [],
  )
  const handlers =
    handled !== call && isCall(handled) ? argumentsOf(handled).flatMap((one) => (isFunction(one) ? one.body : [])) : []
  const exits = [...catches, ...handlers].flatMap((body) => [
    body,
    ...findAll(body, ({ type }) => type === 'ThrowStatement', outsideFunctions),
  ])
  return [...own, ...exits.map(whole)]
}

function inRun(files: LinkedFiles, machine: Machine, subject: Subject): Target[] {
  const work = [...machine.reached].flatMap(([node, callers]) => (machine.isSite(node) ? [...callers, node] : []))
  return [...machine.reached].flatMap(([node, callers]) => {
    const isCondition = machine.hooks.nodes?.some((nodes) => nodes.has(node))
    if (!isCondition && subject === 'conditions') return []
    // A call that holds both a check and what it guards can't come between them.
    const helpers = isCondition ? callers.filter((caller) => !work.includes(caller)) : callers
    return [node, ...helpers].flatMap((value) => {
      // A helper that holds a condition may give its answer to the caller to test.
      const isAboutResult = isCondition || (subject === 'results' && value === node)
      const test = isAboutResult ? firstTestOf(files, isCall(value) ? withHandlers(files, value) : value) : undefined
      const condition = test ?? (isCondition && value === node ? node : undefined)
      return [
        ...(isCall(value) ? atCall(files, value, test !== undefined) : []),
        ...(condition ? inCondition(files, condition, work) : []),
      ]
    })
  })
}

/** The texts that a guard or a filter is given, and the object or list that holds it. */
function atPart(files: LinkedFiles, part: Node): Node[] {
  const { parent } = files.placeOf(part)
  const given = isCall(part) ? argumentsOf(part) : [part]
  const texts = given.flatMap((one) =>
    isFunction(one) ? [] : findAll(one, ({ type }) => type === 'StringLiteral', outsideFunctions),
  )
  return [...texts, ...(parent?.type === 'ObjectExpression' || parent?.type === 'ArrayExpression' ? [parent] : [])]
}

export function nodesToAttack(
  files: LinkedFiles,
  { machines, guards }: RuleResult,
  subject: Subject = 'results',
): Target[] {
  if (subject === 'nothing') return []
  const targets =
    guards?.flatMap((part) => atPart(files, part).map(whole)) ??
    machines.flatMap((machine) => inRun(files, machine, subject))
  // In `if (await check())`, one node is both the call's and the test.
  const spared = new Map<Node, string[]>()
  for (const { node, spares } of targets) spared.set(node, [...new Set([...(spared.get(node) ?? []), ...spares])])
  return [...spared].map(([node, spares]) => ({ node, spares }))
}
