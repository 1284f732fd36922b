// Notes, while the unmutated code runs, whether a mutant would ever give another value. One that never does runs
// exactly as the original did, so it needs no trial.
import type { Node } from '@babel/types'
import { applySplices, isCall, isComponent, isMember, nameOf, parseCode, SourceFile, unwrap } from '@redproof/syntax'
import type { FileChange } from '../mutation.ts'
import { formulaOf } from './formula.ts'
import { nodesAround } from './tree.ts'
import { isMacroCall, isReadByCompiler } from './without-running.ts'
import { around, runtimeIn, type Wrap } from './wraps.ts'

/** Two formulas that are equal wherever the edit makes no difference, and the expression before which to ask. */
interface Comparison {
  place: Node
  formulas: (string | undefined)[]
  /** The code of each input, in the order of their names. */
  inputs: string[]
}

const isOperation = ({ type }: Node) => /^(Binary|Logical|Unary|Conditional)Expression$/.test(type)

/** Makes the wraps that report to `probe` when an edit of this file would matter. Undefined where that can't be told. */
export function createComparer(file: string, text: string): (change: FileChange, probe: number) => Wrap | undefined {
  const source = isComponent(file) ? undefined : new SourceFile(file, text)
  // A compiler may turn the reading of a plain variable into a subscription.
  if (!source || source.calls.some(declaresByMacro) || source.nodes('WithStatement').length > 0) return () => undefined
  const runtime = runtimeIn(text, file)

  return (change, probe) => {
    const [splice] = change.splices
    const nodes = nodesAround(source, splice!)
    if (isReadByCompiler(nodes, splice!, text) || nodes.some(({ type }) => type === 'TSEnumMember')) return undefined
    const { place, formulas, inputs } = ofChain(source, nodes, change) ?? ofOperation(source, nodes, change) ?? {}
    if (!place || !inputs?.length || formulas!.includes(undefined)) return undefined
    const ancestors = source.ancestorsOf(place)
    // TypeScript narrows by a `switch` only if it sees the bare expression.
    if (ancestors[0]!.type === 'SwitchStatement') return undefined
    const statement = ancestors.find(({ type, start }) => type === 'ExpressionStatement' && start === place.start)
    const isInList = statement && /^(BlockStatement|Program|SwitchCase)$/.test(source.parentOf(statement)!.type)
    const code = `(safe, ${inputs.map((_, at) => `input${at}`)}) => [${formulas}]`
    const call = `${runtime}.compare(${probe}, ${JSON.stringify(code)}, ${inputs})`
    // Oxc takes no comma operator in the braces of JSX. The call gives undefined.
    if (ancestors[0]!.type === 'JSXExpressionContainer') return around(place, `${call} ?? (`, ')')
    // With no semicolon, a parenthesis would continue the line before.
    return around(place, `${isInList ? ';' : ''}(${call}, `, ')')
  }

  function declaresByMacro(call: Node): boolean {
    return isMacroCall(call) && source!.parentOf(call)?.type === 'VariableDeclarator' && text[call.start!] === '$'
  }
}

/** The largest operation around the edit that has no side effect: a difference inside it may not show in its value. */
function ofOperation(source: SourceFile, nodes: Node[], { file, splices }: FileChange): Comparison | undefined {
  const isPure = (node: Node) => formulaOf(node, inputsAt(source, node).add) !== undefined
  const end = nodes.findIndex((node) => !isPure(node))
  const place = nodes.slice(0, end).findLast(isOperation)
  if (!place) return undefined
  const { add, find, inputs } = inputsAt(source, place)
  const before = formulaOf(place, add)
  const shifted = splices.map((one) => ({ ...one, start: one.start - place.start!, end: one.end - place.start! }))
  const edited = parseExpression(applySplices(source.text.slice(place.start!, place.end!), shifted), file)
  const after = edited && formulaOf(edited, find)
  const asUsed = (formula?: string) => (formula && isCondition(source, place) ? `!${formula}` : formula)
  return { place, formulas: [asUsed(before), asUsed(after)], inputs }
}

/** Dropping a `?.` matters only where it meets nothing, whatever else its chain does. */
function ofChain(source: SourceFile, nodes: Node[], { splices: [splice] }: FileChange): Comparison | undefined {
  const link = nodes[0]!
  if (link.type !== 'OptionalMemberExpression' && link.type !== 'OptionalCallExpression') return undefined
  const head = 'object' in link ? link.object : link.callee
  const [start, rest] = [source.text.slice(link.start!, head.end!), source.text.slice(head.end!, link.end!)]
  const isDropped = ['', '.'].some((dot) => splice!.text === start + rest.replace('?.', dot))
  if (!link.optional || splice!.start !== link.start || splice!.end !== link.end || !isDropped) return undefined
  const place = nodes.find((node, depth) => !startsWith(nodes[depth + 1]!, node))!
  const { add, inputs } = inputsAt(source, place)
  const formula = formulaOf(head, add)
  return { place, formulas: [formula && `${formula} == null`, 'false'], inputs }
}

/** Whether `parent` goes on with a chain or a call that `node` begins, so that no parenthesis may come between them. */
function startsWith(parent: Node, node: Node): boolean {
  if (parent.type === 'OptionalMemberExpression') return parent.object === node
  if (isCall(parent)) return ('tag' in parent ? parent.tag : parent.callee) === node
  return parent.type === 'UnaryExpression' || unwrap(parent) !== parent
}

/** Whether nothing but its truth is used. */
function isCondition(source: SourceFile, node: Node): boolean {
  const { outer, parent } = source.placeOf(node)
  if (parent?.type === 'LogicalExpression') return parent.operator !== '??' && isCondition(source, parent)
  if (parent?.type === 'UnaryExpression') return parent.operator === '!'
  return parent !== undefined && parent.type !== 'SwitchCase' && 'test' in parent && parent.test === outer
}

/** The inputs of the formulas at a place. They are all read before it runs, so reading them must be harmless. */
function inputsAt(source: SourceFile, place: Node) {
  const inputs: string[] = []
  function codeOf(node: Node): string | undefined {
    if (isMember(node)) return node.object.type === 'ThisExpression' ? `this.${nameOf(node)}` : undefined
    return node.type === 'Identifier' ? node.name : 'this'
  }
  function find(node: Node): string | undefined {
    const at = inputs.indexOf(codeOf(node)!)
    return at === -1 ? undefined : `input${at}`
  }
  function add(node: Node): string | undefined {
    const code = codeOf(node)
    if (code && !inputs.includes(code) && isHarmless(source, node, place)) inputs.push(code)
    return find(node)
  }
  return { inputs, find, add }
}

/** An import may be a mock's getter, and a bundler may replace a name that the file doesn't declare. */
function isHarmless(source: SourceFile, node: Node, place: Node): boolean {
  if (isMember(node)) return source.nodes('ClassPrivateMethod').every((method) => nameOf(method) !== nameOf(node))
  if (node.type !== 'Identifier') return true
  const binding = source.bindingOf(node)
  if (!binding)
    return /^(undefined|Array|Number|Date|RegExp|Map|Set|Promise|\w*Error)$/.test(node.name) && node.name in globalThis
  const { kind, declaration } = binding
  if (kind === 'module' || ('const' in declaration && declaration.const)) return false
  return (
    declaration.type === 'FunctionDeclaration' || declaration.type === 'CatchClause' || declaration.end! <= place.start!
  )
}

function parseExpression(code: string, file: string): Node | undefined {
  const fields = [...new Set(code.match(/(?<=\.)#[\w$]+/g))].map((name) => `${name};`).join('')
  try {
    const [holder] = parseCode(`class A { value = (${code}\n); ${fields} }`, file).program.body
    const field = holder?.type === 'ClassDeclaration' ? holder.body.body[0] : undefined
    return (field?.type === 'ClassProperty' && field.value) || undefined
  } catch {
    return undefined
  }
}
