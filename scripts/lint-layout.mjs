// A lint rule for who may import whom. The table in docs/architecture.md says the same in words.
import { readFileSync } from 'node:fs'
import path from 'node:path'

/** Each package may import those of the rows above it. */
const layers = [
  ['base'],
  ['syntax'],
  ['analysis'],
  ['sdk'],
  ['engine'],
  ['vitest-plugin', 'jest-preset'],
  ['commands'],
  ['cli'],
]
const runnerOf = { 'vitest-plugin': /^(vite|vitest)($|\/)/, 'jest-preset': /^(jest($|[-/])|@jest\/)/ }
/** These folders only gather what the others hold. */
const gatherers = ['public', 'entries']

const layerOf = (name) => layers.findIndex((layer) => layer.includes(name))
const manifestOf = (name) =>
  JSON.parse(readFileSync(new URL(`../packages/${name}/package.json`, import.meta.url), 'utf8'))

/** The package of a file, and its folder right below `src`, which is '' for `src` itself. */
function placeOf(file) {
  const [, name, folder = ''] = /packages\/([^/]+)\/src\/(?:([^/]+)\/)?/.exec(file.replaceAll(path.sep, '/')) ?? []
  return { name, folder }
}

/** For each `package/folder`, the folders that it has been seen to import. */
const edges = new Map()

function pathBetween(from, to, seen = new Set()) {
  if (from === to) return [to]
  if (seen.has(from)) return undefined
  seen.add(from)
  for (const next of edges.get(from) ?? []) {
    const rest = pathBetween(next, to, seen)
    if (rest) return [from, ...rest]
  }
  return undefined
}

function relativeProblem(own, other) {
  if (other.name !== own.name) return 'Import another package by one of its entry points.'
  if (other.folder === own.folder || [own, other].some(({ folder }) => gatherers.includes(folder))) return undefined
  if (own.name === 'commands' && other.folder) return 'No command imports another. Move what they share to the engine.'
  const [from, to] = [own, other].map(({ name, folder }) => `${name}/src/${folder}`)
  const back = pathBetween(to, from)
  if (back) return `These folders import each other: ${[from, ...back].join(' > ')}.`
  edges.set(from, new Set(edges.get(from)).add(to))
  return undefined
}

function packageProblem(own, specifier) {
  const [dependency] = /^(@[^/]+\/)?[^/]+/.exec(specifier)
  if (runnerOf[own.name]?.test(specifier)) return undefined
  if (dependency.startsWith('@redproof/') && layerOf(dependency.split('/')[1]) >= layerOf(own.name))
    return `${own.name} may not import ${dependency}.`
  return dependency in manifestOf(own.name).dependencies ? undefined : `${own.name} does not declare ${dependency}.`
}

const imports = {
  create(context) {
    const own = placeOf(context.filename)
    function check({ source }) {
      if (typeof source?.value !== 'string' || source.value.startsWith('node:')) return
      const message = source.value.startsWith('.')
        ? relativeProblem(own, placeOf(path.resolve(context.filename, '..', source.value)))
        : packageProblem(own, source.value)
      if (message) context.report({ node: source, message })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}

export default { meta: { name: 'layout' }, rules: { imports } }
