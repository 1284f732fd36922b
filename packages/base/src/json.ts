import { readFileSync } from 'node:fs'
import { messageOf, RedproofError } from './errors.ts'
import { requireLazily } from './host.ts'
import { positionAt } from './position.ts'

/** The text without its BOM. */
export function readUtf8(file: string, label: string): string {
  let bytes: Buffer
  try {
    bytes = readFileSync(file)
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT'
    throw new RedproofError(
      'unreadable',
      `${label} ${isMissing ? 'does not exist' : `can't be read: ${messageOf(error)}`}.`,
    )
  }
  if (bytes.includes(0)) {
    throw new RedproofError(
      'not-utf8',
      `${label} is not UTF-8. It seems to be UTF-16, which \`>\` writes in Windows PowerShell. Save it as UTF-8.`,
    )
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new RedproofError('not-utf8', `${label} is not UTF-8. Save it as that.`)
  }
}

/** JSON as people write it. The lenient parser is loaded only for a file that needs it. */
export function readJson(file: string, label: string): { text: string; value: unknown } {
  const text = readUtf8(file, label)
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
