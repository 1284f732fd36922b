import type { Site, Splice } from '@redproof/base'
import type { ShapedReplacement } from './edits.ts'
import { isParenthesized, needsParentheses } from './precedence.ts'
import { gapBetween, skipBlanks } from './tokens.ts'

/** What would be read as a block or a declaration at the start of a statement. */
const notAnExpressionStart = /^(?:\{|function\b|class\b|async\s+function\b|let\s*\[)/
/** What carries on the line before, if that has no semicolon. */
const continuation = /^(?:[([`+\-/*]|<(?!\/))/
const endsWithSemicolon = /Statement$|Declaration$|^Class\w*Property$/

/** The splice that puts a replacement in its node's place, such that the code around it is read as before. */
export function fit({ text, shape, range }: ShapedReplacement, site: Site): Splice {
  const { node, parent, key, source } = site
  const { start, end } = range ?? { start: node.start!, end: node.end! }
  if (!range && parent && !isParenthesized(node)) {
    const opened = openedBy(site)
    const isMisread = opened && notAnExpressionStart.test(text)
    if (isMisread || (shape && needsParentheses(shape, parent.node, key))) text = `(${text})`
    if (continuation.test(text) && followsOpenStatement(opened ?? site)) text = `;${text}`
    if (endsOpenStatement(site) && isContinued(source, end)) text += ';'
  }
  const before = gapBetween(source[start - 1], text[0] ?? source[end])
  return { start, end, text: before + text + gapBetween(text.at(-1), source[end]) }
}

/** The statement, arrow function or default export whose expression begins with this node. */
function openedBy(site: Site): Site | undefined {
  for (let at = site; at.parent && !isParenthesized(at.node); at = at.parent) {
    const { type, start } = at.parent.node
    if (at.node.type.endsWith('Statement')) return undefined
    if (type === 'ExpressionStatement' || type === 'ExportDefaultDeclaration') return at.parent
    if (type === 'ArrowFunctionExpression') return at.key === 'body' ? at.parent : undefined
    if (start !== site.node.start) return undefined
  }
  return undefined
}

function followsOpenStatement({ node, parent, key, index, source }: Site): boolean {
  if (!node.type.endsWith('Statement') || !parent || index === undefined) return false
  const holder = parent.node as unknown as Record<string, { end: number }[] | undefined>
  const previous = index > 0 ? holder[key]![index - 1] : holder.directives?.at(-1)
  return previous !== undefined && source[previous.end - 1] !== ';'
}

/** Whether a statement ends with this expression only because the next line could not continue it. */
function endsOpenStatement(site: Site): boolean {
  if (site.node.type === 'BlockStatement' || site.node.type === 'SwitchCase') return false
  if (endsWithSemicolon.test(site.node.type)) return false
  for (let at = site.parent; at && at.node.end === site.node.end; at = at.parent) {
    if (endsWithSemicolon.test(at.node.type)) return true
  }
  return false
}

function isContinued(source: string, from: number): boolean {
  const next = skipBlanks(source, from)
  return continuation.test(source.slice(next, next + 2))
}
