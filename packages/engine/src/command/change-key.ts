import { narrowSplice } from '@redproof/syntax'
import { type FileChange, stableId } from '../mutation.ts'
import { joinSplices } from '../place.ts'

/** The same for changes that give the same text, at a cost that doesn't grow with the file. */
export function changeKey(change: FileChange): string {
  const { file, original } = change
  let { start, end, text } = narrowSplice(original, joinSplices(change))
  // Removing or inserting `ab` in `abab` has several places, so take the first.
  while (start > 0 && (text === '' ? start < end : start === end)) {
    const before = original[start - 1]
    if (before !== (text === '' ? original[end - 1] : text.at(-1))) break
    text &&= before + text.slice(0, -1)
    start--
    end--
  }
  return stableId(file, start, end, text)
}
