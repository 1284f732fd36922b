import { readAside, relativePath } from '@redproof/base'
import { nearest } from '@redproof/analysis'
import { isCode, parseFile, type SourceFile } from '@redproof/syntax'

const mostListed = 40

function namesIn(file: SourceFile, imported: boolean): string[] {
  const bindings = file.bindingsOf(file.program).filter(({ kind }) => (kind === 'module') === imported)
  const enums = file.nodes('TSEnumDeclaration').filter((node) => file.parentOf(node) === file.program)
  return [...bindings.map(({ identifier }) => identifier.name), ...(imported ? [] : enums.map(({ id }) => id.name))]
}

export function declaredNames(text: string, file: string): string[] {
  return namesIn(parseFile(file, text), false)
}

export function whyNotExposed(name: string, file: string, root: string, compiled: string): string {
  const shown = relativePath(file, root)
  if (!isCode(file)) return `Can't expose \`${name}\`: ${shown} is not JavaScript or TypeScript.`
  const source = parseFile(file, readAside(file))
  const written = new Set(namesIn(source, false))
  const kept = new Set(declaredNames(compiled, 'compiled.js'))
  const there = [...written].filter((one) => kept.has(one) && one !== name)

  let why = `${shown} has no top-level \`${name}\``
  if (namesIn(source, true).includes(name)) why = `${shown} only imports it. Load the file that declares it`
  else if (written.has(name) && kept.has(name)) why = `${shown} returns before its last line`
  else if (written.has(name)) why = `the compiler renames or drops it, so it isn't there when ${shown} runs`
  const listed = there.length > mostListed ? [...nearest(name, there), '…'] : there.map((one) => `\`${one}\``)
  return `Can't expose \`${name}\`: ${why}. Its top-level names: ${listed.join(', ') || 'none'}.`
}
