// Records what the function around an edit returns and throws, to say why a mutation survived.
import type { File, Function as FunctionNode } from '@babel/types'
import { isFunction, narrowSplice, spanOf } from '@redproof/syntax'
import type { FileChange } from '../mutation.ts'
import { excerptOf } from './excerpt.ts'
import { nodesAround, treeOf, walk } from './tree.ts'
import { applyWraps, around, at, runtimeIn } from './wraps.ts'

export interface Traced {
  file: string
  /** As in "`total`" or "the function on line 4". */
  label: string
  original: string
  mutated: string
}

/** Undefined unless the whole edit lies in one function that has a result. */
export function traceEnclosingFunction(change: FileChange): Traced | undefined {
  const { file, original } = change
  const tree = treeOf(original, file)
  const range = spanOf(change.splices.map((splice) => narrowSplice(original, splice)))
  const nodes = tree ? nodesAround(tree, range) : []
  const before = nodes.find(isFunction)
  if (!before || !hasResult(before)) return undefined
  const excerpt = excerptOf(change)
  const after = functionAt(treeOf(excerpt.mutated, file), before.start! - excerpt.start)
  if (!after || !hasResult(after)) return undefined
  const parent = nodes[nodes.indexOf(before) + 1]
  const named = [before, parent]
    .map((node) => Object(node).id ?? Object(node).key)
    .find((key) => key?.type === 'Identifier')
  const label = named ? `\`${named.name}\`` : `the function on line ${before.loc!.start.line}`
  const mutated = original.slice(0, excerpt.start) + traced(excerpt.mutated, file, after) + original.slice(excerpt.end)
  return { file, label, original: traced(original, file, before), mutated }
}

function hasResult(node: FunctionNode): boolean {
  return !node.generator && !('kind' in node && (node.kind === 'constructor' || node.kind === 'set'))
}

function functionAt(tree: File | undefined, start: number): FunctionNode | undefined {
  const nodes = tree ? nodesAround(tree, { start, end: start + 1 }) : []
  return nodes.filter(isFunction).find((node) => node.start === start)
}

function traced(text: string, file: string, { body }: FunctionNode): string {
  const open = `const __call = ${runtimeIn(text, file)}.call(); try {`
  const close = '} catch (__error) { __call.threw(__error); throw __error }'
  if (body.type !== 'BlockStatement') {
    const start = (body.extra?.parenStart as number | undefined) ?? body.start!
    const end = text
      .slice(start, body.start!)
      .split('(')
      .slice(1)
      .reduce((from) => text.indexOf(')', from) + 1, body.end!)
    return applyWraps(text, [around({ start, end }, `{ ${open} return __call.returned(`, `) ${close} }`)])
  }
  const wraps = [at(body.body[0]?.start ?? body.end! - 1, `;${open}`), at(body.end! - 1, close)]
  walk(body, (node) => {
    if (node.type === 'ReturnStatement' && node.argument) wraps.push(around(node.argument, ' __call.returned((', '))'))
    return !isFunction(node)
  })
  return applyWraps(text, wraps)
}
