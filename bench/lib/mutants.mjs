import { createRequire } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { repository } from './subjects.mjs'

/** The generator is no public entry of the package, so it is bundled from its source. */
async function bundleGenerator() {
  const modules = [
    'engine/src/auto/generate',
    'engine/src/auto/targets',
    'engine/src/auto/paste',
    'engine/src/mutation',
    'base/src/lines',
    'syntax/src/parse',
  ]
  const outfile = path.join(repository, 'node_modules/.cache/bench/generator.mjs')
  const contents = modules.map((name) => `export * from './packages/${name}.ts'`).join('\n')
  const external = Object.keys(createRequire(import.meta.url)('../../package.json').dependencies)
  await build({
    stdin: { contents, resolveDir: repository },
    bundle: true,
    platform: 'node',
    format: 'esm',
    external,
    outfile,
  })
  return import(pathToFileURL(outfile))
}

export const generator = await bundleGenerator()

/** Names mutants in the same way for every tool: by place and operator, and among equals by their new code. */
export function withKeys(mutants) {
  const place = ({ file, location: { start, end }, mutatorName }) =>
    `${file}:${start.line}:${start.column}-${end.line}:${end.column} ${mutatorName}`
  return mutants.map((mutant) => ({ ...mutant, key: `${place(mutant)} ${variantOf(mutant)}`.trim() }))
}

/** Tools print the same code in different ways, so only what tells the mutants of one node apart is kept. */
function variantOf({ mutatorName, replacement = '' }) {
  if (mutatorName === 'Regex') return replacement.trim().replace(/^['"]|['"]$/g, '')
  if (mutatorName === 'ConditionalExpression') return /^\W*(true|false)\W*$/.exec(replacement)?.[1] ?? ''
  return mutatorName === 'EqualityOperator'
    ? replacement
        .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
        .match(/[<>]=?|[!=]==?/g)
        .join('')
    : ''
}

/** Our mutants under Stryker's operators, for patterns as `--mutate.auto` takes them. */
export function mutantsOf({ root }, patterns) {
  const mutants = generator.resolveAutoTargets(patterns, root).flatMap((target) => {
    const { positionAt } = generator.indexLines(target.text)
    return generator.generateMutants({ ...target, root, operators: ['stryker'] }).mutations.map((mutation) => {
      const [{ start, end, text }] = mutation.changes[0].splices
      const location = { start: positionAt(start), end: positionAt(end) }
      return {
        file: path.relative(root, target.file),
        location,
        mutatorName: mutation.operator,
        replacement: text,
        mutation,
      }
    })
  })
  return withKeys(mutants)
}

/** What Stryker's own instrumenter lists for these patterns. */
export async function strykerMutantsOf({ root, at }, patterns) {
  const { Instrumenter } = await import(
    pathToFileURL(at('node_modules/@stryker-mutator/instrumenter/dist/src/index.js'))
  )
  const silent = new Proxy({}, { get: () => () => false })
  const instrumenter = new Instrumenter(silent)
  const mutants = []
  for (const { file, text, ranges } of generator.resolveAutoTargets(patterns, root)) {
    const { positionAt } = generator.indexLines(text)
    const shift = ({ line, column }, by) => ({ line: line + by, column: column + by })
    const mutate = ranges?.map(({ start, end }) => ({
      start: shift(positionAt(start), -1),
      end: shift(positionAt(end), -1),
    }))
    const options = { plugins: null, excludedMutations: [], ignorers: [] }
    const listed = await instrumenter.instrument([{ name: file, content: text, mutate: mutate ?? true }], options)
    for (const {
      location: { start, end },
      mutatorName,
      replacement,
      status,
    } of listed.mutants) {
      const location = { start: shift(start, 1), end: shift(end, 1) }
      if (status !== 'Ignored') mutants.push({ file: path.relative(root, file), location, mutatorName, replacement })
    }
  }
  return withKeys(mutants)
}

/** The same `count` items on every machine, in their first order. */
export function sample(items, count = Infinity) {
  const rank = (item) => generator.stableId('bench', item.key ?? item)
  const chosen = new Set(
    items
      .map((item) => [rank(item), item])
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .slice(0, count)
      .map(([, item]) => item),
  )
  return items.filter((item) => chosen.has(item))
}
