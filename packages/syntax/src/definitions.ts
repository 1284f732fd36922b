import type * as t from '@babel/types'
import type { Binding, SourceFile } from './file.ts'
import { calleeOf, isClass, isFunction, isMember, type Member, membersOf, nameOf, type Node, unwrap } from './nodes.ts'

/** The expression or declaration that gives a variable its only value. */
export function initialValueOf(binding: Binding | undefined): Node | undefined {
  if (!binding || binding.writes.length > 0 || binding.kind === 'param') return undefined
  const node = binding.declaration
  if (isFunction(node) || isClass(node) || node.type === 'TSEnumDeclaration') return node
  return node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init ? node.init : undefined
}

/** The class or object literal that `this` means at a place. */
export function ownerOfThis(file: SourceFile, node: Node): t.Class | t.ObjectExpression | undefined {
  for (const ancestor of file.ancestorsOf(node)) {
    if (isClass(ancestor)) return ancestor
    if (ancestor.type === 'FunctionDeclaration') return undefined
    if (ancestor.type !== 'ObjectMethod' && ancestor.type !== 'FunctionExpression') continue
    const holder = file.parentOf(ancestor)
    const owner = holder?.type === 'ObjectProperty' ? file.parentOf(holder) : holder
    return owner?.type === 'ObjectExpression' ? owner : undefined
  }
  return undefined
}

/** Follows constants, `this`, instances and their members to the code in this file that an expression names. */
export function definitionOf(file: SourceFile, expression: Node, depth = 0): Node {
  const node = unwrap(expression)
  const next = depth < 20 ? stepToDefinition(file, node, depth + 1) : undefined
  return next && next !== node ? definitionOf(file, next, depth + 1) : node
}

function stepToDefinition(file: SourceFile, node: Node, depth: number): Node | undefined {
  if (node.type === 'Identifier') return initialValueOf(file.bindingOf(node))
  if (node.type === 'ThisExpression') return ownerOfThis(file, node)
  if (node.type === 'Super') return (ownerOfThis(file, node) as t.Class | undefined)?.superClass ?? undefined
  if (node.type === 'NewExpression') {
    const made = definitionOf(file, calleeOf(node), depth)
    return isClass(made) ? made : undefined
  }
  if (node.type === 'CallExpression') {
    const callee = calleeOf(node)
    if (isMember(callee) && nameOf(callee) === 'bind' && node.arguments.length <= 1) return callee.object
  }
  if (!isMember(node)) return undefined
  const name = nameOf(node)
  if (name === undefined) return undefined
  if (/^(module\.)?exports$/.test(file.textOf(node.object))) return assignedTo(file, `exports.${name}`)
  const sibling = unwrap(node.object).type === 'ThisExpression' ? assignedBeside(file, node, name) : undefined
  return sibling ?? memberNamed(file, definitionOf(file, node.object, depth), name, depth) ?? addedMethod(file, node)
}

/** The function that a statement of the module, such as `controller.remove = () => {}`, adds to an object of its own. */
function addedMethod(file: SourceFile, node: Member): Node | undefined {
  if (file.bindingOf(node.object)?.block !== file.program) return undefined
  const value = assignedTo(file, file.textOf(node))
  return isFunction(value) && file.ancestorsOf(value)[2] === file.program ? value : undefined
}

/** `this.save` in a function that is assigned to `Store.prototype.load` or `exports.load`. */
function assignedBeside(file: SourceFile, node: Node, name: string): Node | undefined {
  const method = file.ancestorsOf(node).find((one) => isFunction(one) && one.type !== 'ArrowFunctionExpression')
  const holder = method && file.placeOf(method).parent
  if (holder?.type !== 'AssignmentExpression') return undefined
  return assignedTo(file, assignedName(file, holder).replace(/[^.]*$/, name))
}

export function memberNamed(file: SourceFile, owner: Node, name: string, depth = 0): Node | undefined {
  if (owner.type === 'TSEnumDeclaration') {
    return owner.members.find(({ id }) => id.type === 'Identifier' && id.name === name)?.initializer ?? undefined
  }
  if (!isClass(owner) && owner.type !== 'ObjectExpression') return undefined
  const members = file.memo(memberNamed, owner, () => new Map(membersOf(owner).map((one) => [one.name, one.value])))
  const inherits = !members.has(name) && isClass(owner) && owner.superClass && depth < 20
  if (!inherits) return members.get(name)
  return memberNamed(file, definitionOf(file, owner.superClass!, depth), name, depth + 1)
}

/** The name under which an assignment stores its value: `exports.save` for `module.exports.save = …`. */
export function assignedName(file: SourceFile, { left }: t.AssignmentExpression): string {
  return file.textOf(left).replace(/^module\.(?=exports)|\.prototype(?=\.)/g, '')
}

function assignedTo(file: SourceFile, name: string): Node | undefined {
  const byName = file.memo(assignedTo, '', () => {
    return new Map(file.nodes('AssignmentExpression').map((node) => [assignedName(file, node), node.right]))
  })
  return byName.get(name)
}
