// What the text of a file suggests of its role.
import { attempt } from '@redproof/base'
import { findAll, freeNames, isCall, isCode, isFunction, parseCode } from '@redproof/syntax'
import type { FileVersions } from './finding.ts'

/** Whether it calls what only a runner provides. Source may ask for that first. */
export function usesTestGlobals(text: string, file: string): boolean {
  const called = text.match(/(?<![\w$.])(expect|jest|vi|(before|after)(Each|All))(?=(\.\w+)?\()/g)
  if (!called || !isCode(file) || /typeof\s+(expect|jest|vi|before|after)|import\.meta\.vitest/.test(text)) return false
  const free = attempt(() => freeNames(parseCode(text, file).program))
  return called.some((name) => free?.has(name))
}

/** Whether it has no function, call or import, in the base. */
export function isPlainData({ file, before = '' }: FileVersions): boolean {
  if (!isCode(file)) return true
  const program = attempt(() => parseCode(before, file).program)
  return (
    program !== undefined &&
    findAll(program, (node) => isFunction(node) || isCall(node) || ('source' in node && node.source !== null))
      .length === 0
  )
}
