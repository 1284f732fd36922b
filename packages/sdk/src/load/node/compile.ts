// Turns a source file into the body of a function, with each line where it was.
import fs from 'node:fs'
import { RedproofError, requireLazily } from '@redproof/base'
import { isCode, isComponent, parseFile } from '@redproof/syntax'

import type { Jiti } from 'jiti'

let jiti: Jiti | undefined

export function compiler(): Jiti {
  const { createJiti } = requireLazily<typeof import('jiti')>('jiti')
  return (jiti ??= createJiti(import.meta.filename, { fsCache: false, jsx: { runtime: 'automatic' } }))
}

const compiled = new Map<string, { source: string; code: string }>()

/** Imports become `await jitiImport()` if the module `mayWait`, and else `require()`. */
export function compile(file: string, mayWait: boolean): string {
  const source = fs
    .readFileSync(file, 'utf8')
    .replace(/^\uFEFF/, '')
    .replace(/^#!/, '//')
  if (file.endsWith('.json')) return `module.exports = JSON.parse(${JSON.stringify(source)})`
  if (!isCode(file) || isComponent(file))
    throw new RedproofError('not-loadable', `Only a test runner can compile ${file}. In a plain script, stub it.`)
  if (/\.c?js$/i.test(file) && !/\b(import|export)\b/.test(source)) return source
  const key = `${mayWait} ${file}`
  if (compiled.get(key)?.source !== source) {
    const ts = /\.[cm]?tsx?$/i.test(file)
    const jsx = (!ts || /x$/i.test(file)) && { runtime: 'automatic' as const }
    const code = compiler().transform({ source, filename: file, ts, jsx, async: mayWait })
    // jiti reports a failure as a module that holds it.
    if (code.startsWith('exports.__JITI_ERROR__')) {
      parseFile(file, source)
      throw new RedproofError('not-loadable', `${file} can't be compiled: ${code.slice(code.indexOf('{'))}`)
    }
    compiled.set(key, { source, code })
  }
  return compiled.get(key)!.code
}
