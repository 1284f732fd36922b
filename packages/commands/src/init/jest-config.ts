import { applySplices, insertAt, nameOf, parseCode, unwrapAwait } from '@redproof/syntax'
import { lineBreakOf } from './lines.ts'
import { addImport, appendProperty, declaredValue, exportedValue, nodesIn, quoted } from './syntax.ts'

const entry = 'redproof/jest'

/** The options that would override the preset's, or that it doesn't reach into. */
export const needsWrapper = /^(preset|runner|runtime|projects)$/

export const manualJestStep = `export \`withRedproof(config)\`, from '${entry}', in a JavaScript or TypeScript config`

/** Adds the preset to a Jest config that is code, or else wraps it. Throws a RedproofError if neither is safe. */
export function addPreset(text: string, file: string): string {
  const config = { text, program: parseCode(text, file).program }
  const isDone = [...nodesIn(config.program)].some((node) =>
    node.type === 'ObjectProperty'
      ? nameOf(node) === 'preset' && node.value.type === 'StringLiteral' && node.value.value === 'redproof'
      : node.type === 'StringLiteral' && node.value === entry,
  )
  if (isDone) return text
  const exported = exportedValue(config)
  const bare = unwrapAwait(exported)
  const object = unwrapAwait((bare.type === 'Identifier' && declaredValue(config, bare.name, needsWrapper)) || bare)
  if (
    object.type === 'ObjectExpression' &&
    !object.properties.some((member) => needsWrapper.test(nameOf(member) ?? 'preset'))
  ) {
    return applySplices(text, appendProperty(config, object, 'preset', quoted(config, 'redproof')))
  }
  const close = exported.type === 'FunctionDeclaration' && text.slice(exported.end!).trim() ? ');' : ')'
  const wrap = [insertAt(exported.start!, 'withRedproof('), insertAt(exported.end!, close)]
  return applySplices(text, [addImport(config, 'withRedproof', entry), ...wrap])
}

/** A config for options that were JSON, which can't call a function. */
export function newJestConfig(json: string): string {
  const lines = [`const { withRedproof } = require('${entry}')`, '', `module.exports = withRedproof(${json})`, '']
  return lines.join(lineBreakOf(json))
}
