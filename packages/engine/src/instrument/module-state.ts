import type { Node, Program } from '@babel/types'
import { isFunction } from '@redproof/syntax'
import { treeOf, walk } from './tree.ts'

const changingMethod = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/
/** What these make holds no state, or none that the file doesn't visibly change. */
const plainClass = /^((Weak)?(Map|Set)|RegExp|URL|Date|Text(En|De)coder|\w*Error)$/

const known = new WeakMap<Program, boolean>()

/** Whether a file may keep something from one test to the next: a top-level instance, or a value that its code changes. */
export function holdsModuleState(text: string, file: string): boolean {
  const program = treeOf(text, file)?.program
  if (program && !known.has(program)) known.set(program, keepsState(program))
  return program !== undefined && known.get(program)!
}

function keepsState(program: Program): boolean {
  const topLevel = new Set<string>()
  let holdsState = false
  for (const statement of program.body) {
    const node = ('declaration' in statement && statement.declaration) || statement
    holdsState ||= isInstance(node)
    if (node.type === 'ClassDeclaration' && node.id) topLevel.add(node.id.name)
    for (const { id, init } of node.type === 'VariableDeclaration' ? node.declarations : []) {
      // Inside a function that is called at once, the same name is most often that function's own.
      const isCalledAtOnce = init?.type === 'CallExpression' && isFunction(init.callee)
      if (id.type === 'Identifier' && !isCalledAtOnce) topLevel.add(id.name)
      holdsState ||= isInstance(init)
    }
  }
  walk(program, (node) => void (holdsState ||= topLevel.has(rootName(changedBy(node)))))
  return holdsState
}

function isInstance(node: Node | null | undefined): boolean {
  return node?.type === 'NewExpression' && !plainClass.test(rootName(node.callee))
}

function changedBy(node: Node): Node | undefined {
  if (node.type === 'AssignmentExpression') return node.left
  if (node.type === 'UpdateExpression' || (node.type === 'UnaryExpression' && node.operator === 'delete'))
    return node.argument
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  const { object, property } = node.callee
  if (property.type !== 'Identifier') return undefined
  return property.name === 'assign' ? node.arguments[0] : changingMethod.test(property.name) ? object : undefined
}

function rootName(node: Node | undefined): string {
  if (node?.type === 'MemberExpression') return rootName(node.object)
  return node?.type === 'Identifier' ? node.name : ''
}
