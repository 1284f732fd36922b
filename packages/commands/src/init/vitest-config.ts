import {
  type Alias,
  applySplices,
  insertAt,
  isFunction,
  nameOf,
  parseCode,
  rangeOf,
  unwrapAwait,
} from '@redproof/syntax'
import { RedproofError, type Splice } from '@redproof/base'
import type * as t from '@babel/types'
import { addImport, appendItem, appendProperty, type Config, declaredValue, exportedValue, nodesIn } from './syntax.ts'

const entry = 'redproof/vitest'
const plugin = 'redproof()'

export const manualVitestStep = `add \`import { redproof } from '${entry}'\`, and \`${plugin}\` to its \`plugins\``

/** Adds the plugin to a Vitest or Vite config. Throws a RedproofError with the reason if that isn't safe. */
export function addPlugin(text: string, file: string): string {
  const config = { text, program: parseCode(text, file).program }
  if ([...nodesIn(config.program)].some((node) => node.type === 'StringLiteral' && node.value === entry)) return text
  const objects = configObjects(exportedValue(config), config)
  if (!objects) throw new RedproofError('needs-hand-edit', 'its `plugins` may come from elsewhere')
  const splices = [...new Set(objects)].flatMap((object) => addToPlugins(object, config))
  return applySplices(text, [addImport(config, 'redproof', entry), ...splices])
}

/** The object literals of which every result of `wrapped` includes one, and whose `plugins` nothing overrides. */
function configObjects(
  wrapped: t.Node | null | undefined,
  config: Config,
  depth = 0,
): t.ObjectExpression[] | undefined {
  if (!wrapped || depth > 20) return undefined
  const node = unwrapAwait(wrapped)
  const follow = (next: t.Node | null | undefined) => configObjects(next, config, depth + 1)
  const followAll = (nodes: (t.Node | null | undefined)[]) => {
    const found = nodes.map(follow)
    return found.length > 0 && found.every((objects) => objects !== undefined) ? found.flat() : undefined
  }
  if (node.type === 'ObjectExpression') {
    const decisive = node.properties.findLast((member) => (nameOf(member) ?? 'plugins') === 'plugins')
    if (decisive?.type === 'SpreadElement') return follow(decisive.argument)
    return !decisive || (decisive.type === 'ObjectProperty' && !decisive.computed) ? [node] : undefined
  }
  if (node.type === 'Identifier') return follow(declaredValue(config, node.name, /^plugins$/))
  if (node.type === 'ConditionalExpression') return followAll([node.consequent, node.alternate])
  if (isFunction(node)) {
    if (node.body.type !== 'BlockStatement') return follow(node.body)
    const returns = [...nodesIn(node.body, (inner) => !isFunction(inner))].filter(
      (inner) => inner.type === 'ReturnStatement',
    )
    return followAll(returns.map(({ argument }) => argument))
  }
  if (node.type !== 'CallExpression') return undefined
  const callee = config.text.slice(node.callee.start!, node.callee.end!)
  // Merging joins the lists of plugins, so either side will do.
  if (/merge\w*Config$/i.test(callee)) return follow(node.arguments[1]) ?? follow(node.arguments[0])
  if (/(define\w*(Config|Project)|getViteConfig)$/.test(callee)) return follow(node.arguments[0])
  return node.arguments.length === 0 ? follow(node.callee) : undefined
}

function addToPlugins(object: t.ObjectExpression, config: Config): Splice[] {
  const property = object.properties.findLast((member) => nameOf(member) === 'plugins') as t.ObjectProperty | undefined
  if (!property) return appendProperty(config, object, 'plugins', `[${plugin}]`)
  const list = unwrapAwait(property.value)
  if (list.type === 'ArrayExpression') {
    const last = list.elements.findLast(Boolean)
    return appendItem(config.text, rangeOf(list), last ? rangeOf(last) : undefined, plugin)
  }
  // Vite flattens nested lists, awaits promises and drops what is falsy, so this is right for any value.
  const { start, end } = rangeOf(property.value)
  return [insertAt(start, property.shorthand ? 'plugins: [' : '['), insertAt(end, `, ${plugin}]`)]
}

const quote = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`

export function newVitestConfig(projects: string[], aliases: Alias[]): string {
  const aliasLines = aliases.map(
    ({ find, target }) =>
      `      { find: /${find.replaceAll('/', '\\/')}/, replacement: path.join(import.meta.dirname, ${quote(target)}) },`,
  )
  return [
    ...(aliases.length > 0 ? ["import path from 'node:path'"] : []),
    `import { redproof } from '${entry}'`,
    "import { defineConfig } from 'vitest/config'",
    '',
    'export default defineConfig({',
    `  plugins: [${plugin}],`,
    ...(aliases.length > 0 ? ['  resolve: {', '    alias: [', ...aliasLines, '    ],', '  },'] : []),
    ...(projects.length > 0 ? [`  test: { projects: [${projects.map(quote).join(', ')}] },`] : []),
    '})',
    '',
  ].join('\n')
}
