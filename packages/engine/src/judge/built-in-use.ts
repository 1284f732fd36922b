// Whether a project's file takes from Node's built-in modules only what is known to keep no state of its own.
import { calleeOf, isCall, isClass, isMember, literalOf, nameOf, type Node, SourceFile } from '@redproof/syntax'

/** What these make or change belongs to the caller. A server or a socket that stays open ends the worker anyway. */
const statelessNames = new Set(
  `Agent Duplex EventEmitter IncomingMessage PassThrough Readable Server ServerResponse Socket Stream TextDecoder TextEncoder
  Transform Writable call callbackify connect createServer finished format from get inherits inspect on
  once parseArgs pipeline promisify request stripVTControlCharacters styleText types`.split(/\s+/),
)
/** Node's predicates, such as `isIPv6`, only look at their arguments. */
const isStatelessName = (name = '') => statelessNames.has(name) || /^is[A-Z]/.test(name)

const isChecked = (specifier: string) => /^(node:)?(events|https?|net|process|stream|util)(\/|$)/.test(specifier)

/** How many imports of those modules are used in no other way. Throws Babel's SyntaxError. */
export function countPlainImports(text: string, file: string): number {
  const source = new SourceFile(file, text)

  /** A value that is handed on could be used for anything. */
  function isPlainUse(node: Node): boolean {
    const { outer, parent } = source.placeOf(node)
    if (isMember(parent)) return parent.object === outer && isStateless(parent) && isPlainUse(parent)
    if (isCall(parent)) return calleeOf(parent) === node
    if (parent?.type === 'VariableDeclarator') return isPlainName(parent.id)
    return isClass(parent) || (parent?.type === 'BinaryExpression' && parent.operator === 'instanceof')
  }

  function isPlainName(name: Node): boolean {
    if (name.type === 'ObjectPattern')
      return name.properties.every((one) => one.type === 'ObjectProperty' && isStateless(one) && isPlainName(one.value))
    return source.bindingOf(name)?.references.every(isPlainUse) ?? false
  }

  const isStateless = (node: Node) => isStatelessName(nameOf(node))
  // The uses of `process` are judged by that name, as those of the global are.
  const isProcess = (name: Node | undefined) => name?.type === 'Identifier' && name.name === 'process'
  const imports = source.nodes('ImportDeclaration').filter(
    ({ source: { value }, specifiers, importKind }) =>
      isChecked(value) &&
      importKind !== 'type' &&
      specifiers.every((one) => {
        if (one.type !== 'ImportSpecifier') return isProcess(one.local) || isPlainName(one.local)
        return isType(one) || (isStatelessName(Object(one.imported).name) && isPlainName(one.local))
      }),
  )
  const requires = source.nodes('CallExpression').filter((call) => {
    const specifier = call.arguments[0] && literalOf(call.arguments[0])?.value
    if (Object(call.callee).name !== 'require' || typeof specifier !== 'string' || !isChecked(specifier)) return false
    return isProcess(Object(source.parentOf(call)).id) || isPlainUse(call)
  })
  return imports.length + requires.length
}

const isType = (specifier: Node) => specifier.type === 'ImportSpecifier' && specifier.importKind === 'type'
