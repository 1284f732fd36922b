// The variables that decide whether a loop, or a run of calls, goes on. If they repeat, it will never end.
import { readFileSync } from 'node:fs'
import type { Function as FunctionNode } from '@babel/types'
import { attempt } from '@redproof/base'
import {
  calleeOf,
  contains,
  isCall,
  isClass,
  isFunction,
  isMember,
  nameOf,
  openFile,
  resolveImport,
} from '@redproof/syntax'
import type { Binding, Member, Node, SourceFile } from '@redproof/syntax'
import { walk } from './tree.ts'

const changesByItself = /\b(now|random\w*)\s*\(|\bDate\b|\bhrtime\b/
const builtIns = [
  Array,
  Atomics,
  JSON,
  Math,
  Number,
  Object,
  String,
  ...[Array, String, Map, Set, RegExp].map(({ prototype }) => prototype),
]

/**
 * Expressions for the start of `region`, a loop or a function. Undefined if its course depends on something that no
 * variable shows. `counters` are the uses of variables that are measured in another way.
 */
export function stateOf(
  source: SourceFile,
  region: Node & { body: Node },
  counters: Node[] = [],
): string[] | undefined {
  const state = new Set<string>()
  const followed = new Set<Node>()
  const isInScope = (binding: Binding) =>
    source.lookUp(binding.identifier.name, region) === binding && !contains(region.body, binding.identifier)

  function note(use: Node, root: Node): boolean {
    if (use.type === 'ThisExpression') state.add('this')
    if (isMember(use) && source.callOf(use) && !isFunction(region)) return followMethod(use)
    const binding = source.bindingOf(use)
    if (!binding || counters.includes(use) || (binding.identifier === use && binding.kind !== 'param')) return true
    const fn = functionOf(binding)
    if (fn) return follow(fn)
    // Whatever else a loop calls may keep count by itself.
    if (source.callOf(use) && !isFunction(region)) return importsPlainFunction(source, binding)
    if (!isInScope(binding) || binding.declaration.type === 'ImportNamespaceSpecifier') return true
    if (root === region && !isFunction(region) && decidesNothing(source, use, region)) return true
    state.add((isFunction(region) ? undefined : asIndex(source, use, isInScope)) ?? binding.identifier.name)
    return true
  }

  /** One of the same class can be read. Any other must be a built-in one, on a value whose contents will be compared. */
  function followMethod(callee: Member): boolean {
    const name = nameOf(callee)
    if (callee.object.type !== 'ThisExpression') return name !== undefined && builtIns.some((owner) => name in owner)
    const members = source.ancestorsOf(callee).find(isClass)?.body.body
    const method = members?.find((member) => nameOf(member) === name)
    return isFunction(method) && follow(method)
  }

  function follow(root: Node): boolean {
    if (followed.has(root)) return true
    followed.add(root)
    let isKnown = !changesByItself.test(source.textOf(root))
    walk(root, (node) => void (isKnown &&= note(node, root)))
    return isKnown
  }

  return follow(region) ? [...state] : undefined
}

/** Whether it is a function of another file that depends on nothing but its arguments and constant primitives. */
function importsPlainFunction(source: SourceFile, { declaration }: Binding): boolean {
  const from = source.parentOf(declaration)
  if (declaration.type !== 'ImportSpecifier' || from?.type !== 'ImportDeclaration') return false
  const file = from.source.value.startsWith('.') && resolveImport(from.source.value, source.path)
  const other = file ? attempt(() => openFile(file, readFileSync(file, 'utf8'))) : undefined
  const binding = other?.lookUp(Object(declaration.imported).name as string, other.program)
  const fn = binding && functionOf(binding)
  const state = fn && stateOf(other!, fn)
  const isConstant = ({ declaration: one, writes }: Binding) =>
    writes.length === 0 && one.type === 'VariableDeclarator' && Boolean(one.init?.type.endsWith('Literal'))
  const isGiven = (name: string) => other!.lookUp(name, fn!)?.kind === 'param' || !other!.lookUp(name, fn!)
  return state?.every((name) => isGiven(name) || isConstant(other!.lookUp(name, fn!)!)) ?? false
}

function functionOf({ declaration, writes }: Binding): FunctionNode | undefined {
  const value = declaration.type === 'VariableDeclarator' ? declaration.init : declaration
  return writes.length === 0 && value && isFunction(value) ? value : undefined
}

/** It is only added to, or only handed out as the loop ends. */
function decidesNothing(source: SourceFile, use: Node, loop: Node): boolean {
  const ancestors = source.ancestorsOf(use)
  const around = ancestors.slice(0, ancestors.indexOf(loop))
  if (!around.some(isFunction) && around.some(({ type }) => /^(Return|Throw)Statement$/.test(type))) return true
  const [parent, above] = [ancestors[0]!, ancestors[1]!]
  const isDiscarded = (node: Node) => {
    const holder = source.parentOf(node)!
    return holder.type === 'ExpressionStatement' || (holder.type === 'ForStatement' && holder.test !== node)
  }
  if (isMember(parent)) return parent.object === use && nameOf(parent) === 'push' && isCall(above) && isDiscarded(above)
  const isTarget = parent.type === 'UpdateExpression' || (parent.type === 'AssignmentExpression' && parent.left === use)
  return isTarget && isDiscarded(parent)
}

/** For a use such as `text[at++]`, all places outside of the text are the same. */
function asIndex(source: SourceFile, use: Node, isInScope: (binding: Binding) => boolean): string | undefined {
  const index = source.parentOf(use)!.type === 'UpdateExpression' ? source.parentOf(use)! : use
  const parent = source.parentOf(index)!
  const member = isCall(parent) ? calleeOf(parent) : parent
  if (!isMember(member) || member.object === index) return undefined
  if (member !== parent && !/^(charAt|charCodeAt|codePointAt)$/.test(nameOf(member) ?? '')) return undefined
  const binding = source.bindingOf(member.object)
  if (!binding || !isInScope(binding)) return undefined
  const [list, at] = [binding.identifier.name, source.textOf(use)]
  return `Object(${list}).length >= 0 && (+${at} < 0 || +${at} > Object(${list}).length) || ${at}`
}
