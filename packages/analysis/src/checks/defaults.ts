// A default import has whatever name its importer likes, so that name alone doesn't say which function it is.
import path from 'node:path'
import type { Node } from '@redproof/syntax'
import { initialValueOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { exportOf, importedBy } from '../project/modules.ts'
import type { Violation } from '../rules/violation.ts'

/** `auth.middleware`, `authMiddleware` and `auth` are one name. */
const stemOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/(?<=.)(middleware|guard|handler|helper)$/, '')

/** Fails unless the pattern has the name that the function is declared with, or that of its file. */
export function otherDefault(files: LinkedFiles, name: Node, words: ReadonlySet<string>): Violation | undefined {
  const imported = importedBy(files, initialValueOf(files.bindingOf(name)) ?? name) ?? importedBy(files, name)
  if (!imported || !('file' in imported.module) || !/^(\*|default)$/.test(imported.name)) return undefined
  const { file } = imported.module
  const exported = exportOf(files, file, 'default')
  if (!exported) return undefined
  const declared = 'id' in exported ? exported.id : exported
  const { dir, name: base } = path.parse(file.path)
  const fileName = (base === 'index' ? path.basename(dir) : base).replace(/\W+(\w)/g, (_, first: string) =>
    first.toUpperCase(),
  )
  const own = declared?.type === 'Identifier' && declared.name !== 'default' ? declared.name : fileName
  const stems = new Set([...words].map(stemOf))
  if (stems.has(stemOf(own)) || stems.has(stemOf(fileName))) return undefined
  const local = files.textOf(name)
  return {
    code: 'renamed',
    problem: `\`${local}\` is only this file's name for \`${own}\`, the default export of ${files.project.labelOf(exported)}.`,
    at: name,
    hint: `If that is the right one, write \`anyOf('${local}', '${own}')\` as the pattern.`,
  }
}
