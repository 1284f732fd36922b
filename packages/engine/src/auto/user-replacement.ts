import { applySplices, isComponent, parseCode } from '@redproof/syntax'
import { messageOf, type Replacement, type Site, type Splice } from '@redproof/base'
import type * as t from '@babel/types'
import type { ShapedReplacement } from './edits.ts'
import { isParenthesized } from './precedence.ts'

/** Throws unless a user's operator returned something that can be spliced in. Finds out how its code binds. */
export function shapeUserReplacement(
  replacement: Replacement,
  { node, source }: Site,
  file: string,
): ShapedReplacement {
  const { text, name, range } = replacement
  if (typeof text !== 'string') throw new TypeError('a replacement is a string, or an object with a string as `text`')
  if (range) {
    const { start, end } = range
    const isValid =
      Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start <= end && end <= source.length
    if (!isValid) throw new RangeError(`the range ${start}-${end} is not in the file`)
    return { text, name, range }
  }
  const isExpression = /Expression$|Literal$|^Identifier$|^JSX(Element|Fragment)$/.test(node.type)
  return { text, name, shape: isExpression ? shapeOf(text, scriptName(file)) : undefined }
}

function shapeOf(text: string, file: string): ShapedReplacement['shape'] {
  try {
    const [wrapper] = parseCode(`async function* _() { 0, ${text}\n}`, file).program.body as [t.FunctionDeclaration]
    const { expression } = wrapper.body.body[0] as t.ExpressionStatement
    const [, first, second] = (expression as t.SequenceExpression).expressions
    if (second) return expression
    return isParenthesized(first!) ? undefined : first
  } catch {
    // It may need its surroundings, as `this.#x` does. Parentheses are right for any expression.
    return { type: 'SequenceExpression' }
  }
}

/** A user's operator promises nothing, so its mutants are parsed before they can count as caught. */
export function syntaxProblem(splice: Splice, site: Site, file: string): string | undefined {
  const errorIn = (code: string, name: string) => {
    try {
      return void parseCode(code, name)
    } catch (error) {
      return `The result does not parse: ${messageOf(error)}.`
    }
  }
  // Its top-level statement is enough to clear most, which keeps the cost of a large file linear.
  let top = site
  while (top.parent?.parent) top = top.parent
  const [start, end] = [top.node.start!, top.node.end!]
  const excerpt = site.source.slice(start, splice.start) + splice.text + site.source.slice(splice.end, end)
  if (start < splice.start && splice.end <= end && !errorIn(excerpt, scriptName(file))) return undefined
  return errorIn(applySplices(site.source, [splice]), file)
}

const scriptName = (file: string) => (isComponent(file) ? 'script.ts' : file)
