import type { ParserOptions, ParserPlugin } from '@babel/parser'
import type { File } from '@babel/types'
import { requireLazily } from '@redproof/base'
import { isComponent } from './languages.ts'

let parser: typeof import('@babel/parser') | undefined

/** On first use, since it takes longer to load than a repeated `check` takes to run. */
export const loadParser = () => (parser ??= requireLazily<typeof import('@babel/parser')>('@babel/parser'))

const scriptOrComment = /<!--[^]*?-->|(<script(?:\s(?:[^>"']|"[^"]*"|'[^']*')*)?>)([^]*?)<\/script\s*>/g
const dataScript = /\btype\s*=\s*["'](?!module|(text|application)\/(java|type)script)/

const lenient: ParserOptions = {
  sourceType: 'unambiguous',
  allowReturnOutsideFunction: true,
  allowUndeclaredExports: true,
  attachComment: false,
}

/**
 * Parses JS, TS, JSX, or the scripts of a Vue or Svelte file. Every offset, line and column in the tree
 * addresses `text` itself, unless the offsets are to count from `start`. Throws Babel's SyntaxError.
 */
export function parseCode(text: string, file: string, start = 0): File {
  const { code, language } = isComponent(file) ? scriptsOf(text) : { code: text, language: languageOf(file) }
  function attempt(decorators: ParserPlugin, tolerated: string[]): File {
    // A component's two scripts have a scope each.
    if (isComponent(file)) tolerated.push('VarRedeclaration')
    const plugins: ParserPlugin[] = [...language, decorators, 'decoratorAutoAccessors']
    const place = { sourceFilename: file, startIndex: start, startColumn: 0 }
    const tree = loadParser().parse(blankBom(code), {
      ...lenient,
      ...place,
      plugins,
      errorRecovery: tolerated.length > 0,
    })
    const error = tree.errors?.find(({ reasonCode }) => !tolerated.includes(reasonCode))
    if (error) throw error
    return tree
  }
  try {
    return attempt('decorators-legacy', [])
  } catch (error) {
    // Only the legacy grammar has parameter decorators, and only the standard one has them after `export`.
    if (!/\bexport\s+(default\s+)?@/.test(code)) throw error
    return attempt('decorators', ['UnsupportedParameterDecorator'])
  }
}

/** Babel takes a BOM as white space, except in front of a shebang. */
function blankBom(code: string): string {
  return code.replace(/^\uFEFF#!/, ' //')
}

function languageOf(file: string): ParserPlugin[] {
  if (/\.tsx$/i.test(file)) return ['typescript', 'jsx']
  return /\.[cm]?ts$/i.test(file) ? [['typescript', { dts: /\.d\.[cm]?ts$/i.test(file) }]] : ['jsx', 'flow']
}

const blank = (text: string) => text.replace(/[^\r\n]/g, ' ')

/** Markup becomes spaces, so that the scripts stay where they are. */
export function scriptsOf(text: string): { code: string; language: ParserPlugin[] } {
  let code = ''
  let extension = 'js'
  for (const match of text.matchAll(scriptOrComment)) {
    const [, tag, script] = match
    if (tag === undefined || dataScript.test(tag)) continue
    code += blank(text.slice(code.length, match.index + tag.length)) + script
    extension = /\blang\s*=\s*["']?(tsx?)/.exec(tag.replace('typescript', 'ts'))?.[1] ?? extension
  }
  return { code, language: languageOf(`.${extension}`) }
}
