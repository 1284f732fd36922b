// Lets an endless loop be ended at once, without waiting out the test's timeout.
import { attempt } from '@redproof/base'
import {
  byPosition,
  contains,
  findAll,
  isCode,
  isFunction,
  isMember,
  nameOf,
  type Node,
  SourceFile,
} from '@redproof/syntax'
import { type FileChange, stableId } from '../mutation.ts'
import { factsOf, type LoopFacts } from './state.ts'
import { nodesAround, treeOf } from './tree.ts'
import { applyWraps, around, at, runtimeIn, type Wrap } from './wraps.ts'

type Loop = Extract<Node, { type: 'ForStatement' | 'WhileStatement' | 'DoWhileStatement' }>

/** `mocked` are the files that the tests replace. Undefined if no loop can be guarded. */
export function guardLoops(text: string, file: string, mocked: string[] = []): string | undefined {
  const source = isCode(file) ? attempt(() => new SourceFile(file, text)) : undefined
  if (!source) return undefined
  const runtime = runtimeIn(text, file)
  const [guards, marks]: [Wrap[], Wrap[]] = [[], []]
  for (const loop of source.nodes('ForStatement', 'WhileStatement', 'DoWhileStatement').sort(byPosition)) {
    const facts = factsOf(source, loop, mocked)
    const id = stableId(file, loop.start)
    const own = [...facts.obstacles].map(([node, kind]) =>
      before(source, node, loop, `${runtime}.meet('${id}', '${kind}')`),
    )
    if (own.includes(undefined)) continue
    const name = `__loop${guards.length}`
    const step = `if (${name}.step()) try { ${name}.see(${stateCode(source, loop, facts)}) } catch {};`
    guards.push(
      around(withLabels(source, loop), `{const ${name} = ${runtime}.loop('${id}');`, '}'),
      atStart(loop.body, step),
    )
    marks.push(...(own as Wrap[]))
  }
  return guards.length > 0 ? applyWraps(text, [...marks, ...guards]) : undefined
}

function stateCode(source: SourceFile, loop: Loop, facts: LoopFacts): string {
  const { values, checks, names, literals } = facts
  const rest = JSON.stringify({ names: [...names], literals, endsOnlyByCount: endsOnlyByCount(source, loop, facts) })
  return `{ values: [${[...values]}], checks: [${[...checks]}], ${rest.slice(1)}`
}

const atStart = (body: Node, code: string) =>
  body.type === 'BlockStatement' ? at(body.start! + 1, code) : around(body, `{${code}`, '}')

function withLabels(source: SourceFile, statement: Node): Node {
  const parent = source.parentOf(statement)!
  return parent.type === 'LabeledStatement' ? withLabels(source, parent) : statement
}

/** Runs `code` in every round in which `node` runs. Undefined if there is no place for it. */
function before(source: SourceFile, node: Node, loop: Loop, code: string): Wrap | undefined {
  const parent = source.parentOf(node)
  if (node === loop || node.type === 'CatchClause') return atStart(node.body, `${code};`)
  if (node.type === 'BlockStatement') return atStart(node, `${code};`)
  if (!parent || isClassMember(parent)) return undefined
  if (isFunction(parent))
    return parent.body === node ? around(node, `(${code}, `, ')') : before(source, parent.body, loop, code)
  if (!/(Statement|Declaration)$/.test(node.type) || /^(Labeled|Export)/.test(parent.type) || isLoopHead(parent, node))
    return before(source, parent, loop, code)
  return /^(BlockStatement|SwitchCase|Program)$/.test(parent.type)
    ? at(node.start!, `;${code};`)
    : atStart(node, `${code};`)
}

const isClassMember = (node: Node) => /^Class\w*Property$/.test(node.type)
const isLoopHead = (parent: Node, node: Node) => parent.type.startsWith('For') && Object(parent).body !== node

/** Its condition compares a counter that takes fixed steps with a limit that stays, and it has no other way out. */
function endsOnlyByCount(source: SourceFile, loop: Loop, { names, throws }: LoopFacts): boolean {
  const mayRunInRound = (write: Node) =>
    contains(loop, write) ? !isInit(loop, write) : source.functionAround(write) !== source.functionAround(loop)
  function isPlain(node: Node): boolean {
    if (node.type === 'BinaryExpression')
      return /^([<>]=?|[+-])$/.test(node.operator) && isPlain(node.left) && isPlain(node.right)
    if (isMember(node))
      return nameOf(node) === 'length' && isPlain(node.object) && !resizes.some((name) => names.has(name))
    const writes = source.bindingOf(node)?.writes.filter(mayRunInRound)
    return node.type.endsWith('Literal') || writes?.every((write) => isPlainStep(source, loop, write)) === true
  }
  const exits = findAll(
    loop.body,
    ({ type }) => /^(Break|Return)Statement$/.test(type),
    (node) => !isFunction(node),
  )
  return !throws && exits.length === 0 && (!loop.test || isPlain(loop.test))
}

const resizes = ['pop', 'shift', 'splice', 'unshift']

/** A step by a fixed amount, in every round. */
function isPlainStep(source: SourceFile, loop: Loop, write: Node): boolean {
  const isFixed = write.type === 'UpdateExpression' || Object(write).right?.type === 'NumericLiteral'
  const statements: Node[] = loop.body.type === 'BlockStatement' ? loop.body.body : [loop.body]
  const maySkip = findAll(loop.body, ({ type }) => type === 'ContinueStatement').length > 0
  return isFixed && (Object(loop).update === write || (!maySkip && statements.includes(source.parentOf(write)!)))
}

const isInit = (loop: Loop, node: Node) => loop.type === 'ForStatement' && loop.init && contains(loop.init, node)

/** Whether the edit is in a part of a loop that tends to decide when it ends. The body of a counting loop seldom does. */
export function maySteerLoop({ file, original, splices: [splice] }: FileChange): boolean {
  const tree = treeOf(original, file)
  const nodes = tree ? nodesAround(tree, splice!) : []
  return nodes.some((node, depth) => {
    if (node.type === 'ForStatement') return !node.update || nodes[depth - 1] === node.update
    return node.type === 'WhileStatement' || node.type === 'DoWhileStatement'
  })
}
