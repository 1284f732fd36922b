// A source file as the declarations that it is made of.
import { type File, getBindingIdentifiers, isFunction, isTypeScript, type Node, VISITOR_KEYS } from '@babel/types'
import { keyOf, print } from '../assertions/print.ts'

/** A top-level declaration or a method, which a patch can add or remove without changing what was there. */
export interface Unit {
  name: string
  node: Node
}

export interface Module {
  units: Unit[]
  /** Imports and lists of exports: they have no behaviour of their own. */
  wiring: Node[]
  /** For each imported name, a statement that would import it. */
  imports: Map<string, string>
  exports: Set<string>
  /** What each imported name, and each export of a list, stands for. */
  links: Map<string, string>
}

const exportTarget = /^(?:module\.)?exports(?:\.([\w$]+))?$/
const isName = (node: Node | null | undefined) => node?.type === 'Identifier'

export function readModule({ program }: File, text: string): Module {
  const module: Module = { units: [], wiring: [], imports: new Map(), exports: new Set(), links: new Map() }
  for (const node of program.body) {
    const declaration = ('declaration' in node ? node.declaration : node) as Node | null
    const names = Object.keys(declaration ? getBindingIdentifiers(declaration, false, true) : {})
    const required =
      declaration?.type === 'VariableDeclaration' && /^require\(.*?\)/.exec(print(declaration.declarations[0]!.init))
    if (node.type === 'ImportDeclaration') {
      module.wiring.push(...(node.specifiers.length > 0 ? [node] : []))
      for (const part of node.importKind === 'type' ? [] : node.specifiers) {
        const written = text.slice(part.start!, part.end!)
        const clause = part.type === 'ImportSpecifier' ? `{ ${written} }` : written
        const statement = `import ${clause} from ${JSON.stringify(node.source.value)};`
        module.imports.set(part.local.name, statement)
        module.links.set(
          part.local.name,
          `${node.source.value} ${'imported' in part ? print(part.imported) : part.type}`,
        )
      }
    } else if (required) {
      module.wiring.push(node)
      const statement = text.slice(node.start!, node.end!)
      for (const name of names) {
        module.imports.set(name, statement)
        module.links.set(name, required[0])
      }
    } else if (node.type === 'ExportAllDeclaration' || (node.type === 'ExportNamedDeclaration' && !declaration)) {
      module.wiring.push(node)
      for (const part of 'specifiers' in node && node.exportKind !== 'type' ? node.specifiers : []) {
        const name = keyOf(part.exported, false)
        module.exports.add(name)
        module.links.set(`export ${name}`, `${node.source?.value} ${'local' in part ? print(part.local) : ''}`)
      }
    } else if (node.type === 'ExpressionStatement') readAssignment(node, node.expression, module)
    else if (declaration) {
      const isDefault = node.type === 'ExportDefaultDeclaration'
      if (declaration.type === 'TSEnumDeclaration') names.push(declaration.id.name)
      if (node.type.startsWith('Export')) for (const name of isDefault ? ['default'] : names) module.exports.add(name)
      const name = isDefault ? 'default' : declaration.type.endsWith('Declaration') ? names.join(', ') : ''
      if (name) module.units.push({ name, node }, ...methodsOf(name, declaration))
    }
  }
  return module
}

/** CommonJS exports, and methods that are put on a prototype. */
function readAssignment(node: Node, expression: Node, module: Module): void {
  if (expression.type !== 'AssignmentExpression') return
  const [target, { right }] = [print(expression.left), expression]
  const exported = exportTarget.exec(target)
  const properties = exported && !exported[1] && right.type === 'ObjectExpression' ? right.properties : undefined
  for (const part of properties ?? []) if ('key' in part) module.exports.add(keyOf(part.key, part.computed))
  if (exported && !properties) module.exports.add(exported[1] ?? 'default')
  const isList = properties?.every((part) => part.type === 'ObjectProperty' && isName(part.value))
  for (const part of isList ? properties! : []) {
    if (part.type === 'ObjectProperty') module.links.set(`export ${keyOf(part.key, part.computed)}`, print(part.value))
  }
  if (exported && isName(right)) module.links.set(`export ${exported[1] ?? 'default'}`, print(right))
  if (exported && (isList || isName(right))) module.wiring.push(node)
  else if (exported || isFunction(right)) {
    const name = exported?.[1] ?? target
    module.units.push({ name, node }, ...methodsOf(name, right))
  }
}

function methodsOf(owner: string, declaration: Node): Unit[] {
  const node = declaration.type === 'VariableDeclaration' ? declaration.declarations[0]!.init : declaration
  const isClass = node?.type === 'ClassDeclaration' || node?.type === 'ClassExpression'
  const members: Node[] = isClass ? node.body.body : node?.type === 'ObjectExpression' ? node.properties : []
  return members.flatMap((member) => {
    const isMethod = isFunction(member) || ('value' in member && isFunction(member.value as Node))
    if (!isMethod || !('key' in member) || ('kind' in member && member.kind === 'constructor')) return []
    return { name: `${owner}.${keyOf(member.key, false)}`, node: member }
  })
}

const scalars = [
  'name',
  'value',
  'operator',
  'kind',
  'async',
  'generator',
  'computed',
  'static',
  'prefix',
  'delegate',
  'pattern',
  'flags',
]
const runsCode = /^TS(Enum|Module|ParameterProperty|ExportAssignment|ImportEquals)/

/** The same for code that differs only in layout, comments, types, braces, or in what it exports. */
export function behaviourOf(node: Node | null | undefined): string {
  if (!node) return '_'
  const fields = node as unknown as Record<string, unknown>
  if (fields.declare || fields.importKind === 'type' || node.type === 'EmptyStatement') return ''
  if (node.type === 'ExportNamedDeclaration') return node.declaration ? behaviourOf(node.declaration) : ''
  if (isTypeScript(node) || /^TypeCast|TypeAnnotation$/.test(node.type)) {
    if (node.type.endsWith('Expression') || node.type === 'TSTypeAssertion')
      return behaviourOf(fields.expression as Node)
    if (!runsCode.test(node.type)) return ''
  }
  if (node.type === 'BlockStatement' && node.body.length === 1 && node.directives.length === 0)
    return behaviourOf(node.body[0])
  if (node.type === 'JSXText') return node.value.replaceAll(/\s*\n\s*/g, ' ').trim()
  if (node.type === 'TemplateElement') return JSON.stringify(node.value.cooked)
  const children = VISITOR_KEYS[node.type]!.map((key) => {
    const child = fields[key] as Node | Node[] | undefined
    if (Array.isArray(child)) return child.map(behaviourOf).filter(Boolean).join(',')
    return child ? behaviourOf(child) : ''
  })
  const own = scalars.map((key) => (typeof fields[key] === 'object' ? undefined : JSON.stringify(fields[key])))
  // `a?` is a type, and `a?.b` is not.
  const optional = node.type.startsWith('Optional') ? fields.optional : ''
  return `${node.type}${own.join('')}${optional}(${children.join(';')})`.replace(
    'VariableDeclaration"let"',
    'VariableDeclaration"const"',
  )
}
