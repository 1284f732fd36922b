// Runs the core assertions on each call of each source file in the given folders, and counts crashes and refusals.
// Usage: node bench/sweep.mjs <folder>...
import { mkdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { buildSync } from 'esbuild'
import { globSync } from 'tinyglobby'

const folders = process.argv.slice(2)
if (folders.length === 0) {
  console.error('Usage: node bench/sweep.mjs <folder>...')
  process.exit(2)
}

// Many functions have no name that a scope could give, so this goes below the public API.
const root = path.join(import.meta.dirname, '..')
const outfile = path.join(root, 'node_modules/.cache/sweep.mjs')
const modules = [
  'base/src/errors',
  'analysis/src/patterns/chain',
  'analysis/src/project/linked-files',
  'analysis/src/project/project',
  'analysis/src/project/reach',
  'analysis/src/rules/is-awaited',
  'analysis/src/rules/not-swallowed',
  'analysis/src/rules/ordered-calls',
  'analysis/src/rules/violation',
  'syntax/src/nodes',
]
mkdirSync(path.dirname(outfile), { recursive: true })
buildSync({
  stdin: {
    contents: modules.map((name) => `export * from './${name}.ts'`).join('\n'),
    resolveDir: path.join(root, 'packages'),
  },
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: Object.keys(createRequire(import.meta.url)('../package.json').dependencies),
  outfile,
})
const { describeViolation, isFunction, isRedproofError, linkFile, linkFrom, linksOf, Project, ...rules } = await import(
  pathToFileURL(outfile)
)

const counts = { files: 0, unparsed: 0, calls: 0, nameless: 0, assertions: 0, held: 0, crashes: 0, refusals: 0 }
let slowest = { time: 0 }

function cpuTime() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** The last two names of a callee, as a guard would write it. `(() => {})()` and `table[key]()` have none. */
function patternOf(call) {
  const names = linksOf(call).map(({ name }) => name)
  const first = names.findLastIndex((name) => !/^#?[a-z_$][\w$]*$/i.test(name)) + 1
  return names
    .slice(Math.max(first, names.length - 2))
    .join('.')
    .replace(/^#/, '*.#')
}

function ask(scope, rule, argument, line) {
  const { files } = scope
  const place = `${files.home.path}:${line} ${rule}(${argument})`
  const started = cpuTime()
  counts.assertions++
  try {
    const { violation } = rules[rule](scope, argument, {})
    if (violation) describeViolation(files, violation)
    else counts.held++
  } catch (error) {
    const isRefusal = isRedproofError(error)
    counts[isRefusal ? 'refusals' : 'crashes']++
    console.log(`${place}: ${isRefusal ? error.message : error.stack}`)
  }
  const time = cpuTime() - started
  if (time > slowest.time) slowest = { time, place }
}

/** A call's scope is the outermost function around it, or else the file. One pattern covers its like in that scope. */
function sweep(project, file) {
  const patternsIn = new Map()
  for (const call of file.calls) {
    counts.calls++
    const pattern = patternOf(call)
    if (!pattern) {
      counts.nameless++
      continue
    }
    const node = file.ancestorsOf(call).findLast(isFunction) ?? file.program
    const seen = patternsIn.get(node) ?? []
    if (seen.includes(pattern)) continue
    const scope = { files: linkFrom(linkFile(project, file), [node]), node, route: [], label: 'the scope' }
    const { line } = call.loc.start
    ask(scope, 'isAwaited', pattern, line)
    ask(scope, 'notCaughtAndSwallowed', pattern, line)
    ask(scope, 'orderedCalls', [seen.at(-1) ?? pattern, pattern], line)
    patternsIn.set(node, [...seen, pattern])
  }
}

for (const cwd of folders) {
  for (const name of globSync('**/*.{js,jsx,ts,tsx,mjs,cjs,mts,cts,vue,svelte}', { cwd, ignore: '**/node_modules' })) {
    const filePath = path.resolve(cwd, name)
    counts.files++
    const project = new Project()
    let file
    try {
      file = project.open(filePath)
    } catch (error) {
      counts.unparsed++
      console.log(error.message)
      continue
    }
    sweep(project, file)
  }
}

for (const [name, count] of Object.entries(counts)) console.log(`${name}: ${count}`)
console.log(`CPU: ${(cpuTime() / 1000).toFixed(1)} s`)
console.log(`slowest: ${Math.round(slowest.time)} ms, ${slowest.place}`)
process.exitCode = counts.files === 0 || counts.unparsed + counts.crashes > 0 ? 1 : 0
