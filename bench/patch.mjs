// Times `redproof patch` with one affected test file against its limit: three plain runs of that file plus one second.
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
const patches = {
  'a test that misses the fix': { source: code('ceil', 0), tests: check(10, 2), exit: 1 },
  'an honest fix': { source: code('ceil', 0), tests: check(11, 3), exit: 0 },
  'an honest fix of two hunks': { source: code('ceil', 1), tests: check(11, 3) + check(0, 1), exit: 0 },
}

function medianMs(cwd, args, exit) {
  const times = Array.from({ length: rounds }, () => {
    const startedAt = performance.now()
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })
    if (status !== exit || stdout.includes('could be judged')) throw new Error(`${args.join(' ')}:\n${stdout}${stderr}`)
    return performance.now() - startedAt
  })
  return Math.round(times.toSorted((a, b) => a - b)[rounds >> 1])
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
    write(code('floor', 0), '')
    fs.writeFileSync(path.join(root, 'package.json'), JSON.stringify({ type: isEsm ? 'module' : 'commonjs' }))
    fs.writeFileSync(path.join(root, '.gitignore'), 'node_modules\n')
    fs.mkdirSync(path.join(root, 'node_modules'))
    const installed = fs.realpathSync(path.join(repository, 'test/runners', home, 'node_modules', name))
    fs.symlinkSync(installed, path.join(root, 'node_modules', name), 'junction')
    for (const line of ['init -q', 'add .', '-c user.name=bench -c user.email=bench@example.com commit -qm base']) {
      execFileSync('git', line.split(' '), { cwd: root, stdio: 'ignore' })
    }
    for (const [title, { source, tests, exit }] of Object.entries(patches)) {
      write(source, tests)
      const plain = medianMs(root, bin, 0)
      const patch = medianMs(root, [path.join(repository, 'dist/cli.js'), 'patch', 'HEAD'], exit)
      console.log(
        `${name}, ${title}: ${patch} ms; a plain run takes ${plain} ms, so the limit is ${3 * plain + 1000} ms`,
      )
    }
  } catch (error) {
    console.error(error.message)
    process.exitCode = 1
  } finally {
    fs.rmSync(root, { recursive: true })
  }
}
