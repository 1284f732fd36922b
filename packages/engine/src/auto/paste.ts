import { locateTextEdit, narrowSplice } from '@redproof/syntax'
import { orElse, type Range, relativePath } from '@redproof/base'
import type { FileChange, Mutation } from '../mutation.ts'
import { joinSplices } from '../place.ts'

/** A shorter `from`, such as `true`, may be unique today and won't be for long. */
const shortestFrom = 8
const longestContext = 60

/** A `mustCatch(…)` call that declares this mutation. `root` is that of the project that it is pasted into. */
export function pasteableMustCatch({ name, changes }: Mutation, root: string): string {
  const edits = changes.map((change) => {
    const fields = Object.entries({ file: relativePath(change.file, root), ...uniqueEdit(change) })
    return `{\n${fields.map(([key, value]) => `  ${key}: ${quote(value)},\n`).join('')}}`
  })
  return `mustCatch(${quote(name)}, ${edits.length === 1 ? edits[0] : `[${edits.join(', ')}]`})`
}

function uniqueEdit(change: FileChange): { from: string; to: string } | { remove: string } {
  const { original } = change
  const whole = joinSplices(change)
  const length = whole.end - whole.start
  const isHandy = length <= 2 * longestContext && !original.slice(whole.start, whole.end).includes('\n')
  const splice = isHandy ? whole : narrowSplice(original, whole)
  let range: Range = isHandy && length >= shortestFrom ? splice : widen(original, splice, 0)
  for (let margin = 0; ; margin = margin * 2 + 8) {
    const from = original.slice(range.start, range.end)
    const to = original.slice(range.start, splice.start) + splice.text + original.slice(splice.end, range.end)
    const edit = to === '' ? { remove: withLf(from) } : { from: withLf(from), to: withLf(to) }
    if (margin > 4 * original.length + 8 || matchesOnce(edit, original)) return edit
    range = widen(original, splice, margin)
  }
}

/** By `margin` on both sides, then to the ends of those lines if they are near, without their indentation. */
function widen(text: string, core: Range, margin: number): Range {
  let start = Math.max(0, core.start - margin)
  let end = Math.min(text.length, core.end + margin)
  for (let left = longestContext; left > 0 && start > 0 && text[start - 1] !== '\n'; left--) start--
  for (let left = longestContext; left > 0 && end < text.length && text[end] !== '\n'; left--) end++
  // Only the whole text is sure to occur once.
  if (margin > text.length) return { start, end }
  while (start < core.start && /\s/.test(text[start]!)) start++
  while (end > core.end && /\s/.test(text[end - 1]!)) end--
  if (text[start] === '\n' && text[start - 1] === '\r') start--
  if (text[end] === '\n' && text[end - 1] === '\r') end++
  return { start, end }
}

function matchesOnce(edit: ReturnType<typeof uniqueEdit>, text: string): boolean {
  const locate = () => Boolean(locateTextEdit({ file: '', ...edit }, text, ''))
  return orElse(locate, () => false)
}

const withLf = (text: string) => text.replaceAll('\r\n', '\n')

function quote(text: string): string {
  const doubled = JSON.stringify(text).replace(/[\u007F-\u009F\u2028\u2029\uFEFF]/g, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  })
  if (text.includes("'") && !text.includes('"')) return doubled
  return `'${doubled.slice(1, -1).replace(/\\.|'/g, (found) => ({ '\\"': '"', "'": "\\'" })[found] ?? found)}'`
}
