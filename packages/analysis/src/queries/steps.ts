// The calls that make up one query, wherever they are written: in a chain, on a variable, or in a helper.
import type * as t from '@babel/types'
import {
  argumentsOf,
  type Binding,
  type Call,
  calleeOf,
  contains,
  findAll,
  isCall,
  isFunction,
  isMember,
  methodOf,
  nameOf,
  type Node,
  unwrap,
  unwrapAwait,
} from '@redproof/syntax'
import { endOfChain, linksOf, nextInChain } from '../patterns/chain.ts'
import { alwaysRuns, haveRunBefore, mayRunBefore } from './order.ts'
import { argumentsIn, at, type Code, functionOf, isPlainAssignment, isTooDeep, resultsOf, startsOf } from './values.ts'

export interface Step {
  name: string
  /** The names between it and the call before: `['db', 'query', 'posts']`. */
  path: string[]
  call: Call
  args: Code[]
  /** It is made on every path. */
  isSure: boolean
  /** Its result is dropped, so it counts only where a builder changes itself. */
  isDropped?: boolean
}

/** Whether these calls have begun a query, and don't just make a client. */
export type IsQuery = (steps: Step[]) => boolean

const runsQuery = /^(execute\w*|exec|all|run|get|get(One|Many|Raw|Count|Exists)\w*|stream)$/
const unsure = (steps: Step[]) => steps.map((step) => ({ ...step, isSure: false }))

/** Stands for a query whose earlier steps are already counted. */
const soFar: Node = { type: 'Noop' }
const continuing = (code: Code, binding: Binding): Code => ({
  ...code,
  given: new Map(code.given).set(binding, { ...code, node: soFar }),
})

/** Each list of steps that an expression may stand for. */
export function stepsOf(code: Code, isQuery: IsQuery): Step[][] {
  const { node, reader } = code
  const inner = (part: Node) => stepsOf(at(code, part), isQuery)
  if (isTooDeep(code)) return [[]]
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(inner)
  if (node.type === 'LogicalExpression') return [node.left, node.right].flatMap(inner)
  if (isMember(node)) return inner(node.object)
  if (node.type === 'Identifier') {
    const binding = reader.files.bindingOf(node)
    return binding ? stepsOfVariable(code, binding, isQuery) : [[]]
  }
  if (!isCall(node) || node.type === 'NewExpression') return [[]]

  const callee = calleeOf(node)
  const args = argumentsIn(code)
  const helper = functionOf(at(code, callee))
  const results = helper ? resultsOf(code, helper, args) : []
  const returned = results.flatMap((result) => stepsOf(at(result, unwrapAwait(result.node)), isQuery))
  if (returned.some((steps) => isQuery(steps) || steps.some(({ name }) => /where|^(eq|match)$/i.test(name))))
    return returned
  const links = linksOf(node)
  const path = links.slice(links.findLastIndex(({ call }) => call && call !== node) + 1, -1).map(({ name }) => name)
  const step = { name: links.at(-1)!.name, path, call: node, args, isSure: true }
  return (isMember(callee) ? inner(callee.object) : [[]]).map((steps) => [...steps, step])
}

function stepsOfVariable(code: Code, binding: Binding, isQuery: IsQuery): Step[][] {
  const { files } = code.reader
  const use = code.node
  if (code.given.get(binding)?.node === soFar) return [[]]
  const mentionsIt = (write: Node) => binding.references.some((reference) => contains(write, reference))
  const fresh = binding.writes.filter(isPlainAssignment).filter((write) => !mentionsIt(write))
  const starts = [...(startsOf(code, binding) ?? []), ...fresh.map((write) => at(code, write.right))]
  const begun = starts.flatMap((start) => stepsOf(start, isQuery))
  const isContinued = starts.some(
    (start) =>
      findAll(start.node, (one) => one === soFar || code.given.get(files.bindingOf(one)!)?.node === soFar).length > 0,
  )
  if (!begun.some(isQuery) && !isContinued) return [[]]

  const later = [
    ...binding.writes.filter(isPlainAssignment).filter(mentionsIt),
    ...binding.references.flatMap((one) => statementOn(code, one) ?? []),
  ]
    .filter((node) => !contains(node, use) && mayRunBefore(files, node, use, binding.block))
    .sort((a, b) => a.start! - b.start!)
    .flatMap((node) => {
      const steps = stepsAddedBy(continuing(code, binding), node, binding, isQuery)
      return haveRunBefore(files, [node], use) ? steps : unsure(steps)
    })
  return begun.map((steps) => [...steps, ...later])
}

/** The statement `query.where(…)` or `helper(query)`, if that is how the variable is used here. */
function statementOn(code: Code, reference: Node): Node | undefined {
  const { files } = code.reader
  const next = nextInChain(files, reference)
  const end = next ? endOfChain(files, next) : parameterFor(code, reference) && files.placeOf(reference).parent
  if (!isCall(end) || (next && runsQuery.test(methodOf(end) ?? ''))) return undefined
  const { parent } = files.placeOf(end)
  const holder =
    parent?.type === 'LogicalExpression' || parent?.type === 'ConditionalExpression'
      ? files.placeOf(parent).parent
      : parent
  // As in `tags.forEach((tag) => query.orWhere(…))`.
  const isCallbackBody =
    holder?.type === 'ArrowFunctionExpression' && linksOf(files.placeOf(holder).parent!).at(-1)!.name === 'forEach'
  return holder?.type === 'ExpressionStatement' || isCallbackBody ? end : undefined
}

function stepsAddedBy(code: Code, node: Node, binding: Binding, isQuery: IsQuery): Step[] {
  if (isPlainAssignment(node)) return asOne(stepsOf(at(code, node.right), isQuery))
  const index = argumentsOf(node as Call).findIndex((one) => code.reader.files.bindingOf(unwrap(one)) === binding)
  const helper = index === -1 ? undefined : functionOf(at(code, calleeOf(node as Call)))
  const steps = helper ? stepsIn(code, helper, isQuery, index) : asOne(stepsOf(at(code, node), isQuery))
  return steps.map((step) => ({ ...step, isDropped: true }))
}

const asOne = (choices: Step[][]) => (choices.length === 1 ? choices[0]! : unsure(choices.flat()))

/** The calls that a callback makes on the builder that it gets, as a parameter or as `this`. */
export function stepsIn(code: Code, fn: t.Function, isQuery: IsQuery = () => false, index = 0): Step[] {
  const { files } = code.reader
  const binding = fn.params[index] && files.bindingOf(fn.params[index])
  const isOwnThis = (node: Node) => !isFunction(node) || node.type === 'ArrowFunctionExpression'
  const selves =
    fn.type === 'FunctionExpression' ? findAll(fn.body, ({ type }) => type === 'ThisExpression', isOwnThis) : []
  const inside = binding ? continuing(code, binding) : code
  return [...selves, ...(binding?.references ?? [])].flatMap((root) => {
    const next = nextInChain(files, root)
    if (!next) return []
    const end = endOfChain(files, next)
    const { parent } = files.placeOf(end)
    const steps = asOne(stepsOf(at(inside, end), isQuery))
    const isSure =
      files.functionAround(end) === fn && alwaysRuns(files, parent && isPlainAssignment(parent) ? parent : end)
    const isDropped = parent?.type === 'ExpressionStatement'
    return (isSure ? steps : unsure(steps)).map((step) => ({ ...step, isDropped }))
  })
}

/** The parameter of the project's function that gets this argument. */
function parameterFor(code: Code, argument: Node): Binding | undefined {
  const { files } = code.reader
  const { outer, parent } = files.placeOf(argument)
  const parameter = isCall(parent) && functionOf(at(code, calleeOf(parent)))?.params[argumentsOf(parent).indexOf(outer)]
  return parameter ? files.bindingOf(parameter) : undefined
}

/** The expressions at which a query that passes through `code` is run, or goes out of sight. */
export function endsOf(code: Code): Node[] {
  const { files, callersOf } = code.reader
  const ends: Node[] = []
  const reached = new Set([code.node])
  const followUses = (binding: Binding) => {
    for (const use of binding.references) {
      const isExtended =
        binding.writes.some((write) => contains(write, use)) || (nextInChain(files, use) && statementOn(code, use))
      if (!isExtended) reached.add(use)
    }
  }
  for (const start of reached) {
    const next = nextInChain(files, start)
    const node = next && !/^(then|catch|finally)$/.test(nameOf(calleeOf(next)) ?? '') ? endOfChain(files, next) : start
    const { parent } = files.placeOf(node)
    const variable =
      parent?.type === 'VariableDeclarator' ? parent.id : parent && isPlainAssignment(parent) ? parent.left : undefined
    const holder = (variable && files.bindingOf(variable)) ?? parameterFor(code, node)
    // An async function runs a query that it returns, if that has a `then`.
    const fn = parent?.type === 'ReturnStatement' || isFunction(parent) ? files.functionAround(node) : undefined
    const callers = fn && !fn.async ? callersOf(fn) : undefined
    const statement = node === start && statementOn(code, node)
    if (isCall(node) && runsQuery.test(methodOf(node) ?? '')) ends.push(node)
    else if (holder?.references.length) followUses(holder)
    else if (callers?.length) for (const call of callers) reached.add(call)
    else if (parent?.type === 'ConditionalExpression') reached.add(parent)
    else if (!statement) ends.push(node)
  }
  return ends.length > 0 ? ends : [code.node]
}
