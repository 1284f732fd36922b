// Times the assertions: many small files from a cold start, and how the cost grows with a file's length.
// Run `node scripts/build.mjs` first.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

const sdk = path.join(import.meta.dirname, '../dist/index.cjs')
const root = mkdtempSync(path.join(tmpdir(), 'redproof-bench-'))

/** Twenty lines. */
const work = (id) => `
  const user${id} = await currentUser(request)
  if (!user${id}) return Response.json({ error: 'Sign in first' }, { status: 401 })
  const { granted: granted${id}, files: files${id} } = await request.json()
  try {
    await db.users.update(user${id}.id, { consent: granted${id}, at: new Date() })
    await audit.append({ userId: user${id}.id, action: granted${id} ? 'granted' : 'revoked' })
  } catch (error) {
    logger.error(error)
    return Response.json({ error: 'Not saved' }, { status: 500 })
  }
  if (!granted${id}) {
    await Promise.all(files${id}.map((file) => blobs.remove(file.key)))
    for (const file of files${id}) {
      if (file.shared) continue
      await db.files.delete(file.id)
    }
  }
  metrics.count('consent', ${id})
`
const handler = (name, body) => `export async function ${name}(request: Request): Promise<Response> {${body}}\n`
const times = (count, make) => Array.from({ length: count }, (_, id) => make(id)).join('')

const prelude = `
  const started = performance.now(), cpu = process.cpuUsage()
  const r = require(${JSON.stringify(sdk)})
  const guard = (scope) => {
    r.isAwaited(scope, 'users.update')
    r.notCaughtAndSwallowed(scope, 'users.update')
    r.orderedCalls(scope, ['users.update', 'audit.append'])
    r.alwaysCalled(scope, 'audit.append')
    r.onlyWhen(scope, 'users.update', r.resultOf('currentUser'))
  }`

/** The best of three new processes, loading included. */
function measure(script) {
  const report = `const { user, system } = process.cpuUsage(cpu); console.log(performance.now() - started, (user + system) / 1000)`
  const runs = [1, 2, 3].map(() =>
    execFileSync(process.execPath, ['-e', `${prelude}\n${script}\n${report}`], { cwd: root, encoding: 'utf8' })
      .split(' ')
      .map(Number),
  )
  const [wall, cpu] = runs.sort((a, b) => a[0] - b[0])[0]
  return { wall, cpu, text: `${Math.round(wall)} ms (CPU ${Math.round(cpu)} ms)` }
}

try {
  for (let id = 0; id < 200; id++) writeFileSync(path.join(root, `route${id}.ts`), handler('POST', work(id)))
  console.log(
    `1,000 assertions over 200 files: ${measure(`for (let id = 0; id < 200; id++) guard(r.source('route' + id + '.ts').fn('POST'))`).text}`,
  )

  const shapes = {
    'many functions, all judged': [(count) => times(count, (id) => handler(`f${id}`, work(id))), ''],
    'one function': [(count) => handler('POST', times(count, work)), ".fn('POST')"],
  }
  for (const [shape, [make, narrow]] of Object.entries(shapes)) {
    const [small, large] = [100, 1000].map((count) => {
      writeFileSync(path.join(root, 'long.ts'), make(count))
      return measure(`guard(r.source('long.ts')${narrow})`)
    })
    console.log(
      `${shape}: 2,000 lines ${small.text}, 20,000 lines ${large.text}, ratio ${(large.wall / small.wall).toFixed(1)}`,
    )
  }

  const loaded = `require(${JSON.stringify(sdk)}).mustCatch('x', []); console.log(Object.keys(require.cache).length)`
  console.log(
    `Modules that mustCatch alone loads: ${execFileSync(process.execPath, ['-e', loaded], { encoding: 'utf8' }).trim()}`,
  )
} finally {
  rmSync(root, { recursive: true, force: true })
}
