import { createJiti } from 'jiti'
import * as v from 'valibot'
import { messageOf, RedproofError } from '../errors.ts'
import { distFile } from '../paths.ts'
import { readJson, readUtf8 } from '../json.ts'
import { settingsSchema } from './schema.ts'
import type { Settings } from './types.ts'

export function readSettings(file: string): Settings {
  const result = v.safeParse(settingsSchema, /\.jsonc?$/.test(file) ? readJson(file, file).value : evaluate(file))
  if (result.success) return result.output
  const problems = result.issues.map((issue) => {
    const key = v.getDotPath(issue) ?? 'the default export'
    return issue.expected === 'never' ? `\`${key}\` is not a setting` : `\`${key}\`: ${issue.message}`
  })
  throw new RedproofError('bad-settings', `${file} is not valid:\n  ${problems.join('\n  ')}`)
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
    // If the encoding is the cause, this says so.
    readUtf8(file, file)
    throw new RedproofError('bad-settings', `${file} could not be loaded: ${messageOf(cause)}`, { cause })
  }
}
