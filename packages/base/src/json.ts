import { readFileSync } from 'node:fs'
import { messageOf, RedproofError } from './errors.ts'
import { requireLazily } from './host.ts'
import { positionAt } from './position.ts'

/** JSON as people write it. The lenient parser is loaded only for a file that needs it. */
export function readJson(file: string, label: string): { text: string; value: unknown } {
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file))
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw new RedproofError('not-utf8', `${label} is not UTF-8. Save it as that.`)
    throw new RedproofError(
      'unreadable',
      `${label} ${code === 'ENOENT' ? 'does not exist' : `can't be read: ${messageOf(error)}`}.`,
    )
  }
  try {
    return { text, value: JSON.parse(text) }
  } catch {
    const { parse, printParseErrorCode } = requireLazily<typeof import('jsonc-parser')>('jsonc-parser')
    const errors: import('jsonc-parser').ParseError[] = []
    const value: unknown = parse(text, errors, { allowTrailingComma: true })
    if (!errors[0]) return { text, value }
    const { line, column } = positionAt(text, errors[0].offset)
    throw new RedproofError(
      'bad-file',
      `${label}:${line}:${column} is not valid JSON (${printParseErrorCode(errors[0].error)}).`,
    )
  }
}
