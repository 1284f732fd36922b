// What imports and exports name, in ES modules and in CommonJS.
import type * as t from '@babel/types'
import { literalOf, membersOf, type Node, type SourceFile } from '@redproof/syntax'
import type { LinkedFiles } from './linked-files.ts'
import type { Module } from './project.ts'

/** A name that is taken from a module. With `*`, it is the module itself. */
export interface Imported {
  module: Module
  name: string
}

export const exportedName = (name: t.Identifier | t.StringLiteral) =>
  name.type === 'Identifier' ? name.name : name.value

/** What an imported or re-exported name, a `require` or an `import()` stands for. */
export function importedBy(files: LinkedFiles, node: Node): Imported | undefined {
  const from = (source: Node | null | undefined, name: string) => {
    const specifier = source && literalOf(source)?.value
    return typeof specifier === 'string'
      ? { module: files.project.moduleOf(specifier, files.fileOf(node)), name }
      : undefined
  }
  if (node.type === 'CallExpression') {
    const { callee } = node
    const loads =
      callee.type === 'Import' ||
      (callee.type === 'Identifier' && callee.name === 'require' && !files.bindingOf(callee))
    return loads ? from(node.arguments[0], '*') : undefined
  }
  if (node.type !== 'Identifier') return undefined
  const binding = files.bindingOf(node)
  if (binding && binding.kind !== 'module') return undefined
  const specifier = binding?.declaration ?? files.parentOf(node)
  if (!specifier?.type.endsWith('Specifier')) return undefined
  const { source } = files.parentOf(specifier) as t.ImportDeclaration
  if (specifier.type === 'ImportSpecifier') return from(source, exportedName(specifier.imported))
  if (specifier.type === 'ExportSpecifier') return from(source, exportedName(specifier.local))
  return from(source, specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*')
}

/** The code that such a node stands for, if it is in one of the project's files. */
export function importedNode(files: LinkedFiles, node: Node): Node | undefined {
  const imported = importedBy(files, node)
  if (!imported || !('file' in imported.module)) return undefined
  const { file } = imported.module
  if (imported.name === '*') return (node.type === 'CallExpression' && assignedIn(file).get('exports')) || file.program
  // A CommonJS module is its own default export.
  return exportOf(files, file, imported.name) ?? (imported.name === 'default' ? file.program : undefined)
}

interface Exports {
  named: Map<string, Node>
  /** The sources of `export * from`. */
  stars: string[]
}

function exportsIn(file: SourceFile): Exports {
  return file.memo(exportsIn, '', () => {
    const found: Exports = { named: new Map(), stars: [] }
    const { named } = found
    for (const [name, value] of assignedIn(file)) {
      if (/^exports\.[^.]+$/.test(name)) named.set(name.slice('exports.'.length), value)
      if (name !== 'exports') continue
      named.set('default', value)
      if (value.type === 'ObjectExpression') for (const member of membersOf(value)) named.set(member.name, member.value)
    }
    for (const statement of file.program.body) {
      if (statement.type === 'ExportAllDeclaration' && statement.exportKind !== 'type')
        found.stars.push(statement.source.value)
      if (statement.type === 'ExportDefaultDeclaration') named.set('default', statement.declaration)
      if (statement.type === 'TSExportAssignment') named.set('default', statement.expression)
      if (statement.type !== 'ExportNamedDeclaration') continue
      for (const one of statement.specifiers)
        named.set(exportedName(one.exported), 'local' in one ? one.local : one.exported)
    }
    for (const { identifier, references } of file.bindingsOf(file.program))
      if (references.at(-1)?.type === 'ExportNamedDeclaration') named.set(identifier.name, identifier)
    return found
  })
}

/** The name or the value that a file exports under a name. */
export function exportOf(files: LinkedFiles, file: SourceFile, name: string): Node | undefined {
  const own = exportsIn(file).named.get(name)
  return own || name === 'default'
    ? own
    : files.project.memo(exportOf, `${file.start} ${name}`, () => starExport(files, file, name, new Set([file])))
}

/** An index file may lead to thousands, so only those are parsed whose text has the name or leads further. */
function starExport(files: LinkedFiles, file: SourceFile, name: string, seen: Set<SourceFile>): Node | undefined {
  const { project } = files
  const { stars } = exportsIn(file)
  const byWord = project.memo(starExport, file, () => ({ read: 0, sources: new Map<string, string[]>() }))
  for (;;) {
    const source = [name, '*']
      .flatMap((word) => byWord.sources.get(word) ?? [])
      .find((one) => {
        const module = project.moduleOf(one, file)
        return 'file' in module && !seen.has(module.file)
      })
    if (source !== undefined) {
      const next = (project.moduleOf(source, file) as { file: SourceFile }).file
      const found = exportsIn(next).named.get(name) ?? starExport(files, next, name, seen.add(next))
      if (found) return found
    } else if (byWord.read < stars.length) {
      const specifier = stars[byWord.read++]!
      const text = project.textOfModule(specifier, file) ?? ''
      for (const word of new Set([
        ...(text.match(/[\p{ID_Continue}$]+/gu) ?? []),
        ...(/\bexport\s*\*/.test(text) ? ['*'] : []),
      ]))
        if (!byWord.sources.get(word)?.push(specifier)) byWord.sources.set(word, [specifier])
    } else return undefined
  }
}

/** All that a file exports, by name. */
export function exportsOf(files: LinkedFiles, file: SourceFile, seen = new Set<SourceFile>()): Map<string, Node> {
  const { named, stars } = exportsIn(file)
  seen.add(file)
  const passedOn = stars.flatMap((specifier) => {
    const module = files.project.moduleOf(specifier, file)
    return 'file' in module && !seen.has(module.file) ? [...exportsOf(files, module.file, seen)] : []
  })
  return new Map([...passedOn.filter(([name]) => name !== 'default'), ...named])
}

/** The name under which an assignment stores its value: `exports.save` for `module.exports.save = …`. */
export function assignedName(text: Pick<SourceFile, 'textOf'>, { left }: t.AssignmentExpression): string {
  return text.textOf(left).replace(/^module\.(?=exports)|\.prototype(?=\.)/g, '')
}

/** The last value that a file assigns to each such name. */
export function assignedIn(file: SourceFile): Map<string, Node> {
  return file.memo(
    assignedIn,
    '',
    () => new Map(file.nodes('AssignmentExpression').map((node) => [assignedName(file, node), node.right])),
  )
}

/** The packages of a file's `export * from`. */
export function packagesPassedOn({ project }: LinkedFiles, file: SourceFile): string[] {
  return exportsIn(file).stars.filter(
    (specifier) =>
      project.textOfModule(specifier, file) === undefined && 'package' in project.moduleOf(specifier, file),
  )
}
