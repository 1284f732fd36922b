// What a repeated `load` and a long `table` cost beyond the work itself. Build first.
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { table } from '../dist/index.js'
import { mustRun } from './lib/process.mjs'

const repository = path.join(import.meta.dirname, '..')
const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'redproof-bench-')))
process.on('exit', () => fs.rmSync(root, { recursive: true, force: true }))
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))

async function elapsedMs(task) {
  const startedAt = performance.now()
  await task()
  return performance.now() - startedAt
}

const order = (id) => ({ id, total: id * 3, lines: [{ sku: `s${id}`, count: 3 }] })
for (const [kind, fn] of Object.entries({ sync: order, async: async (id) => order(id) })) {
  for (const count of [10_000, 100_000]) {
    const rows = times(count, (id) => ({ args: [id], returns: order(id) }))
    const calls = await elapsedMs(async () => {
      for (const { args } of rows)
        if (kind === 'sync') fn(...args)
        else await fn(...args)
    })
    const added = (await elapsedMs(() => table(fn, rows))) - calls
    console.log(`A table of ${count} ${kind} rows adds ${added.toFixed(1)} ms`)
  }
}

const rounds = 300
const files = {
  'package.json': '{ "type": "module" }',
  'vitest.config.js': "import { redproof } from 'redproof/vitest'\nexport default { plugins: [redproof()] }",
  'db.ts': 'export const db = {}',
  ...Object.fromEntries(times(200, (at) => [`lib${at}.ts`, `export const value = ${at}`])),
  'lib.ts': times(200, (at) => `export { value as value${at} } from './lib${at}'`).join('\n'),
  'route.ts': `import { db } from './db'\nimport { value0 } from './lib'
    ${times(200, (at) => `function check${at}(n: number) { return [db, value0, n > ${at}] }`).join('\n')}
    export const all = [${times(200, (at) => `check${at}`).join()}]`,
  'load.test.ts': `import { load } from 'redproof'
    import { test } from 'vitest'
    async function medianMs(task) {
      const runs = []
      for (let round = 0; round < ${rounds}; round++) {
        const startedAt = performance.now()
        await task()
        runs.push(performance.now() - startedAt)
      }
      return runs.sort((a, b) => a - b)[${rounds / 2}].toFixed(3)
    }
    test('load', async () => {
      await import('./route')
      const modules = __vitest_worker__.evaluatedModules
      const node = modules.getModuleById(${JSON.stringify(path.join(root, 'route.ts'))})
      const evaluation = await medianMs(() => {
        Object.assign(node, { promise: undefined, exports: undefined, evaluated: false })
        return import('./route')
      })
      const repeated = await medianMs(() => load('route.ts', { stubs: { './db': { db: {} } }, expose: ['check0'] }))
      console.log('A repeated load takes', repeated, 'ms, and one evaluation by Vitest', evaluation, 'ms')
    }, 120_000)`,
}
for (const [file, text] of Object.entries(files)) fs.writeFileSync(path.join(root, file), text)
fs.mkdirSync(path.join(root, 'node_modules'))
fs.symlinkSync(repository, path.join(root, 'node_modules/redproof'), 'junction')
fs.symlinkSync(path.join(repository, 'node_modules/vitest'), path.join(root, 'node_modules/vitest'), 'junction')
const { output } = await mustRun(process.execPath, ['node_modules/vitest/vitest.mjs', 'run'], { cwd: root })
console.log(/A repeated load.*/.exec(output)[0])
