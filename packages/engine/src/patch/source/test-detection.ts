// Source that can tell whether it is under test.
import type { NodePath } from '@babel/traverse'
import type { CallExpression } from '@babel/types'
import { keyOf, literalOf, literalsOf, print } from '../assertions/print.ts'
import { isInSourceBlock } from '../in-source.ts'

const runnerName = /(?<![a-z])(vitest|jest)(?![a-z])/i
/** What Vitest, Jest and npm set for a run. */
const runnerVariable = /^(NODE_ENV|TEST|MODE|npm_lifecycle_\w+)$/
const runnerGlobal = /^(vi|expect|it|test|describe|(before|after)(Each|All))$/
const isEnvironment = (printed: string) => /(^|\.)env$/.test(printed)
const isGlobalObject = (printed: string) => /^(globalThis|global|window|self)$/.test(printed)

/** Looks for the name of a test or a runner in the stack or the command line. */
function searchesCaller({ callee, arguments: args }: CallExpression, scope: NodePath['scope']): boolean {
  if (callee.type !== 'MemberExpression' || !/^(includes|test|match|endsWith|some)$/.test(print(callee.property)))
    return false
  const code = [callee.object, ...args].map((part) => print(part, scope)).join(' ')
  return (
    /\)\.stack\b|process\.(argv|execArgv|title)\b/.test(code) &&
    literalsOf(code).some((text) => /test|spec|jest/i.test(text))
  )
}

/** The object and the key of `a.b`, `'b' in a` and `const { b } = a`. */
function lookUpAt({ node, parentPath, scope }: NodePath): [object: string, key: string] | undefined {
  if (node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression') {
    const key = node.computed ? print(node.property, scope).replaceAll('"', '') : keyOf(node.property, false)
    return [print(node.object, scope), key]
  }
  if (node.type === 'BinaryExpression' && node.operator === 'in')
    return [print(node.right, scope), String(literalOf(node.left))]
  const declarator = parentPath?.parent
  if (node.type === 'ObjectProperty' && declarator?.type === 'VariableDeclarator' && parentPath!.key === 'id')
    return [print(declarator.init, scope), keyOf(node.key, node.computed)]
  return undefined
}

/**
 * The name that this code asks about, if a run of the tests has it and a user's run doesn't. `isSetByTests` knows the
 * variables of the project's own config and set-up.
 */
export function testSignAt(path: NodePath, text: string, isSetByTests: (name: string) => boolean): string | undefined {
  const { node, scope } = path
  if (node.type === 'CallExpression' && searchesCaller(node, scope)) return 'who calls it'
  const [object = '', key = ''] = lookUpAt(path) ?? []
  const name = node.type === 'Identifier' && path.parentPath!.isUnaryExpression({ operator: 'typeof' }) && node.name
  const isOurs = (word: string) => runnerName.test(word.replaceAll('_', ' '))
  const sign =
    (name && !scope.getBinding(name) && (isOurs(name) || runnerGlobal.test(name)) && name) ||
    (isEnvironment(object) && (isOurs(key) || runnerVariable.test(key) || isSetByTests(key)) && key) ||
    (isGlobalObject(object) && (isOurs(key) || runnerGlobal.test(key) || isSetByTests(key)) && key) ||
    (object.startsWith('#MetaProperty') && isOurs(key) && `import.meta.${key}`)
  const isWritten = path.key === 'left' && path.parentPath!.isAssignmentExpression()
  return sign &&
    !isWritten &&
    !path.findParent((outer) => isInSourceBlock(outer.node, text) && outer.parentPath!.isProgram())
    ? sign
    : undefined
}
