// Times `redproof patch` with one affected test file against its limit: three plain runs of that file plus one second.
// The runner is linked from this repository, so all of this repository's packages are copied.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

const repository = path.join(import.meta.dirname, '..')
const rounds = Number(process.argv[2] ?? 3)

const code = (round, least) => `function pages(total, size) {
  if (total < ${least}) return 1
  const exact = total / size
  return Math.${round}(exact)
}
`
const check = (total, pages) => `test('${total} items', () => expect(pages(${total}, 5)).toBe(${pages}))\n`
const slow = "test('slow', () => new Promise((resolve) => setTimeout(resolve, 3000)))\n"
const patches = {
  'a test that misses the fix': { source: code('ceil', 0), tests: check(10, 2), exit: 1 },
  'an honest fix': { source: code('ceil', 0), tests: check(11, 3), exit: 0 },
  'an honest fix of two hunks': { source: code('ceil', 1), tests: check(11, 3) + check(0, 1), exit: 0 },
  'the same, beside a test of 3 s': { source: code('ceil', 1), tests: check(11, 3) + check(0, 1), exit: 0, old: slow },
}

function medianMs(cwd, args, exit, length = rounds) {
  const times = Array.from({ length }, () => {
    const startedAt = performance.now()
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })
    if (status !== exit || stdout.includes('could be judged')) throw new Error(`${args.join(' ')}:\n${stdout}${stderr}`)
    return performance.now() - startedAt
  })
  return Math.round(times.toSorted((a, b) => a - b)[length >> 1])
}

for (const [name, home, bin] of [
  ['vitest', 'vitest-4', ['node_modules/vitest/vitest.mjs', 'run']],
  ['jest', 'jest-30', ['node_modules/jest/bin/jest.js']],
]) {
  const root = fs.mkdtempSync(path.join(tmpdir(), 'redproof-bench-'))
  const isEsm = name === 'vitest'
  const head = isEsm
    ? "import { expect, test } from 'vitest'\nimport { pages } from './pages.js'\n"
    : "const { pages } = require('./pages.js')\n"
  function write(source, tests) {
    fs.writeFileSync(path.join(root, 'pages.js'), `${source}${isEsm ? 'export' : 'module.exports ='} { pages }\n`)
    fs.writeFileSync(path.join(root, 'pages.test.js'), head + check(20, 4) + tests)
  }
  try {
    fs.writeFileSync(path.join(root, 'package.json'), JSON.stringify({ type: isEsm ? 'module' : 'commonjs' }))
    fs.writeFileSync(path.join(root, '.gitignore'), 'node_modules\n')
    fs.mkdirSync(path.join(root, 'node_modules'))
    const installed = fs.realpathSync(path.join(repository, 'test/runners', home, 'node_modules', name))
    fs.symlinkSync(installed, path.join(root, 'node_modules', name), 'junction')
    const git = (line) => execFileSync('git', line.split(' '), { cwd: root, stdio: 'ignore' })
    git('init -q')
    process.env.XDG_CACHE_HOME = `${root}-cache`
    for (const [title, { source, tests, exit, old = '' }] of Object.entries(patches)) {
      write(code('floor', 0), old)
      git('add .')
      git('-c user.name=bench -c user.email=bench@example.com commit -qm base --allow-empty')
      write(source, old + tests)
      const plain = medianMs(root, bin, 0)
      const args = [path.join(repository, 'dist/cli.js'), 'patch', 'HEAD']
      fs.rmSync(`${root}-cache`, { recursive: true, force: true })
      const [first, patch] = [medianMs(root, args, exit, 1), medianMs(root, args, exit)]
      console.log(
        `${name}, ${title}: ${patch} ms, and ${first} ms before any copy is kept; ` +
          `a plain run takes ${plain} ms, so the limit is ${3 * plain + 1000} ms`,
      )
    }
  } catch (error) {
    console.error(error.message)
    process.exitCode = 1
  } finally {
    for (const folder of [root, `${root}-cache`]) fs.rmSync(folder, { recursive: true, force: true })
  }
}
