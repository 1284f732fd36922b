// All that decides whether a loop goes on. If that is the same in two rounds, the loop will never end.
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import type { Function as FunctionNode } from '@babel/types'
import { attempt } from '@redproof/base'
import {
  calleeOf,
  contains,
  findAll,
  isCall,
  isClass,
  isFunction,
  isMember,
  nameOf,
  namesVariable,
  openFile,
  resolveImport,
} from '@redproof/syntax'
import type { Binding, Member, Node, SourceFile } from '@redproof/syntax'
import { walk } from './tree.ts'

/** Expressions for the start of a round, which become a `LoopState`. */
export interface StateCode {
  values: Set<string>
  indices: Set<string>
  checks: Set<string>
  names: Set<string>
}

export interface LoopFacts {
  /** The uses of variables that the distance to the loop's end stands for. */
  counters: Node[]
  /** Files whose text says nothing of what an import of them does. */
  mocked: string[]
}

/** Each hands control to code that we don't see. */
const leavesCode = /^(AwaitExpression|YieldExpression|JSX\w+|Super|ImportExpression|Import)$/
/** Of the language's own globals, those that tell the time, or lead to more than they are given. */
const changesByItself = /^(Date|Temporal|Intl|console|globalThis|eval|Function|WebAssembly|Weak\w+|Promise|Proxy)$/
const languageGlobals = new Set<string>(runInNewContext('Object.getOwnPropertyNames(globalThis)'))
const builtIns = [Array, Atomics, JSON, Math, Number, Object, Reflect, String].concat(
  [Array, Map, Number, RegExp, Set, String].map(({ prototype }) => prototype as never),
)

/** Undefined if the loop's course depends on something that no variable shows. `mayLeave`: its condition is not its only way out. */
export function stateOf(
  home: SourceFile,
  loop: Node & { body: Node },
  { counters, mocked }: LoopFacts,
): (StateCode & { mayLeave: boolean }) | undefined {
  const [values, indices, checks, names] = [new Set<string>(), new Set<string>(), new Set<string>(), new Set<string>()]
  const followed = new Set<Node>()
  let [throws, catches] = [false, false]
  const isInScope = (binding: Binding) => home.lookUp(binding.identifier.name, loop) === binding

  function note(source: SourceFile, use: Node, root: Node): boolean {
    catches ||= use.type === 'TryStatement'
    if (leavesCode.test(use.type) || (use.type === 'ForOfStatement' && use.await)) return false
    if (use.type === 'ThisExpression') return isLoopsThis(source, use, root) && Boolean(values.add('this'))
    if (isMember(use)) return noteMember(source, use)
    if (use.type !== 'Identifier' || !namesVariable(use)) return true
    const binding = source.bindingOf(use)
    if (!binding) return languageGlobals.has(use.name) && !changesByItself.test(use.name)
    if (counters.includes(use) || binding.identifier === use) return true

    const fn = functionOf(binding)
    // A function's own properties are variables too.
    if (fn) return !isMember(source.parentOf(use)) && follow(source, fn)
    if (source.callOf(use)) return followImport(source, binding)
    if (contains(root === loop ? loop.body : root, binding.block)) return true
    if (source !== home) return isConstant(binding)
    if (!isInScope(binding) || binding.declaration.type === 'ImportNamespaceSpecifier') return isConstant(binding)
    if (decidesNothing(home, use, checks)) return true
    const list = listIndexedBy(home, use, isInScope)
    if (list) indices.add(`[${list}, ${use.name}]`)
    else values.add(use.name)
    return true
  }

  /** A method of the loop's own class is read. Any other must prove to be a built-in one when the values are compared. */
  function noteMember(source: SourceFile, member: Member): boolean {
    const name = nameOf(member)
    if (name === undefined) return !source.callOf(member)
    const owner = member.object.type === 'ThisExpression' ? source.ancestorsOf(member).find(isClass) : undefined
    const method = owner?.body.body.find((one) => nameOf(one) === name)
    const isPrivate = name.startsWith('#')
    if (isFunction(method)) {
      // A subclass or a spy may have replaced it.
      if (!isPrivate) checks.add(owner!.id ? `this['${name}'] === ${owner!.id.name}.prototype['${name}']` : 'false')
      return /^#?[\w$]+$/.test(name) && follow(source, method)
    }
    if (isPrivate) return owner !== undefined && Boolean(values.add(`this.${name}`))
    names.add(name)
    return name !== 'random' && (!source.callOf(member) || builtIns.some((builtIn) => name in builtIn))
  }

  /** In the loop, or in a method of its class. */
  function isLoopsThis(source: SourceFile, use: Node, root: Node): boolean {
    const ownerOf = (file: SourceFile, node: Node) =>
      file.ancestorsOf(node).find((one) => isFunction(one) && one.type !== 'ArrowFunctionExpression')
    const [owner, loops] = [ownerOf(source, use), ownerOf(home, loop)]
    return owner === loops || (owner === root && loops !== undefined && source.parentOf(root) === home.parentOf(loops))
  }

  function followImport(source: SourceFile, { declaration }: Binding): boolean {
    const from = source.parentOf(declaration)
    if (from?.type !== 'ImportDeclaration' || declaration.type === 'ImportNamespaceSpecifier') return false
    const file = from.source.value.startsWith('.') && resolveImport(from.source.value, source.path)
    if (!file || file === home.path || mocked.includes(file)) return false
    const other = attempt(() => openFile(file, readFileSync(file, 'utf8')))
    const fn = other && exportedFunction(other, Object(Object(declaration).imported).name ?? 'default')
    // A spy has properties of its own. One on a function that a helper calls would go unseen.
    if (source === home) checks.add(`Object.keys(${Object(declaration).local.name}).length === 0`)
    return source === home && fn !== undefined && follow(other!, fn)
  }

  function follow(source: SourceFile, root: Node): boolean {
    if (followed.has(root)) return true
    followed.add(root)
    let isKnown = true
    walk(root, (node) => {
      // What runs as the loop ends no longer matters.
      throws ||= node.type === 'ThrowStatement'
      const returns =
        node.type === 'ReturnStatement' && root === loop && home.functionAround(node) === home.functionAround(loop)
      return node.type !== 'ThrowStatement' && !returns && (isKnown &&= note(source, node, root))
    })
    return isKnown
  }

  const isKnown = follow(home, loop)
  const mayLeave = throws || findAll(loop.body, isExit, (node) => !isFunction(node)).length > 0
  return isKnown && !(catches && mayLeave) ? { values, indices, checks, names, mayLeave } : undefined
}

const isExit = ({ type }: Node) => /^(Break|Return)Statement$/.test(type)

function exportedFunction(source: SourceFile, name: string): FunctionNode | undefined {
  const given = name === 'default' ? source.nodes('ExportDefaultDeclaration')[0]?.declaration : undefined
  if (isFunction(given)) return given
  const renamed = source.nodes('ExportSpecifier').find(({ exported }) => Object(exported).name === name)?.local
  const local = given ?? renamed
  const binding = local ? source.bindingOf(local) : source.lookUp(name, source.program)
  return binding && functionOf(binding)
}

function functionOf({ declaration, writes }: Binding): FunctionNode | undefined {
  const value = declaration.type === 'VariableDeclarator' ? declaration.init : declaration
  return writes.length === 0 && value && isFunction(value) ? value : undefined
}

/** A primitive, or a pattern that keeps no position. */
function isConstant({ declaration, writes }: Binding): boolean {
  const value = writes.length === 0 && declaration.type === 'VariableDeclarator' ? declaration.init : undefined
  return value?.type === 'RegExpLiteral' ? !/[gy]/.test(value.flags) : Boolean(value?.type.endsWith('Literal'))
}

/** It is only added to. */
function decidesNothing(source: SourceFile, use: Node, checks: Set<string>): boolean {
  const [parent, above] = source.ancestorsOf(use) as [Node, Node]
  const isDiscarded = (node: Node) => {
    const holder = source.parentOf(node)!
    return holder.type === 'ExpressionStatement' || (holder.type === 'ForStatement' && holder.test !== node)
  }
  const isStore = (node: Node, target: Node) =>
    (node.type === 'UpdateExpression' || (node.type === 'AssignmentExpression' && node.left === target)) &&
    isDiscarded(node)
  if (!isMember(parent) || parent.object !== use) return isStore(parent, use)
  const isPush = nameOf(parent) === 'push' && source.callOf(parent) !== undefined && isDiscarded(above)
  if (!isPush && !(parent.computed && isStore(above, parent))) return false
  const list = source.textOf(use)
  checks.add(`Array.isArray(${list}) && ${list}.push === [].push`)
  return true
}

/** The code of the list, for a use such as `text[at++]` or `this.items[at]`. */
function listIndexedBy(source: SourceFile, use: Node, isInScope: (binding: Binding) => boolean): string | undefined {
  const index = source.parentOf(use)!.type === 'UpdateExpression' ? source.parentOf(use)! : use
  const parent = source.parentOf(index)!
  const member = isCall(parent) ? calleeOf(parent) : parent
  if (!isMember(member) || member.object === index) return undefined
  if (member !== parent && !/^(charAt|charCodeAt|codePointAt)$/.test(nameOf(member) ?? '')) return undefined
  let start: Node = member.object
  while (isMember(start) && !start.computed) start = start.object
  const binding = source.bindingOf(start)
  const isKnown = start.type === 'ThisExpression' || (binding && isInScope(binding))
  return isKnown ? source.textOf(member.object).replace(/\s+/g, '') : undefined
}
