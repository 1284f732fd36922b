import { readFileSync } from 'node:fs'
import { createJiti } from 'jiti'
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser'
import * as v from 'valibot'
import { messageOf, RedproofError } from '../errors.ts'
import { distFile } from '../paths.ts'
import { positionAt } from '../position.ts'
import { settingsSchema } from './schema.ts'
import type { Settings } from './types.ts'

export function readSettings(file: string): Settings {
  const result = v.safeParse(settingsSchema, /\.jsonc?$/.test(file) ? readJsonc(file) : evaluate(file))
  if (result.success) return result.output
  const problems = result.issues.map((issue) => {
    const key = v.getDotPath(issue) ?? 'the default export'
    return issue.expected === 'never' ? `\`${key}\` is not a setting` : `\`${key}\`: ${issue.message}`
  })
  throw new RedproofError(`${file} is not valid:\n  ${problems.join('\n  ')}`)
}

/** JSON as people write it: with a BOM, comments or trailing commas. */
export function readJsonc(file: string): unknown {
  const text = new TextDecoder().decode(readFileSync(file))
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true })
  if (!errors[0]) return value
  const { line, column } = positionAt(text, errors[0].offset)
  throw new RedproofError(`${file}:${line}:${column} is not valid JSON (${printParseErrorCode(errors[0].error)}).`)
}

function evaluate(file: string): unknown {
  try {
    const jiti = createJiti(file, {
      moduleCache: false,
      interopDefault: false,
      alias: { redproof: distFile('index.cjs') },
    })
    const exports = jiti(file) as { default?: unknown }
    return exports.default ?? exports
  } catch (cause) {
    throw new RedproofError(`${file} could not be loaded: ${messageOf(cause)}`, { cause })
  }
}
