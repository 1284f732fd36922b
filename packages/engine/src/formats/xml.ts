import { XMLValidator } from 'fast-xml-parser'
import type { DataNode } from './node.ts'

/** XML gets only the operators for text, so this just checks it. */
export function read(text: string): DataNode[] {
  const result = XMLValidator.validate(text)
  if (result !== true) throw new SyntaxError(result.err.msg)
  return []
}
