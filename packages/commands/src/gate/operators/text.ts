import { indexLines } from '@redproof/base'
import { type Damage, quote, type TextFile } from '../damage.ts'
import { cut } from '@redproof/engine/command'

interface Line {
  start: number
  /** After the line break. */
  end: number
  /** Without the line break. */
  text: string
  /** Neither blank nor a comment. */
  isContent: boolean
}

type Found = Generator<Pick<Damage, 'name' | 'splices'>>

const isProse = (file: string) => /\.(md|mdx|markdown|txt|prompt)$/i.test(file)

function commentPattern({ file, format }: TextFile): RegExp {
  if (isProse(file) || format === 'xml') return /^\s*<!--.*-->\s*$/
  if (format === 'yaml' || format === 'toml') return /^\s*#/
  if (format) return /^\s*(\/\/|\/\*((?!\*\/).)*(\*\/)?\s*$|\*(\s|\/\s*$|$))/
  return /^\s*(#(?!include|define|if|else|endif|pragma|\[)|\/\/|;|-- )/
}

function linesOf(rules: TextFile): Line[] {
  const { starts } = indexLines(rules.text)
  const comment = commentPattern(rules)
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? rules.text.length
    const text = rules.text.slice(start, end).replace(/\r?\n$/, '')
    return { start, end, text, isContent: /\S/.test(text) && !comment.test(text) }
  })
}

/** How deep a section's first line is, counting from 1. 0 for any other line. */
function headingLevel({ text, isContent }: Line, file: string): number {
  if (!isContent) return 0
  if (isProse(file)) return /^(#{1,6})\s+\S/.exec(text)?.[1]?.length ?? 0
  return /^(\[[^\]]+\]+\s*$|[A-Za-z_$][\w.$-]*\s*:(?!\S))/.test(text) ? 1 : 0
}

function* dropSection(lines: Line[], { file, format }: TextFile): Found {
  // There, dropping a key is the same thing.
  if (format && format !== 'xml') return
  let levels = lines.map((line) => headingLevel(line, file))
  // A text without headings has paragraphs.
  if (!levels.some(Boolean)) levels = lines.map(({ text }, at) => (text.trim() && !lines[at - 1]?.text.trim() ? 1 : 0))
  for (const [first, level] of levels.entries()) {
    if (level === 0) continue
    let last = first
    for (let at = first + 1; at < lines.length && !(levels[at]! > 0 && levels[at]! <= level); at++) {
      if (lines[at]!.isContent) last = at
    }
    const name = `the section ${quote(lines[first]!.text)} is dropped`
    if (last > first) yield { name, splices: [cut(lines[first]!.start, lines[last]!.end)] }
  }
}

function* dropLine(lines: Line[]): Found {
  for (const { start, end, text, isContent } of lines) {
    if (isContent) yield { name: `the line ${quote(text)} is dropped`, splices: [cut(start, end)] }
  }
}

const assignment =
  /^(\s*(?:[-*]\s+|export\s+)?["']?([\p{L}_$][\p{L}\d_.$/@-]*)["']?\s*(?::(?!\/\/)|=)\s*)("(?:[^"\\]|\\.)*"|'[^']*'(?!')|[^\s{[(|>#&].*?)[,;]?(?:\s+(?:#|\/\/).*|\s*)$/u

function* assignments(lines: Line[]) {
  for (const { start, text, isContent } of lines) {
    const [, head, key = '', value = ''] = (isContent && text.length < 2000 && assignment.exec(text)) || []
    if (head) yield { key, value, start: start + head.length, end: start + head.length + value.length }
  }
}

function* blankValue(lines: Line[], { format }: TextFile): Found {
  const nothing = format === 'json' || format === 'code' ? 'null' : format === 'toml' ? '""' : ''
  for (const { key, value, start, end } of assignments(lines)) {
    const text = /^["']/.test(value) ? value[0]!.repeat(2) : nothing
    yield { name: `${quote(key)} is blank instead of ${quote(value)}`, splices: [{ start, end, text }] }
  }
}

const code = String.raw`\b[A-Z][A-Z\d]*(?:[-_][A-Z\d]+)+\b`
const reference = new RegExp(
  [
    code,
    String.raw`(?<=\]\()[^\s)]*\w(?=\))`,
    String.raw`(?<=\$\{|\{\{ ?)[\w.]*\w`,
    String.raw`(?<=\b(?:ref|refs|extends|uses|include|requires|needs|depends_?on)["']? ?[:=] ?["']?)[^\s"',\[{]*\w`,
  ].join('|'),
  'g',
)

function* breakReference(lines: Line[]): Found {
  for (const { start, text } of lines.filter(({ isContent }) => isContent)) {
    for (const { 0: name, index } of text.matchAll(reference)) {
      // Of the same kind as before, so that only a look-up can tell.
      const [usual, spare] = /\d$/.test(name) ? '98' : /[A-Z]$/.test(name) ? 'XQ' : 'xq'
      const last = name.endsWith(usual!) ? spare! : usual!
      const end = start + index + name.length
      const splices = [{ start: end - 1, end, text: last }]
      yield { name: `the reference ${quote(name)} becomes ${quote(name.slice(0, -1) + last)}`, splices }
    }
  }
}

const definesCode = new RegExp(String.raw`^[\s|*#[-]*${code}`)

function* duplicateId(lines: Line[], { file, format, text: whole }: TextFile): Found {
  const lastOf = new Map<string, string>()
  for (const { key, value, start, end } of assignments(lines)) {
    if (!/^(\$?id|name|key|operationId|rule_?id)$/i.test(key)) continue
    const text = lastOf.get(key)
    if (text)
      yield { name: `${quote(key)} ${quote(value)} becomes a second ${quote(text)}`, splices: [{ start, end, text }] }
    lastOf.set(key, value)
  }
  if (format) return
  const lineBreak = whole.includes('\r\n') ? '\r\n' : '\n'
  for (const line of lines) {
    const { start, text, isContent } = line
    if (!isContent || !(headingLevel(line, file) > 0 || definesCode.test(text) || /^\s*id\s*[:=]/i.test(text))) continue
    yield { name: `${quote(text)} is there twice`, splices: [{ start, end: start, text: text + lineBreak }] }
  }
}

function* wholeFile(name: string, { text }: TextFile): Found {
  yield { name, splices: [cut(0, text.length)] }
}

export const textOperators = {
  'drop-file': (_, rules) => wholeFile('the file is dropped', rules),
  'empty-file': (_, rules) => (rules.text.trim() ? wholeFile('the file is emptied', rules) : []),
  'drop-section': dropSection,
  'drop-line': dropLine,
  'blank-value': blankValue,
  'break-reference': breakReference,
  'duplicate-id': duplicateId,
} satisfies Record<string, (lines: Line[], rules: TextFile) => Found | []>

export function* damageText(rules: TextFile): Generator<Damage> {
  const lines = linesOf(rules)
  for (const [operator, find] of Object.entries(textOperators)) {
    for (const found of find(lines, rules)) yield { ...found, operator, rank: 'text' }
  }
}
