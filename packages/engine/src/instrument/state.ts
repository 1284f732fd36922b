// All that decides whether a loop goes on: the variables that it reads, and the code whose effect they don't show.
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import type { Function as FunctionNode } from '@babel/types'
import { attempt } from '@redproof/base'
import {
  contains,
  isClass,
  isFunction,
  isMember,
  literalOf,
  nameOf,
  namesVariable,
  openFile,
  resolveImport,
} from '@redproof/syntax'
import type { Binding, Member, Node, SourceFile } from '@redproof/syntax'
import type { Obstacle } from './runtime-name.ts'
import { walk } from './tree.ts'

/** The first four become a `LoopState`. */
export interface LoopFacts {
  values: Set<string>
  checks: Set<string>
  names: Set<string>
  literals: number
  /** In the loop's own file. Each matters only if it runs. */
  obstacles: Map<Node, Obstacle>
  /** The code that it runs has a `throw`. */
  throws: boolean
}

/** Each hands control to code that we don't see, or takes it from there. */
const leavesCode = /^(AwaitExpression|YieldExpression|JSX\w+|Super|ImportExpression|Import|CatchClause)$/
/** Of the language's own globals, those that tell the time, or lead to more than they are given. */
const changesByItself = /^(Date|Temporal|Intl|console|globalThis|eval|Function|WebAssembly|Weak\w+|Promise|Proxy)$/
const makesNoNumber = /^(undefined|NaN|Infinity|Array|Boolean|Object)$/
const languageGlobals = new Set<string>(runInNewContext('Object.getOwnPropertyNames(globalThis)'))
const builtIns = [Array, Atomics, JSON, Math, Number, Object, Reflect, String].concat(
  [Array, Map, Number, RegExp, Set, String].map(({ prototype }) => prototype as never),
)

/** `mocked` are the files whose text says nothing of what an import of them does. */
export function factsOf(home: SourceFile, loop: Node & { body: Node }, mocked: string[]): LoopFacts {
  const facts: LoopFacts = {
    values: new Set(),
    checks: new Set(),
    names: new Set(),
    literals: 0,
    obstacles: new Map(),
    throws: false,
  }
  const { values, checks, names, obstacles } = facts
  const followed = new Map<Node, Obstacle | undefined>()
  /** The statements that only add to a variable. */
  const additions = new Map<Node, string>()
  const unseenUnless = (isKnown: unknown) => (isKnown ? undefined : 'unseen')

  function note(source: SourceFile, use: Node, root: Node): Obstacle | undefined {
    const literal = Math.abs(Number(literalOf(use)?.value))
    if (literal < Infinity) facts.literals += literal
    if (leavesCode.test(use.type) || (use.type === 'ForOfStatement' && use.await)) return 'unseen'
    if (use.type === 'ThisExpression') return unseenUnless(isLoopsThis(source, use, root) && values.add('this'))
    if (isMember(use)) return noteMember(source, use)
    if (use.type === 'Identifier' && namesVariable(use)) return noteVariable(source, use, root)
    const parent = source.parentOf(use)!
    const isInnerLoop = parent !== loop && /^(For|While|DoWhile)/.test(parent.type) && Object(parent).body === use
    return isInnerLoop || isNonLinear(use) ? 'non-linear' : undefined
  }

  function noteVariable(source: SourceFile, use: Node & { name: string }, root: Node): Obstacle | undefined {
    const binding = source.bindingOf(use)
    if (!binding) {
      if (!languageGlobals.has(use.name) || changesByItself.test(use.name)) return 'unseen'
      return makesNoNumber.test(use.name) ? undefined : 'non-linear'
    }
    if (binding.identifier === use) return undefined
    const fn = functionOf(binding)
    // A function's own properties are variables too.
    if (fn) return isMember(source.parentOf(use)) ? 'unseen' : follow(source, fn)
    if (source.callOf(use)) return source === home ? followImport(binding) : 'unseen'
    if (contains(root === loop ? loop.body : root, binding.block)) return undefined
    if (source !== home || home.lookUp(use.name, loop) !== binding)
      return isConstant(binding) ? note(source, Object(binding.declaration).init, root) : 'unseen'
    if (binding.declaration.type === 'ImportNamespaceSpecifier') return 'unseen'
    const addition = additionTo(home, use, checks)
    if (addition) additions.set(addition, use.name)
    else values.add(use.name)
    return undefined
  }

  /** A method of the loop's own class is read. Any other must prove to be a built-in one when the values are compared. */
  function noteMember(source: SourceFile, member: Member): Obstacle | undefined {
    const name = nameOf(member)
    if (name === undefined) return unseenUnless(!source.callOf(member))
    const owner = member.object.type === 'ThisExpression' ? source.ancestorsOf(member).find(isClass) : undefined
    const method = owner?.body.body.find((one) => nameOf(one) === name)
    if (name.startsWith('#'))
      return isFunction(method) ? follow(source, method) : unseenUnless(owner && values.add(`this.${name}`))
    if (isFunction(method) && method.kind === 'method' && owner!.id) {
      // A subclass or a spy may have replaced it.
      checks.add(`this[${JSON.stringify(name)}] === ${owner!.id.name}.prototype[${JSON.stringify(name)}]`)
      return follow(source, method)
    }
    names.add(name)
    if (name === 'random' || (source.callOf(member) && !builtIns.some((builtIn) => name in builtIn))) return 'unseen'
    return name in Number.prototype || /^(reduce|repeat|pad)/.test(name) ? 'non-linear' : undefined
  }

  /** In the loop, or in a method of its class. */
  function isLoopsThis(source: SourceFile, use: Node, root: Node): boolean {
    const ownerOf = (file: SourceFile, node: Node) =>
      file.ancestorsOf(node).find((one) => isFunction(one) && one.type !== 'ArrowFunctionExpression')
    const [owner, loops] = [ownerOf(source, use), ownerOf(home, loop)]
    return owner === loops || (owner === root && loops !== undefined && source.parentOf(root) === home.parentOf(loops))
  }

  function followImport({ declaration, identifier }: Binding): Obstacle | undefined {
    const from = home.parentOf(declaration)
    if (from?.type !== 'ImportDeclaration' || declaration.type === 'ImportNamespaceSpecifier') return 'unseen'
    const file = from.source.value.startsWith('.') && resolveImport(from.source.value, home.path)
    const other = file && !mocked.includes(file) && attempt(() => openFile(file, readFileSync(file, 'utf8')))
    const fn = other && exportedFunction(other, Object(Object(declaration).imported).name ?? 'default')
    if (!fn) return 'unseen'
    // A spy has properties of its own.
    checks.add(`Object.keys(${identifier.name}).length === 0`)
    return follow(other, fn)
  }

  /** Gives the worst obstacle of another file's function, which is charged to its call. A recursion is not linear. */
  function follow(source: SourceFile, root: Node): Obstacle | undefined {
    if (followed.has(root)) return followed.get(root)
    followed.set(root, 'non-linear')
    let worst: Obstacle | undefined
    walk(root, (node) => {
      // What runs before the loop, or as it ends, doesn't matter.
      facts.throws ||= node.type === 'ThrowStatement'
      const isLeaving =
        node.type === 'ReturnStatement' && root === loop && home.functionAround(node) === home.functionAround(loop)
      if (node.type === 'ThrowStatement' || isLeaving || node === Object(loop).init) return false
      const obstacle = note(source, node, root)
      if (obstacle && source === home) obstacles.set(node, obstacle)
      else if (worst !== 'unseen') worst = obstacle ?? worst
      return obstacle !== 'unseen'
    })
    followed.set(root, worst)
    return worst
  }

  follow(home, loop)
  for (const [node, obstacle] of obstacles) {
    const target = home.ancestorsOf(node).flatMap((one) => additions.get(one) ?? [])[0]
    if (obstacle === 'non-linear' && target && !values.has(target)) obstacles.delete(node)
  }
  return facts
}

/** It may make a number far larger than its inputs, or one that turns around, as a remainder does. */
function isNonLinear(node: Node): boolean {
  if (node.type === 'TemplateLiteral') return node.expressions.length > 0
  if (node.type !== 'BinaryExpression' && node.type !== 'AssignmentExpression') return false
  const joinsText = node.operator === '+' && [node.left, node.right].some(({ type }) => type === 'StringLiteral')
  return joinsText || /^(\*\*?|[/%&|^]|<<|>>>?)=?$/.test(node.operator)
}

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

/** The expression of a statement such as `count++`, `list.push(item)` or `list[at] = item`, which reads nothing of it. */
function additionTo(source: SourceFile, use: Node, checks: Set<string>): Node | undefined {
  const [parent, above] = source.ancestorsOf(use) as [Node, Node]
  const isDiscarded = (node: Node) => {
    const holder = source.parentOf(node)!
    return holder.type === 'ExpressionStatement' || (holder.type === 'ForStatement' && holder.test !== node)
  }
  const isStore = (node: Node, target: Node) =>
    node.type === 'UpdateExpression' ||
    (node.type === 'AssignmentExpression' && node.left === target && !/^(&&|\|\||\?\?)=$/.test(node.operator))
  if (!isMember(parent) || parent.object !== use)
    return isStore(parent, use) && isDiscarded(parent) ? parent : undefined
  const isPush = nameOf(parent) === 'push' && source.callOf(parent) !== undefined
  if (!(isPush || (parent.computed && isStore(above, parent))) || !isDiscarded(above)) return undefined
  const list = source.textOf(use)
  checks.add(`Array.isArray(${list}) && ${list}.push === [].push`)
  return above
}
