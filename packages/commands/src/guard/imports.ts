// Gives a test file the names that its new guards use.
import type { Node, Program } from '@babel/types'
import type { Splice } from '@redproof/base'
import { chainOf, isInSourceBlock } from '@redproof/engine/stock'
import { insertAt, literalOf, rangeOf } from '@redproof/syntax'
import { quoted, type Style } from './code.ts'
import { endOfLine, isImport } from './places.ts'

function moduleOf(node: Node): string | undefined {
  if (node.type === 'ImportDeclaration') return node.source.value
  const [link] =
    node.type === 'VariableDeclaration' && node.declarations[0]!.init ? chainOf(node.declarations[0]!.init) : []
  return link?.args?.[0] && /^(require|)$/.test(link.name) ? String(literalOf(link.args[0])?.value) : undefined
}

/** What stands between the braces of an import of values. */
function namedIn(node: Node): Node[] {
  if (node.type === 'ImportDeclaration')
    return node.importKind === 'type' ? [] : node.specifiers.filter(({ type }) => type === 'ImportSpecifier')
  const id = node.type === 'VariableDeclaration' ? node.declarations[0]!.id : undefined
  return id?.type === 'ObjectPattern' ? id.properties : []
}

const byName = (a: string, b: string) => a.localeCompare(b, 'en')

export function importLine(names: string[], module: string, form: 'import' | 'require' | 'await import', style: Style) {
  const { padding, lineBreak, indent } = style
  const from = quoted(module, style.quote)
  const around = (list: string) =>
    (form === 'import' ? `import {${list}} from ${from}` : `const {${list}} = ${form}(${from})`) + style.semicolon
  const sorted = names.toSorted(byName)
  const line = around(padding + sorted.join(', ') + padding)
  if (line.length <= style.width) return line
  return around(sorted.map((name) => lineBreak + indent + name).join(',') + style.trailingComma + lineBreak)
}

export function usesRequire({ body }: Program, file: string): boolean {
  if (body.some(({ type }) => /^(Import|Export)/.test(type))) return false
  return body.some(isImport) || /\.c?jsx?$/.test(file)
}

export function addImport(
  names: string[],
  program: Program,
  text: string,
  style: Style,
  isCommonJs: boolean,
): Splice[] {
  const { lineBreak } = style
  // The build drops this block, and must drop the import with it.
  const block = program.body.find((node) => isInSourceBlock(node, text))?.consequent
  const statements = block?.type === 'BlockStatement' ? block.body : program.body
  const own = statements.filter((node) => moduleOf(node) === 'redproof').flatMap(namedIn)
  const textOf = (node: Node) => text.slice(node.start!, node.end!)
  const wanted = [...new Set(names)].filter((name) => !own.some((node) => textOf(node) === name)).toSorted(byName)
  if (wanted.length === 0) return []
  if (own[0]) {
    const space = /\r?\n[ \t]*$/.exec(text.slice(0, own[0].start!))?.[0] ?? ' '
    return wanted.map((name) => {
      const next = own.find((node) => byName(textOf(node), name) > 0)
      return next ? insertAt(next.start!, `${name},${space}`) : insertAt(own.at(-1)!.end!, `,${space}${name}`)
    })
  }
  const line = importLine(wanted, 'redproof', block ? 'await import' : isCommonJs ? 'require' : 'import', style)
  if (block) return [insertAt(endOfLine(text, block.start! + 1), lineBreak + style.indent + line)]

  const leading = statements.slice(
    0,
    statements.findIndex((node) => !isImport(node)),
  )
  const packages = leading.filter((node) => /^(@\w|\w)/.test(moduleOf(node) ?? ''))
  const next =
    packages.find((node) => byName(moduleOf(node)!, 'redproof') > 0) ?? (packages[0] ? undefined : leading[0])
  if (next) return [insertAt(next.start!, line + lineBreak)]
  const previous = packages.at(-1) ?? program.directives.at(-1)
  if (previous) return [insertAt(endOfLine(text, previous.end!), lineBreak + line)]
  // After the comments at the top, since a docblock must stay first.
  return [insertAt(rangeOf(statements[0]!).start, line + lineBreak + lineBreak)]
}
