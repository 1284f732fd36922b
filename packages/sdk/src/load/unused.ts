// Looks in the sources for the stubs that the runner saw no import of. The compiler drops an import whose last use a
// mutation removed, and an error for that would pass for a catch.
import fs from 'node:fs'
import { relativePath, type Resolver, type Stub } from '@redproof/base'
import { nearest } from '@redproof/analysis'
import { isCode, literalOf, type Node, openFile, type SourceFile } from '@redproof/syntax'
import { moduleIdOf } from './stubs.ts'

interface Import {
  /** Undefined if it is computed. */
  specifier: string | undefined
  isRequire: boolean
}

function importsOf(file: SourceFile): Import[] {
  const of = (node: Node, isRequire: boolean) => ({ specifier: literalOf(node)?.value?.toString(), isRequire })
  const declared = file.nodes('ImportDeclaration', 'ExportNamedDeclaration', 'ExportAllDeclaration').flatMap((node) => {
    const kind = node.type === 'ImportDeclaration' ? node.importKind : node.exportKind
    return node.source && kind !== 'type' ? [of(node.source, false)] : []
  })
  const called = file.nodes('CallExpression').flatMap(({ callee, arguments: [first] }) => {
    const isRequire = callee.type === 'Identifier' && callee.name === 'require'
    return first && (isRequire || callee.type === 'Import') ? [of(first, isRequire)] : []
  })
  return [...declared, ...called, ...file.nodes('TSExternalModuleReference').map((node) => of(node.expression, true))]
}

function readImports(file: string): Import[] {
  try {
    return isCode(file) ? importsOf(openFile(file, fs.readFileSync(file, 'utf8'))) : []
  } catch {
    // The runner reports a broken file better, if it ever gets there.
    return []
  }
}

/** The error message, unless each of `unseen` is imported after all. */
export async function whyUnused(
  unseen: Map<string, Stub>,
  stubs: Map<string, Stub>,
  resolver: Resolver,
  file: string,
  root: string,
): Promise<string | undefined> {
  const files = new Set([file])
  const specifiers = new Set<string>()
  const required = new Set<string>()
  let hasComputed = false
  for (const importer of files) {
    for (const { specifier, isRequire } of readImports(importer)) {
      const isFollowed = !isRequire || resolver.followsRequire
      if (specifier === undefined) {
        hasComputed ||= isFollowed
        continue
      }
      const id = await moduleIdOf(resolver, specifier, importer)
      if (!isFollowed) {
        required.add(id)
        continue
      }
      if (unseen.delete(id) && unseen.size === 0) return undefined
      if (stubs.has(id)) continue
      const next = (await resolver.resolve(specifier, importer))?.file
      specifiers.add(next && importer !== file && specifier.startsWith('.') ? relativePath(next, root) : specifier)
      if (next) files.add(next)
    }
  }

  const messages = []
  for (const [id, { specifier }] of unseen) {
    const start = `Nothing imports the stub '${specifier}'`
    if (required.has(id)) {
      messages.push(`${start}: it is loaded with \`require\`, which this runner leaves to Node. Use \`import\` there.`)
    } else if (!hasComputed || !(await resolver.resolve(specifier, file))) {
      const near = nearest(specifier, specifiers).join(', ') || 'none'
      messages.push(
        `${start}: not ${relativePath(file, root)}, nor the project's modules that it leads to. Their nearest imports: ${near}. ` +
          'Correct the key or remove the stub.',
      )
    }
  }
  return messages.join('\n') || undefined
}
