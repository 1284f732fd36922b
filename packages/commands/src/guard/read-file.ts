import { isFile, messageOf, RedproofError } from '@redproof/base'
import { readText } from '@redproof/engine/plan'

/** Undefined if there is no such file. One that is not UTF-8 is refused, since writing it back would damage it. */
export function readFile(file: string): string | undefined {
  try {
    return isFile(file) ? readText(file) : undefined
  } catch (cause) {
    throw new RedproofError('unreadable', `${file} can't be read as UTF-8 text: ${messageOf(cause)}`, { cause })
  }
}
