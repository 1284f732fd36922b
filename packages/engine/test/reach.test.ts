// Every way to read a file either shows the edit, or leaves word that it may not have.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import { repository, stagedPackage } from '../../../test/support/stage.ts'
import { beginJournal } from '../src/confine/journal.ts'
import { ticketsVariable } from '../src/confine/preload-env.ts'
import { type Handover, handoverIn } from '../src/worker/reach.ts'

const esbuild = fs.realpathSync(path.join(repository, 'node_modules/esbuild'))
const prelude = `const [cp, fsp, file] = [child_process, fs.promises, 'data/a.js']
  const text = require('stream/consumers').text`

const shown = {
  stream: 'text(fs.createReadStream(file))',
  'stream of a handle': 'fsp.open(file).then((handle) => text(handle.createReadStream()))',
  descriptor: 'fs.readFileSync(fs.openSync(file))',
  'copy by callback': "util.promisify(fs.copyFile)(file, 'copy').then(() => fs.readFileSync('copy'))",
  'symbolic link': "(fs.symlinkSync(file, 'link'), fs.readFileSync('link'))",
  blob: 'fs.openAsBlob(file).then((blob) => blob.text())',
  "esbuild's transform": `require(${JSON.stringify(esbuild)}).transformSync(fs.readFileSync(file)).code`,
}

const unsure = {
  readv: '((bytes) => (fs.readvSync(fs.openSync(file), [bytes]), bytes))(Buffer.alloc(20))',
  'web stream': 'fsp.open(file).then((handle) => text(handle.readableWebStream()))',
  'open to write too': "fs.readFileSync(fs.openSync(file, 'r+'))",
  'copied folder': "(fs.cpSync('data', 'copy', { recursive: true }), fs.readFileSync('copy/a.js'))",
  'moved folder': "(fs.renameSync('data', 'moved'), fs.readFileSync('moved/a.js'))",
  'hard link': "(fs.linkSync(file, 'link'), fs.readFileSync('link'))",
  loadEnvFile: '(process.loadEnvFile(file), process.env.WORD)',
  '--env-file': "cp.execFileSync('node', ['--env-file', file, '-p', 'process.env.WORD'])",
  'input of a child':
    "cp.execFileSync('node', ['-e', 'process.stdin.pipe(process.stdout)'], { stdio: [fs.openSync(file)] })",
  'another program': "cp.execSync('cat ' + file)",
  'Node without the preload': `cp.execSync('NODE_OPTIONS= node -p "require(process.argv[1]), WORD" ./' + file)`,
  "esbuild's build": `require(${JSON.stringify(esbuild)}).buildSync({ entryPoints: [file], write: false }).outputFiles[0].text`,
}

async function read(expression: string) {
  const project = createProject({ 'data/a.js': 'WORD="original"\n' })
  const folder = path.join(project.root, 'run/trial')
  const journal = beginJournal({ folder, rules: { free: [], startedAt: Date.now() } })
  const texts = { [path.join(project.root, 'data/a.js')]: 'WORD="edited"\n' }
  fs.writeFileSync(handoverIn(folder), JSON.stringify({ texts, instrumented: {}, editedAt: 1 } satisfies Handover))
  const env = {
    NODE_OPTIONS: `--require "${stagedPackage}/dist/preload.cjs"`,
    [ticketsVariable]: JSON.stringify([{ folder, launch: 'first' }]),
  }
  const code = `${prelude}; Promise.resolve(${expression}).then((seen) => console.log(String(seen)))`
  const { stdout, stderr } = await project.run('node', ['-e', code], { env })
  expect(stdout, stderr).toMatch(/original|edited/)
  const entries = journal.take()
  journal.close()
  const isReached = (id: unknown) => entries.some((entry) => entry[0] === 'reached' && entry[1] === id)
  const escaped = entries.some(
    ([type, id]) => /^(program|escaped)$/.test(type) || (type === 'expected' && !isReached(id)),
  )
  return { isEdited: stdout.includes('edited'), escaped }
}

test.each(Object.entries(shown))('%s shows the edit', async (_, expression) => {
  expect(await read(expression)).toEqual({ isEdited: true, escaped: false })
})

test.each(Object.entries(unsure))('%s has escaped', async (_, expression) => {
  expect((await read(expression)).escaped).toBe(true)
})
