import type * as t from '@babel/types'
import {
  type Binding,
  calleeOf,
  findAll,
  isClass,
  isFunction,
  isMember,
  type Member,
  membersOf,
  methodOf,
  nameOf,
  type Node,
  unwrap,
  unwrapAwait,
} from '@redproof/syntax'
import type { LinkedFiles } from './linked-files.ts'
import { assignedIn, assignedName, exportedName, exportOf, importedNode } from './modules.ts'

/** The expression or declaration that gives a variable its only value. */
export function initialValueOf(binding: Binding | undefined): Node | undefined {
  if (!binding || binding.writes.length > 0 || binding.kind === 'param') return undefined
  const node = binding.declaration
  if (isFunction(node) || isClass(node) || node.type === 'TSEnumDeclaration') return node
  return node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init ? node.init : undefined
}

/** Something whose members are looked up in the syntax. A program stands for what it exports. */
export const isOwner = (node: Node) => isClass(node) || /^(ObjectExpression|TSEnumDeclaration|Program)$/.test(node.type)

/** The class or object literal that `this` means at a place. */
function ownerOfThis(files: LinkedFiles, node: Node): t.Class | t.ObjectExpression | undefined {
  for (const ancestor of files.ancestorsOf(node)) {
    if (isClass(ancestor)) return ancestor
    if (ancestor.type === 'FunctionDeclaration') return undefined
    if (ancestor.type !== 'ObjectMethod' && ancestor.type !== 'FunctionExpression') continue
    const holder = files.parentOf(ancestor)
    const owner = holder?.type === 'ObjectProperty' ? files.parentOf(holder) : holder
    return owner?.type === 'ObjectExpression' ? owner : undefined
  }
  return undefined
}

/** Follows constants, imports, `this`, instances and their members to the code of the project that an expression names. */
export function definitionOf(files: LinkedFiles, expression: Node): Node {
  const { project } = files
  const node = unwrap(expression)
  // A pattern is of no file.
  if (!leadsOn.has(node.type) || !node.loc?.filename) return node
  const known = project.definitions.get(node)
  if (known) return known
  // What is defined by itself ends here.
  project.definitions.set(node, node)
  try {
    const next = stepToDefinition(files, node)
    const found = next ? definitionOf(files, next) : node
    project.definitions.set(node, found)
    return found
  } catch (error) {
    // A file that doesn't parse must fail the next question too.
    project.definitions.delete(node)
    throw error
  }
}

const leadsOn = new Set(
  'Identifier ThisExpression Super NewExpression CallExpression AwaitExpression MemberExpression OptionalMemberExpression'.split(
    ' ',
  ),
)

function stepToDefinition(files: LinkedFiles, node: Node): Node | undefined {
  switch (node.type) {
    case 'Identifier':
      return importedNode(files, node) ?? valueOfVariable(files, files.bindingOf(node))
    case 'ThisExpression':
      return ownerOfThis(files, node)
    case 'Super':
      return (ownerOfThis(files, node) as t.Class | undefined)?.superClass ?? undefined
    case 'NewExpression':
      return classNamed(files, calleeOf(node))
    case 'AwaitExpression':
      return node.argument.type === 'CallExpression' ? importedNode(files, node.argument) : undefined
    case 'CallExpression': {
      const [first] = node.arguments
      if (methodOf(node) === 'bind' && node.arguments.length <= 1) return (calleeOf(node) as Member).object
      if (methodOf(node) === 'freeze' && first && unwrap(first).type === 'ObjectExpression') return first
      return (node.callee.type === 'Identifier' && importedNode(files, node)) || injectedBy(files, node)
    }
    default:
      return isMember(node) ? valueOfMember(files, node) : undefined
  }
}

function classNamed(files: LinkedFiles, name: Node | undefined): Node | undefined {
  const found = name && definitionOf(files, name)
  return isClass(found) ? found : undefined
}

/** A container of a package is asked for a service by its class: `inject(Posts)`, `container.resolve(Posts)`. */
function injectedBy(files: LinkedFiles, call: t.CallExpression): Node | undefined {
  const name = methodOf(call) ?? (call.callee as t.Identifier).name
  const isLookUp = /^(inject|get|resolve)$/.test(name ?? '') && call.arguments[0]?.type === 'Identifier'
  return isLookUp && !isFunction(definitionOf(files, calleeOf(call))) ? classNamed(files, call.arguments[0]) : undefined
}

function valueOfVariable(files: LinkedFiles, binding: Binding | undefined): Node | undefined {
  if (!binding || binding.writes.length > 0) return undefined
  if (binding.kind === 'param') return classNamed(files, typeNameOf(files, binding.identifier))
  const { whole, key } = destructuredFrom(files, binding.identifier) ?? {}
  // A field of a plain object may be assigned later, so only code is taken out of one.
  const owner = whole && ownerOf(files, whole)
  const member = owner && memberNamed(files, owner, key!)
  const isFixed = member && (owner.type !== 'ObjectExpression' || !files.functionAround(owner))
  return initialValueOf(binding) ?? (isFixed ? member : undefined)
}

/** For the `save` of `const { save } = db`: `db`, and the key. */
export function destructuredFrom(files: LinkedFiles, name: Node): { whole: Node; key: string } | undefined {
  const property = files.parentOf(name)
  const declarator = property?.type === 'ObjectProperty' ? files.parentOf(files.parentOf(property)!) : undefined
  const key = property && nameOf(property)
  return declarator?.type === 'VariableDeclarator' && declarator.init && key !== undefined
    ? { whole: declarator.init, key }
    : undefined
}

/** The declaration of the type that a parameter or a field is annotated with. For `ns.Type`, that of `ns`. */
export function typeNameOf(files: LinkedFiles, holder: Node): Node | undefined {
  const { typeAnnotation } = holder as { typeAnnotation?: t.TSTypeAnnotation }
  const written = typeAnnotation?.typeAnnotation
  const [type, ...others] =
    written?.type === 'TSUnionType' ? written.types.filter((one) => !/Null|Undefined/.test(one.type)) : [written]
  if (type?.type !== 'TSTypeReference' || others.length > 0) return undefined
  let name = type.typeName
  while (name.type === 'TSQualifiedName') name = name.left
  return files.lookUp(name.name, holder)?.identifier
}

function valueOfMember(files: LinkedFiles, node: Member): Node | undefined {
  const name = nameOf(node)
  if (name === undefined) return undefined
  const object = unwrap(node.object)
  const file = files.fileOf(node)
  if (
    (nameOf(object) ?? (object as t.Identifier).name) === 'exports' &&
    /^(module\.)?exports$/.test(file.textOf(object))
  )
    return assignedIn(file).get(`exports.${name}`)
  const sibling = object.type === 'ThisExpression' ? assignedBeside(files, node, name) : undefined
  const owner = sibling ? undefined : ownerOf(files, object)
  return sibling ?? (owner && memberNamed(files, owner, name)) ?? addedMethod(files, node)
}

/** What holds the members of a value, also if a function of the project makes it and always returns that. */
function ownerOf(files: LinkedFiles, expression: Node): Node | undefined {
  const node = definitionOf(files, expression)
  if (isOwner(node)) return node
  const made = unwrapAwait(node)
  const maker = made.type === 'CallExpression' ? definitionOf(files, calleeOf(made)) : undefined
  if (!isFunction(maker) || (maker.async && made === node)) return undefined
  const [only, ...others] = new Set(returnsOf(maker).map((value) => value && definitionOf(files, value)))
  const hasCode =
    isClass(only) || (only?.type === 'ObjectExpression' && membersOf(only).some(({ value }) => isFunction(value)))
  return hasCode && others.length === 0 ? only : undefined
}

/** What each `return` of a function gives, if anything. */
export function returnsOf({ body }: t.Function): (Node | undefined)[] {
  if (body.type !== 'BlockStatement') return [body]
  const returns = findAll(
    body,
    ({ type }) => type === 'ReturnStatement',
    (node) => !isFunction(node) && !node.type.endsWith('Expression'),
  )
  return returns.map((one) => (one as t.ReturnStatement).argument ?? undefined)
}

/** The function that a statement of a module, such as `controller.remove = () => {}`, adds to an object of its own. */
function addedMethod(files: LinkedFiles, node: Member): Node | undefined {
  const name = unwrap(node.object)
  const binding = files.bindingOf(importedNode(files, name) ?? name)
  if (binding?.block.type !== 'Program') return undefined
  const value = assignedIn(files.fileOf(binding.block)).get(`${binding.identifier.name}.${nameOf(node)}`)
  return isFunction(value) && files.ancestorsOf(value)[2] === binding.block ? value : undefined
}

/** `this.save` in a function that is assigned to `Store.prototype.load` or `exports.load`. */
function assignedBeside(files: LinkedFiles, node: Node, name: string): Node | undefined {
  const method = files.ancestorsOf(node).find((one) => isFunction(one) && one.type !== 'ArrowFunctionExpression')
  const holder = method && files.placeOf(method).parent
  if (holder?.type !== 'AssignmentExpression') return undefined
  return assignedIn(files.fileOf(node)).get(assignedName(files, holder).replace(/[^.]*$/, name))
}

export function memberNamed(files: LinkedFiles, owner: Node, name: string): Node | undefined {
  if (owner.type === 'Program') return exportOf(files, files.fileOf(owner), name)
  if (owner.type === 'TSEnumDeclaration')
    return owner.members.find(({ id }) => exportedName(id) === name)?.initializer ?? undefined
  if (owner.type === 'ObjectExpression') return propertyNamed(files, owner, name)
  for (const one of lineageOf(files, owner)) {
    const member = ownMembersOf(files, one).get(name)
    const field = member ? undefined : fieldsOf(files, one).get(name)
    if (member || field) return member ?? field!.map((source) => classNamed(files, source)).find(Boolean)
  }
  return undefined
}

function ownMembersOf(files: LinkedFiles, owner: t.Class | t.ObjectExpression): Map<string, Node> {
  return files
    .fileOf(owner)
    .memo(ownMembersOf, owner, () => new Map(membersOf(owner).map((one) => [one.name, one.value])))
}

function propertyNamed(files: LinkedFiles, owner: t.ObjectExpression, name: string, depth = 0): Node | undefined {
  const own = ownMembersOf(files, owner).get(name)
  if (own || depth > 5) return own
  for (const property of owner.properties.toReversed()) {
    const spread = property.type === 'SpreadElement' ? definitionOf(files, property.argument) : undefined
    const found =
      spread?.type === 'ObjectExpression'
        ? propertyNamed(files, spread, name, depth + 1)
        : spread?.type === 'Program' && memberNamed(files, spread, name)
    if (found) return found
  }
  return undefined
}

/** A class, and then those of the project that it extends. */
export function lineageOf(files: LinkedFiles, node: Node): t.Class[] {
  const lineage: t.Class[] = []
  for (
    let at: Node | undefined = node;
    isClass(at) && !lineage.includes(at);
    at = classNamed(files, at.superClass ?? undefined)
  )
    lineage.push(at)
  return lineage
}

/** The fields that get their value from outside or from the constructor, with what tells their class: a type, or the value. */
export function fieldsOf(files: LinkedFiles, owner: t.Class): Map<string, Node[]> {
  return files.fileOf(owner).memo(fieldsOf, owner, () => {
    const fields = new Map<string, Node[]>()
    const add = (name: string | undefined, source: Node | undefined) =>
      name && source && fields.set(name, [...(fields.get(name) ?? []), source])
    const maker = ownMembersOf(files, owner).get('constructor') as t.ClassMethod | undefined
    for (const statement of maker?.body?.body ?? []) {
      const set = statement.type === 'ExpressionStatement' ? statement.expression : undefined
      if (set?.type === 'AssignmentExpression' && isMember(set.left) && set.left.object.type === 'ThisExpression')
        add(nameOf(set.left), set.right)
    }
    for (const one of maker?.params ?? []) {
      const parameter = one.type === 'TSParameterProperty' ? one.parameter : undefined
      const name = parameter?.type === 'AssignmentPattern' ? parameter.left : parameter
      if (name?.type === 'Identifier')
        add(name.name, typeNameOf(files, name) ?? (parameter as t.AssignmentPattern).right)
    }
    for (const member of owner.body.body) add(nameOf(member), typeNameOf(files, member))
    return fields
  })
}
