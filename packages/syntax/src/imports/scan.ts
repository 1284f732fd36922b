// Finds the imports of one file.
import type * as t from '@babel/types'
import { isComponent } from '../languages.ts'
import { calleeOf, childrenOf, isMember, isNamed, literalOf, nameOf, type Node, unwrap } from '../nodes.ts'
import { parseCode, scriptsOf } from '../parse.ts'

export interface Import {
  /** `mock` is a call such as `vi.mock` or `jest.requireActual`. `url` is `new URL('./x', import.meta.url)`. */
  kind: 'static' | 'dynamic' | 'require' | 'mock' | 'glob' | 'url'
  /** Undefined if it is computed, or if `require` is handed on to be called elsewhere. For `glob`, one pattern. */
  specifier: string | undefined
  /** The glob that a computed specifier fits: `./locales/*.js` for a template. */
  pattern?: string
  /** What a static import or re-export takes. `imported` may be `default` or `*`. A re-export has no `local`. */
  names: { imported: string; local?: string }[]
}

const mockMethod =
  /^(mock|doMock|setMock|unstable_mockModule|(import|require)(Actual|Mock)|(create|gen)MockFromModule)$/
const mention =
  /\b(?:import|require|getBuiltinModule)\b|\bfrom\s*['"/]|(?:\.mock|Mock|Actual|[mM]ock(?:From)?Module)\s*[(<]/g

/**
 * The imports that can run, in the order of the text: those of types are left out. Throws Babel's SyntaxError.
 * Most files have them all at the top, and then only the top is parsed, which is several times quicker.
 */
export function scanImports(text: string, file: string): Import[] {
  const last = [...text.matchAll(mention)].at(-1)?.index
  if (isComponent(file)) return [...importsIn(parseCode(text, file).program), ...importsInMarkup(text)]
  if (last === undefined) return []
  const nextStatement = text.slice(last).search(/\n[a-z@/]/)
  try {
    if (nextStatement >= 0) return importsIn(parseCode(text.slice(0, last + nextStatement), file).program)
  } catch {
    // The cut fell inside a statement.
  }
  return importsIn(parseCode(text, file).program)
}

/** Markup is not parsed, so an import in it can lead anywhere. */
function importsInMarkup(text: string): Import[] {
  const count = (code: string) => code.split(/\bimport\s*\(|<(?:script|template)\b[^<>]*\ssrc\s*=/).length
  return count(text) > count(scriptsOf(text).code) ? [{ kind: 'dynamic', specifier: undefined, names: [] }] : []
}

/** The same, of a tree that is already there. */
export function importsIn(program: t.Program): Import[] {
  const found: Import[] = []
  const stack: Node[] = [program]
  for (let node = stack.pop(); node; node = stack.pop()) {
    found.push(...importsAt(node))
    for (const child of partsOf(node).reverse()) stack.push(child)
  }
  return found
}

/** Leaves out each `require` that is not handed on, so that any other is one whose calls can't be followed. */
function partsOf(node: Node): Node[] {
  const isSettled = (part: Node) =>
    node.type === 'UnaryExpression' ||
    (node.type === 'VariableDeclarator' && part === node.id) ||
    ('callee' in node && part === node.callee) ||
    ('key' in node && part === node.key) ||
    (isMember(node) && !/^(call|apply|bind|context)$/.test(nameOf(node) ?? 'call'))
  return childrenOf(node).filter((part) => !isNamed(part, 'require') || !isSettled(part))
}

function importsAt(node: Node): Import[] {
  switch (node.type) {
    case 'ImportDeclaration':
      return node.importKind === 'type' || node.importKind === 'typeof' ? [] : [declared(node, node.source)]
    case 'ExportNamedDeclaration':
    case 'ExportAllDeclaration':
      return node.source && node.exportKind !== 'type' ? [declared(node, node.source)] : []
    case 'TSImportEqualsDeclaration':
      return node.moduleReference.type === 'TSExternalModuleReference' && node.importKind !== 'type'
        ? [called('require', node.moduleReference.expression)]
        : []
    case 'Identifier':
      return node.name === 'require' ? [called('require', node)] : []
    case 'NewExpression': {
      const [name, base] = node.arguments
      const isOwn = base && isMember(base) && base.object.type === 'MetaProperty'
      return isOwn && isNamed(node.callee, 'URL') ? [called('url', name!)] : []
    }
    case 'CallExpression':
    case 'OptionalCallExpression': {
      const kind = kindOfCall(calleeOf(node))
      const first = node.arguments[0] && unwrap(node.arguments[0])
      // `vi.mock(import('./x'))` is met again as an import.
      if (!kind || !first || (first.type === 'CallExpression' && first.callee.type === 'Import')) return []
      const all = kind === 'glob' && first.type === 'ArrayExpression' ? first.elements : [first]
      return all.flatMap((one) => (one ? [called(kind, one)] : []))
    }
    default:
      return []
  }
}

function kindOfCall(callee: Node): Import['kind'] | undefined {
  if (callee.type === 'Import') return 'dynamic'
  if (!isMember(callee)) return isNamed(callee, 'require') ? 'require' : undefined
  const method = nameOf(callee) ?? ''
  if (callee.object.type === 'MetaProperty' && method.startsWith('glob')) return 'glob'
  if (method === 'require' || method === 'getBuiltinModule') return 'require'
  return mockMethod.test(method) ? 'mock' : undefined
}

function called(kind: Import['kind'], argument: Node): Import {
  const value = literalOf(argument)?.value
  if (typeof value === 'string') return { kind, specifier: value, names: [] }
  const parts = argument.type === 'TemplateLiteral' ? argument.quasis.map((part) => part.value.cooked) : undefined
  return { kind, specifier: undefined, ...(parts && { pattern: parts.join('*') }), names: [] }
}

function declared(
  node: t.ImportDeclaration | t.ExportNamedDeclaration | t.ExportAllDeclaration,
  source: t.StringLiteral,
) {
  const textOf = (name: t.Identifier | t.StringLiteral) => (name.type === 'Identifier' ? name.name : name.value)
  const names = ('specifiers' in node ? node.specifiers : [undefined]).map((one) => {
    if (one?.type === 'ImportSpecifier') return { imported: textOf(one.imported), local: one.local.name }
    if (one?.type === 'ExportSpecifier') return { imported: textOf(one.local) }
    const imported = one?.type.includes('Default') ? 'default' : '*'
    return one && 'local' in one ? { imported, local: one.local.name } : { imported }
  })
  return { kind: 'static', specifier: source.value, names } satisfies Import
}
