// The imports that a loaded file leads to, as its sources write them. The compiler adds some and drops others.
import { attempt, readAside, relativePath, type Resolved, type Resolver } from '@redproof/base'
import {
  argumentsOf,
  type Import,
  importsIn,
  isCode,
  isMember,
  literalOf,
  nameOf,
  type Node,
  openFile,
  type SourceFile,
} from '@redproof/syntax'
import { knownIdOf, missingIdOf } from './ids.ts'

export interface WrittenImport {
  importer: string
  kind: Import['kind']
  /** Undefined if it is computed. */
  specifier: string | undefined
  /** The exports that the importer uses or passes on. `*` is `export *`. */
  names: string[]
  /** Those of `names` that are read at once, as by `const { db } = require('./db')`. */
  destructured: string[]
  /** All that it takes are types, so the compiler drops it. */
  isTypeOnly: boolean
}

export interface FoundImport extends WrittenImport {
  specifier: string
  id: string
  /** Undefined if there is no such module. */
  resolved: Resolved | undefined
  /** For an `export *` that is not followed: all that the module exports. */
  passedOn: string[]
}

export function parsed(file: string): SourceFile | undefined {
  // The runner reports a broken file better, if it ever gets there.
  return isCode(file) ? attempt(() => openFile(file, readAside(file))) : undefined
}

export function importsOf(importer: string): WrittenImport[] {
  const file = parsed(importer)
  if (!file) return []
  return file.memo(importsOf, '', () =>
    importsIn(file.program).flatMap(({ kind, specifier, names }) => {
      if (kind !== 'static' && kind !== 'dynamic' && kind !== 'require') return []
      if (kind !== 'static') return { importer, kind, specifier, ...namesCalledFor(file, specifier), isTypeOnly: false }
      const used = names.filter(({ local }) => local === undefined || isUsed(file, local))
      const taken = used.flatMap(({ imported, local }) =>
        imported === '*' && local ? membersOf(file, local) : imported,
      )
      return {
        importer,
        kind,
        specifier,
        names: taken,
        destructured: [],
        isTypeOnly: names.length > 0 && used.length === 0,
      }
    }),
  )
}

/** Types are not linked to their variables. Decorators may make a value of one, and a component's markup may use it. */
function isUsed(file: SourceFile, local: string): boolean {
  if (!/\.[cm]?tsx?$/i.test(file.path) || file.lookUp(local, file.program)?.references.length) return true
  return file.nodes('JSXIdentifier').some(({ name }) => name === local)
}

function membersOf(file: SourceFile, local: string, at: Node = file.program): string[] {
  return (file.lookUp(local, at)?.references ?? []).flatMap((use) => namesTakenFrom(file, use))
}

function namesTakenFrom(file: SourceFile, node: Node): string[] {
  const { outer, parent } = file.placeOf(node)
  if (parent?.type === 'AwaitExpression') return namesTakenFrom(file, parent)
  if (isMember(parent) && parent.object === outer) return [nameOf(parent) ?? []].flat()
  if (parent?.type !== 'VariableDeclarator') return []
  if (parent.id.type === 'ObjectPattern') return parent.id.properties.flatMap((property) => nameOf(property) ?? [])
  return parent.id.type === 'Identifier' && node.type !== 'Identifier' ? membersOf(file, parent.id.name, parent) : []
}

function namesCalledFor(file: SourceFile, specifier: string | undefined) {
  const calls = file.calls.filter((call) =>
    argumentsOf(call).some((one) => specifier && literalOf(one)?.value === specifier),
  )
  const namesOf = (some: Node[]) => some.flatMap((call) => namesTakenFrom(file, call)).filter((name) => name !== 'then')
  // `const x = require('./x').y` reads at once too.
  const isReadAtOnce = (call: Node) => {
    const { parent } = file.placeOf(call)
    return parent?.type === 'VariableDeclarator' ? parent.id.type === 'ObjectPattern' : isMember(parent)
  }
  return { names: namesOf(calls), destructured: namesOf(calls.filter(isReadAtOnce)) }
}

/** `export *` passes on only the names that a module is seen to have. */
async function exportsOf(module: Resolved | undefined, resolver: Resolver): Promise<string[]> {
  const all = []
  const paths = new Set(module?.file ? [module.file] : [])
  for (const path of paths) {
    const file = parsed(path)
    const declared = file
      ?.bindingsOf(file.program)
      .filter(({ references }) => references.some(({ type }) => type === 'ExportNamedDeclaration'))
    const listed = file?.nodes('ExportSpecifier', 'ExportNamespaceSpecifier').map(({ exported }) => exported)
    all.push(
      ...(declared ?? []).map(({ identifier }) => identifier.name),
      ...(listed ?? []).map((name) => ('name' in name ? name.name : name.value)),
    )
    for (const { specifier } of importsOf(path).filter(({ names }) => names.includes('*'))) {
      const next = (await resolver.resolve(specifier!, path))?.file
      if (next) paths.add(next)
    }
  }
  return all
}

/** Aliases such as `@/lib`, `~/lib` and `#lib` are not. */
export const isPackageName = (specifier: string) => /^(@[\w.-]+\/)?\w[\w.-]*$/.test(specifier)

export interface ImportTree {
  imports: FoundImport[]
  hasComputed: boolean
}

/** The imports of a file, and of the project's modules that it leads to through those that are `followed`. */
export async function walkImports(
  resolver: Resolver,
  entry: string,
  followed: (id: string) => boolean,
): Promise<ImportTree> {
  const tree: ImportTree = { imports: [], hasComputed: false }
  const files = new Set([entry])
  for (const importer of files) {
    const found = importsOf(importer).map(async (written) => {
      const { specifier } = written
      if (specifier === undefined) return []
      const builtIn = knownIdOf(specifier)
      const resolved = builtIn ? { id: builtIn } : await resolver.resolve(specifier, importer)
      const id = resolved?.id ?? missingIdOf(specifier, importer)
      const passedOn = written.names.includes('*') && !followed(id) ? await exportsOf(resolved, resolver) : []
      return [{ ...written, specifier, resolved, id, passedOn }]
    })
    const imports: FoundImport[] = (await Promise.all(found)).flat()
    tree.hasComputed ||= imports.length < found.length
    tree.imports.push(...imports)
    for (const { id, resolved } of imports) if (resolved?.file && followed(id)) files.add(resolved.file)
  }
  return tree
}

/** How `stubs` or `real` would name an import. */
export function keyOf({ specifier, importer, resolved, id }: FoundImport, entry: string, root: string): string {
  return importer !== entry && specifier.startsWith('.') ? relativePath(resolved?.file ?? id, root) : specifier
}
