// Times one rule over all the routes of a generated application, from a cold start. Build first.
// Arguments: the number of rounds, and how many of the three sizes to run.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

const sdk = path.join(import.meta.dirname, '../dist/index.cjs')
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))

const route = (id) => `import { requireUser } from '@/lib/auth'
import { listItems${id}, removeItem${id} } from '@/features/f${id}'

export async function GET(request: Request) {
  const user = await requireUser(request)
  const page = Number(new URL(request.url).searchParams.get('page') ?? 1)
  if (!Number.isInteger(page)) return Response.json({ error: 'Bad page' }, { status: 400 })
  return Response.json(await listItems${id}(user.teamId, page))
}

export async function DELETE(request: Request) {
  const user = await requireUser(request)
  try {
    await removeItem${id}(user.teamId, (await request.json()).id)
  } catch (error) {
    console.error(error)
    return Response.json({ error: 'Not removed' }, { status: 500 })
  }
  return new Response(null, { status: 204 })
}
`
const service = (id) => `import { prisma } from '@/lib/db'
import { format${id} } from './format'

export async function listItems${id}(teamId: string, page: number) {
  const rows = await prisma.item${id}.findMany({ where: { teamId }, skip: 20 * (page - 1), take: 20 })
  return rows.map((row) => format${id}(row))
}

export async function removeItem${id}(teamId: string, id: string) {
  await prisma.item${id}.delete({ where: { id, teamId } })
}
`
const component = (id) =>
  times(
    10,
    (at) => `export const View${id}_${at} = ({ name }: { name: string }) => <p title={name}>{name.trim()}</p>\n`,
  ).join('')

/** Ten files for each route: the route, the three that it leads to, and six components. */
function writeApp(root, routes) {
  const write = (file, text) => {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
    fs.writeFileSync(path.join(root, file), text)
  }
  write('package.json', '{}')
  write('tsconfig.json', '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }')
  write('lib/db.ts', "import { PrismaClient } from '@prisma/client'\nexport const prisma = new PrismaClient()\n")
  write(
    'lib/auth.ts',
    `import { getSession } from 'sessions'
export async function requireUser(request: Request) {
  const session = await getSession(request)
  if (!session) throw new Error('Sign in')
  return session.user
}\n`,
  )
  for (let id = 0; id < routes; id++) {
    write(`app/api/r${id}/route.ts`, route(id))
    write(`features/f${id}/index.ts`, "export * from './service'\nexport * from './format'\n")
    write(`features/f${id}/service.ts`, service(id))
    write(
      `features/f${id}/format.ts`,
      `export const format${id} = (row: any) => ({ id: row.id, name: row.name.trim() })\n`,
    )
    for (let at = 0; at < 6; at++) write(`app/pages/p${id}/view${at}.tsx`, component(id))
  }
}

const rules = {
  'alwaysCalled over fn([...])': "r.alwaysCalled(routes.fn(['GET', 'POST', 'PUT', 'DELETE']), 'requireUser')",
  'orderedCalls over calling()': "r.orderedCalls(routes.calling('prisma.*'), ['requireUser', 'prisma.*'])",
  'filteredBy over calling()': "r.filteredBy(routes.calling('prisma.*'), 'prisma.*', 'teamId')",
}

/** The best of some new processes, from their start to their end. A rule that fails ends the benchmark. */
function measure(root, rule, rounds) {
  const script = `const r = require(${JSON.stringify(sdk)}), routes = r.sources('app/api/**/route.ts')
    ${rule}
    const { user, system } = process.cpuUsage()
    console.log(JSON.stringify({ wall: performance.now(), cpu: (user + system) / 1000 }))`
  const runs = times(rounds, () =>
    JSON.parse(execFileSync(process.execPath, ['-e', script], { cwd: root, encoding: 'utf8' })),
  )
  return runs.sort((a, b) => a.wall - b.wall)[0]
}

const rounds = Number(process.argv[2] ?? 3)
const folder = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'redproof-bench-')))
try {
  const sizes = [50, 500, 5000].slice(0, Number(process.argv[3] ?? 3))
  for (const routes of sizes) writeApp(path.join(folder, String(routes)), routes)
  for (const [name, rule] of Object.entries(rules)) {
    for (const routes of sizes) {
      const { wall, cpu } = measure(path.join(folder, String(routes)), rule, rounds)
      console.log(
        `${name}, ${routes} routes in ${routes * 10} files: ${Math.round(wall)} ms (CPU ${Math.round(cpu)} ms)`,
      )
    }
  }
} finally {
  fs.rmSync(folder, { recursive: true, force: true })
}
