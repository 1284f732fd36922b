import { execFileSync } from 'node:child_process'
import { EventEmitter } from 'node:events'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import path from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import { runCommand } from '../../base/src/process/run.ts'
import { walk } from '../src/scratch/entries.ts'
import { createScratch } from '../src/scratch/scratch.ts'
import { readTree } from '../src/scratch/tree.ts'

async function copyOf(cwd: string) {
  const scratch = await createScratch(readTree(cwd))
  onTestFinished(scratch.dispose)
  const sh = async (line: string) => (await runCommand(line, { cwd: scratch.pathOf(cwd), env: scratch.env })).output
  return { scratch, sh }
}

function contentsOf(root: string) {
  const entries = [...walk([root])].map((file) => {
    const stats = fs.lstatSync(file)
    const content = stats.isFile() ? fs.readFileSync(file, 'latin1') : stats.isSymbolicLink() && fs.readlinkSync(file)
    return [path.relative(root, file), [stats.mode, content]]
  })
  return Object.fromEntries(entries)
}

const git = (cwd: string, line: string) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...line.split(' ')], { cwd }).toString()

test('as on macOS or Windows, a reset searches the project, and looks only at what was written in its packages', async () => {
  const packages = Array.from({ length: 1100 }, (_, at) => [`node_modules/p${at % 10}/lib/${at}.js`, ''])
  const { root } = createProject({ 'src/a.js': 'a', ...Object.fromEntries(packages) })
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin')
  // On Linux, Node's own recursive watcher gives events out of order.
  const { watch } = fs
  vi.spyOn(fs, 'watch').mockImplementation(((top: string, _: object, listener: fs.WatchListener<string>) => {
    const folders = [...walk([top])].filter((file) => fs.statSync(file).isDirectory())
    const watchers = folders.map((at) => watch(at, (type, name) => listener(type, path.relative(top, `${at}/${name}`))))
    return Object.assign(new EventEmitter(), { close: () => watchers.forEach((watcher) => watcher.close()) })
  }) as never)
  const lstat = vi.spyOn(fs, 'lstatSync')
  syncBuiltinESMExports()
  onTestFinished(() => void (vi.restoreAllMocks(), syncBuiltinESMExports()))
  const { scratch } = await copyOf(root)
  const copy = scratch.pathOf(root)
  const before = contentsOf(copy)
  // The first reset checks the log against every file.
  await scratch.reset()
  for (const file of ['src/a.js', 'src/new.js', 'node_modules/p3/lib/3.js', 'node_modules/p4/new.js'])
    fs.writeFileSync(path.join(copy, file), 'changed')
  lstat.mockClear()
  await scratch.reset()
  const looks = lstat.mock.calls.filter(([file]) => String(file).includes('/p7/'))
  expect(contentsOf(copy)).toEqual(before)
  expect(looks).toEqual([])
})

test('a reset undoes any sequence of writes', async () => {
  const { root } = createProject({ 'a/b/c.txt': 'c', 'a/d.txt': 'd', 'e.txt': 'e', '.env': 'A=1' })
  const { scratch, sh } = await copyOf(root)
  const [ofUser, ofCopy] = [contentsOf(root), contentsOf(scratch.pathOf(root))]
  const place = fc.constantFrom('a', 'a/b', 'a/b/c.txt', 'a/d.txt', 'e.txt', 'new', 'a/b/new')
  const verb = fc.constantFrom(
    'echo x > 1',
    'rm -rf 1',
    'mkdir -p 1',
    'mv 1 2',
    'chmod 700 1',
    'ln -s "$PWD"/1 2',
    'ln 1 2',
  )
  const step = fc.tuple(verb, place, place).map(([line, one, two]) => line.replace('1', one).replace('2', two))
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 5 }), async (steps) => {
      await sh(steps.join('; '))
      await scratch.reset()
      expect(contentsOf(scratch.pathOf(root))).toEqual(ofCopy)
    }),
    { seed: 7, numRuns: 150 },
  )
  expect(contentsOf(root)).toEqual(ofUser)
})

test('no write reaches the user through a link of any kind', async () => {
  const outside = createProject({ 'data/x.txt': 'x' })
  const project = createProject({ 'lib/index.js': 'lib', 'node_modules/dep/index.js': 'dep', 'a.txt': 'a' })
  project.link('absolute', path.join(project.root, 'lib'))
  project.link('node_modules/@acme/lib', '../../lib')
  project.link('away', path.join(outside.root, 'data'))
  fs.linkSync(path.join(project.root, 'a.txt'), path.join(project.root, 'hard.txt'))
  const before = [contentsOf(project.root), contentsOf(outside.root)]
  const { sh } = await copyOf(project.root)
  const files = 'absolute/index.js node_modules/@acme/lib/index.js node_modules/dep/index.js away/x.txt hard.txt'
  expect(await sh(`for f in ${files}; do printf + >> $f; done; cat lib/index.js away/x.txt`)).toBe('lib++x+')
  expect([contentsOf(project.root), contentsOf(outside.root)]).toEqual(before)
})

test('a write through mapped memory, of which the system tells nothing, is undone every time', async () => {
  const { root } = createProject({ 'node_modules/dep/data': 'clean' })
  const { scratch, sh } = await copyOf(root)
  const write = `import mmap; f = open('node_modules/dep/data', 'r+b'); mmap.mmap(f.fileno(), 0)[:] = b'dirty'`
  for (const _ of [1, 2]) {
    expect(await sh(`cat node_modules/dep/data; python3 -c "${write}"; cat node_modules/dep/data`)).toBe('cleandirty')
    await scratch.reset()
  }
  expect(await sh('cat node_modules/dep/data')).toBe('clean')
})

test('each edit has a later whole second than the last', async () => {
  const { root } = createProject({ 'a.py': 'x = 1' })
  const { scratch } = await copyOf(root)
  const file = path.join(root, 'a.py')
  const seconds = [Math.floor(fs.statSync(scratch.pathOf(file)).mtimeMs / 1000)]
  for (const text of ['x = 2', 'x = 3', 'x = 4']) {
    scratch.write(file, text)
    seconds.push(fs.statSync(scratch.pathOf(file)).mtimeMs / 1000)
    await scratch.reset()
  }
  expect(seconds).toEqual([...new Set(seconds.map(Math.floor))].toSorted())
  expect(fs.readFileSync(scratch.pathOf(file), 'utf8')).toBe('x = 1')
})

test.each(['main', 'linked'])(
  'git works from a subfolder of a %s worktree, on a repository of its own',
  async (name) => {
    const { root } = createProject({ 'main/sub/a.txt': 'a', 'main/top.txt': 'top' })
    for (const line of ['init -q', 'add .', 'commit -qm one', 'worktree add -q ../linked']) git(`${root}/main`, line)
    const before = contentsOf(root)
    const { scratch, sh } = await copyOf(path.join(root, name, 'sub'))
    expect(await sh('git diff-index HEAD; git log --format=%s; cat ../top.txt')).toBe('one\ntop')
    await sh('echo b > a.txt; git -c user.name=t -c user.email=t@example.com commit -qam two')
    expect(await sh('git log --format=%s')).toBe('two\none\n')
    expect(contentsOf(root)).toEqual(before)
    await scratch.reset()
    expect(await sh('git status --short; git log --format=%s')).toBe('one\n')
  },
)
