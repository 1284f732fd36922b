import { narrowSplice } from '@redproof/syntax'
import { countUpTo, groupBy, indexLines, RedproofError, type Splice } from '@redproof/base'
import type { Comment } from '@babel/types'
import { skipBlanks } from './tokens.ts'

const ours = /^[\s*]*redproof-ignore(-[a-z][\w-]*)?([^]*?)(?:(?::|--)([^]*))?$/i
const strykers = /^\s*Stryker (disable|restore)( next-line)? ([a-zA-Z, ]+)(?::(.*))?/

interface Rule {
  /** It holds from this offset on. */
  from: number
  /** If it holds for one line only. */
  line?: number
  /** In lower case. None means all. */
  operators: string[]
  /** None if it switches them on again. */
  reason?: string
}

/** Gives a function that says why a comment switches a mutant off, if one does. */
export function readIgnoreComments(
  comments: readonly Comment[],
  source: string,
  fileLabel: string,
): (splice: Splice, operator: string) => string | undefined {
  const relevant = comments.filter(({ value }) => ours.test(value) || strykers.test(value))
  if (relevant.length === 0) return () => undefined
  const { starts, positionAt } = indexLines(source)
  const lineAt = (offset: number) => positionAt(offset).line
  const nextLine = (comment: Comment) => lineAt(skipBlanks(source, comment.end!))

  function strykerRule(comment: Comment): Rule[] {
    const [, verb, oneLine, names, reason] = strykers.exec(comment.value) ?? []
    if (!verb) return []
    const why = verb === 'disable' ? reason?.trim() || 'A Stryker comment disables it.' : undefined
    return [
      { from: comment.end!, line: oneLine ? nextLine(comment) : undefined, operators: namesIn(names), reason: why },
    ]
  }

  function ourRule(comment: Comment): Rule[] {
    const match = ours.exec(comment.value)
    if (!match) return []
    const [kind, operators, reason] = [match[1]?.toLowerCase() ?? '', namesIn(match[2]), match[3]?.trim()]
    const { line, column } = positionAt(comment.start!)
    const problem = (text: string) => new RedproofError('bad-file', `${fileLabel}:${line}:${column}: ${text}`)
    if (!['', '-next-line', '-start', '-end'].includes(kind)) {
      throw problem(`redproof-ignore${kind} is unknown. Write redproof-ignore, or redproof-ignore-start and -end.`)
    }
    if (kind === '-end') return [{ from: comment.end!, operators }]
    if (!reason) throw problem(`An ignore comment needs a reason, as in \`// redproof-ignore${kind}: only logs\`.`)
    if (kind === '-start') return [{ from: comment.end!, operators, reason }]
    const followsCode = kind === '' && /[^\s{]/.test(source.slice(starts[line - 1], comment.start!))
    return [{ from: 0, line: followsCode ? line : nextLine(comment), operators, reason }]
  }

  const ourReason = createLookup(relevant.flatMap(ourRule))
  const strykerReason = createLookup(relevant.flatMap(strykerRule))
  return (splice, operator) => {
    const name = operator.toLowerCase()
    // In a chain that spans lines, people put the comment where the change is, not where the chain begins.
    const changedAt = skipBlanks(source, narrowSplice(source, splice).start)
    const isInline = changedAt < splice.end && source[splice.start] !== '{' && source[splice.start] !== '['
    return (
      ourReason(splice.start, lineAt(splice.start), name) ??
      (isInline ? ourReason(splice.start, lineAt(changedAt), name) : undefined) ??
      strykerReason(splice.start, lineAt(splice.start), name)
    )
  }
}

function namesIn(list = ''): string[] {
  const names = list.toLowerCase().match(/[^\s,]+/g) ?? ([] as string[])
  return names.includes('all') ? [] : names
}

/** The last rule that names the operator decides, and one for the line comes before one for a region. */
function createLookup(rules: Rule[]) {
  const regions = rules.filter(({ line }) => line === undefined)
  const regionStarts = regions.map(({ from }) => from)
  const byLine = groupBy(rules, ({ line }) => line)

  return (offset: number, line: number, operator: string): string | undefined => {
    const applies = ({ from, operators }: Rule) =>
      from <= offset && (operators.length === 0 || operators.includes(operator))
    let rule = byLine.get(line)?.findLast(applies)
    for (let at = countUpTo(regionStarts, offset) - 1; !rule && at >= 0; at--) {
      if (applies(regions[at]!)) rule = regions[at]
    }
    return rule?.reason
  }
}
