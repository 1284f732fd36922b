import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { createRepository } from '../../../test/support/git.ts'
import { createProject } from '../../../test/support/project.ts'

/** Enough files for a copy to be kept. */
const installIn = (folder: string) => ({
  ...Object.fromEntries(Array.from({ length: 2100 }, (_, at) => [`${folder}/d${at % 10}/${at}`, ''])),
  [`${folder}/package.json`]: '{}',
  [`${folder}/state`]: 'clean\n',
})

const mutations = ['bad1', 'bad2', 'bad3'].map((to) => ({ file: 'a.txt', name: to, from: 'good', to }))
const job = (guard: string) => JSON.stringify({ guard, mutations })

// Only a mutated run writes, and a run that finds an earlier one's write is red.
const writer = 'cd node_*/big && grep -q clean state && { grep -q good $OLDPWD/a.txt || echo dirty > state; }'

function setUp(files: Record<string, string>) {
  const project = createProject({ 'app/a.txt': 'good', 'app/job.json': job(writer), ...files })
  fs.rmSync(path.join(project.root, 'node_modules/redproof'))
  const cache = createProject({}).root
  const inApp = (...args: string[]) => project.redproof(args, { cwd: 'app', env: { XDG_CACHE_HOME: cache } })
  const store = path.join(cache, 'redproof/packages')
  return { ...project, inApp, store, at: (file: string) => path.join(project.root, file) }
}

const pnpm = 'node_modules/.pnpm/big@1/node_modules/big'
test.each<[string, string, Record<string, string>]>([
  ['npm', 'app/node_modules/big', {}],
  ['pnpm', `app/${pnpm}`, { 'app/node_modules/big': `../${pnpm}` }],
  [
    'a linked node_modules',
    `other/${pnpm}`,
    { 'app/node_modules': '../other/node_modules', 'other/node_modules/big': `../${pnpm}` },
  ],
  ['a package of another install', `other/${pnpm}`, { 'app/node_modules/big': `../../other/${pnpm}` }],
  ['a linked checkout', 'checkout', { 'app/node_modules/big': '../../checkout' }],
])('%s: what a trial writes into a package reaches neither the user nor the next trial', async (_, real, links) => {
  const project = setUp(installIn(real))
  for (const [file, target] of Object.entries(links)) project.link(file, target)
  const { output } = await project.inApp('run', '--workers=1', 'job.json')
  expect(project.read(`${real}/state`)).toBe('clean\n')
  expect(output).toContain('3 survived')
})

test('gate and patch leave the packages alone too', async () => {
  const project = setUp({ ...installIn('app/node_modules/big'), 'app/rules/a.json': '{ "max": 1 }' })
  const write = 'cd node_*/big && echo dirty >> state && test $(grep -c dirty state) = 1'
  const gate = await project.inApp('gate', '--target=rules', `--gate=${write}`, '--operators=drop-key')
  expect(project.read('app/node_modules/big/state')).toBe('clean\n')
  expect(gate.output).toContain('1 survived')

  createRepository(project.at('app'))
  project.write({ 'app/lib.py': 'x = 1' })
  const junit = `echo '<testsuite><testcase name="a"/></testsuite>' > {junit}`
  const patch = await project.inApp('patch', 'HEAD', `--command=${write} && ${junit}`)
  expect(project.read('app/node_modules/big/state')).toBe('clean\n')
  expect(patch.code, patch.output).toBe(1)
})

test('a kept copy is used again, but only as far as it still equals the installed packages', async () => {
  const big = 'app/node_modules/big'
  const project = setUp(installIn(big))
  project.link(`${big}/link`, 'd1')
  const listing = 'find . -printf "%p %y %m %l\\n" | sort; cat state d1/1 d2/2'
  project.write({ 'app/job.json': job(`cd node_*/big; (${listing}) > ${project.at('seen')}`) })
  async function expectFaithful() {
    await project.inApp('run', '--baseline', 'job.json')
    expect(project.read('seen')).toBe((await project.run('sh', ['-c', listing], { cwd: big })).stdout)
  }
  await expectFaithful()
  const kept = (file: string) => path.join(project.store, fs.readdirSync(project.store)[0]!, 'files/big', file)
  const untouched = fs.statSync(kept('d3/3')).ctimeMs

  const { atime, mtime } = fs.statSync(project.at(`${big}/state`))
  project.write({ [`${big}/state`]: 'other\n', [`${big}/new/file`]: '' })
  fs.utimesSync(project.at(`${big}/state`), atime, mtime)
  for (const name of ['d4', 'link']) fs.rmSync(project.at(`${big}/${name}`), { recursive: true })
  project.link(`${big}/link`, 'd2')
  fs.writeFileSync(kept('d1/1'), 'left by a command')
  fs.writeFileSync(kept('d1/extra'), '')
  fs.chmodSync(kept('d5'), 0o500)
  fs.rmSync(kept('d2'), { recursive: true })
  fs.symlinkSync(project.at(`${big}/d6`), kept('d2'))
  await expectFaithful()
  expect(fs.readdirSync(project.at(`${big}/d6`))).toHaveLength(210)
  expect(fs.statSync(kept('d3/3')).ctimeMs).toBe(untouched)

  const longAgo = new Date(Date.now() - 8 * 86_400_000)
  fs.mkdirSync(path.join(project.store, 'abc-1-old'))
  fs.utimesSync(path.join(project.store, 'abc-1-old'), longAgo, longAgo)
  await expectFaithful()
  expect(fs.readdirSync(project.store)).toHaveLength(1)
})

test('nothing is kept in a cache folder that lies in the project', async () => {
  const project = setUp(installIn('app/node_modules/big'))
  const env = { XDG_CACHE_HOME: project.at('app/.cache'), TMPDIR: createProject({}).root }
  await project.redproof(['run', 'job.json'], { cwd: 'app', env })
  expect(project.exists('app/.cache')).toBe(false)
  expect(fs.readdirSync(env.TMPDIR).join()).toMatch(/^node_modules,redproof-packages-\d+$/)
})

test("an interrupted command that left a link to the user's folder doesn't get it moved", async () => {
  const project = setUp(installIn('app/node_modules/big'))
  // In a file, because a path in the command would be turned into the copy's.
  const guard = 'here=$PWD; cd /; mv $here $here.old; ln -s $(cat $here.old/real) $here; kill $PPID; sleep 5'
  project.write({ 'app/job.json': job(guard), 'app/real': project.at('app') })
  expect((await project.inApp('run', '--baseline', 'job.json')).code).toBe(143)
  expect(project.read('app/node_modules/big/state')).toBe('clean\n')
})
