import { positionAt, type Range, RedproofError, type RemoveEdit, type ReplaceEdit, type Splice } from '@redproof/base'

const lineBreak = /\r?\n/g
const shownMatches = 5

/** Finds the one place of a text edit. Throws a message for the user if there is none, or several. */
export function locateTextEdit(
  edit: ReplaceEdit | RemoveEdit,
  text: string,
  fileLabel: string,
  within: Range = { start: 0, end: text.length },
): Splice {
  const { key, from, to } = sidesOf(edit)
  const [match, ...others] = findLiteral(text, from, within)
  if (!match)
    throw new RedproofError(
      'text-not-found',
      `\`${key}\` matches nothing in ${fileLabel}.${nearMiss(text, from, within)}`,
    )
  if (others.length > 0) {
    const lines = [match, ...others].slice(0, shownMatches).map(({ start }) => positionAt(text, start).line)
    throw new RedproofError(
      'ambiguous-text',
      `\`${key}\` matches ${others.length + 1} times in ${fileLabel} (lines ${lines.join(', ')}). ` +
        'Add neighbouring text, or narrow the search with `in`.',
    )
  }
  if (from.replace(lineBreak, '\n') === to.replace(lineBreak, '\n')) {
    throw new RedproofError('bad-edit', '`from` and `to` are the same, so nothing changes.')
  }
  return { ...match, text: to.replace(lineBreak, lineBreakNear(text, match.start)) }
}

function sidesOf(edit: ReplaceEdit | RemoveEdit): { key: string; from: string; to: string } {
  const { from, to, remove } = edit as Partial<ReplaceEdit & RemoveEdit>
  if (remove !== undefined && (from !== undefined || to !== undefined)) {
    throw new RedproofError('bad-edit', 'An edit has either `from` and `to`, or `remove`, not both.')
  }
  const [key, search] = remove === undefined ? ['from', from] : ['remove', remove]
  if (typeof search !== 'string' || search === '')
    throw new RedproofError('bad-edit', `\`${key}\` must be a non-empty string.`)
  if (remove !== undefined) return { key, from: search, to: '' }
  if (typeof to !== 'string' || to === '') {
    throw new RedproofError('bad-edit', '`to` must be a non-empty string. To delete text, write `{ file, remove }`.')
  }
  return { key, from: search, to }
}

/** Overlapping matches count too: `aa` in `aaa` is ambiguous. */
function findLiteral(text: string, literal: string, within: Range): Range[] {
  const [first = '', ...rest] = literal.split(lineBreak)
  const anchor = first || '\n'
  const matches: Range[] = []
  for (let at = text.indexOf(anchor, within.start); at !== -1 && at < within.end; at = text.indexOf(anchor, at + 1)) {
    const start = first === '' && text[at - 1] === '\r' ? at - 1 : at
    const end = endOfLines(text, start + first.length, rest)
    if (end !== undefined && end <= within.end) matches.push({ start, end })
  }
  return matches
}

function endOfLines(text: string, from: number, lines: string[]): number | undefined {
  let at = from
  for (const line of lines) {
    if (text[at] === '\r') at++
    if (text[at] !== '\n' || !text.startsWith(line, at + 1)) return undefined
    at += 1 + line.length
  }
  return at
}

function lineBreakNear(text: string, offset: number): string {
  const next = text.indexOf('\n', offset)
  return text[(next === -1 ? text.lastIndexOf('\n') : next) - 1] === '\r' ? '\r\n' : '\n'
}

const squeeze = (text: string) => text.replace(/\s+/g, '')

function nearMiss(text: string, literal: string, within: Range): string {
  if (squeeze(text.slice(within.start, within.end)).includes(squeeze(literal))) {
    return ' It would match but for spaces or line breaks: copy the text from the file.'
  }
  const [outside] = findLiteral(text, literal, { start: 0, end: text.length })
  if (outside) return ` It occurs outside the scope given by \`in\`, on line ${positionAt(text, outside.start).line}.`
  return ' If the code has changed, update the edit.'
}
