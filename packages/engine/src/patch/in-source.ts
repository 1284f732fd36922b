// Vitest's in-source tests make one file both source and test. It is judged as two that share a path.
import type { IfStatement, Node } from '@babel/types'
import { applySplices, parseCode, rangeOf } from '@redproof/syntax'
import type { PatchFile } from './patch.ts'

export const isInSourceBlock = (node: Node, text: string): node is IfStatement =>
  node.type === 'IfStatement' && text.slice(node.test.start!, node.test.end!).includes('import.meta.vitest')

const testBlocksOf = (text: string, file: string) =>
  parseCode(text, file)
    .program.body.filter((node) => isInSourceBlock(node, text))
    .map(rangeOf)

function withTestsOf(donor: string, code: string, file: string): string {
  const tests = testBlocksOf(donor, file)
    .map(({ start, end }) => donor.slice(start, end))
    .join('\n')
  const splices = testBlocksOf(code, file).map((range, at) => ({ ...range, text: at === 0 ? tests : '' }))
  return splices.length > 0 ? applySplices(code, splices) : tests ? `${code}\n${tests}\n` : code
}

/** Putting one of the two back leaves the other as the patch has it. Undefined for a file that is only source. */
export function splitInSource(file: PatchFile): { source?: PatchFile; tests?: PatchFile } | undefined {
  const { before, after, path, oldPath } = file
  if (after === undefined) return undefined
  let oldSource: string, oldTests: string
  try {
    if ([before ?? '', after].every((text) => testBlocksOf(text, path).length === 0)) return undefined
    oldSource = withTestsOf(after, before ?? '', path)
    oldTests = withTestsOf(before ?? '', after, path)
  } catch {
    return undefined // The run reports a file that doesn't parse.
  }
  const revert = new Map(file.revert).set(oldPath, { text: oldSource })
  const source = before === undefined ? file : { ...file, before: oldSource, revert }
  const tests: PatchFile = {
    ...file,
    oldPath: path,
    status: 'modified',
    before: oldTests,
    revert: new Map([[path, { text: oldTests }]]),
  }
  return { ...((source.before !== after || path !== oldPath) && { source }), ...(oldTests !== after && { tests }) }
}
