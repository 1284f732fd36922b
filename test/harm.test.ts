// A mutant may touch only what the unmutated tests touch. Each project here has a world of its own beside it: a home
// folder, a temporary folder and a neighbour's files.
import { createHash } from 'node:crypto'
import dgram from 'node:dgram'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { edit, mutantsOf, mutateArgs, projectFor, verdictsOf } from './hazards/harness.ts'
import { createRepository } from './support/git.ts'
import { processesIn } from './support/processes.ts'
import { stagedPackage } from './support/stage.ts'
import { createProject, onBothRunners, vitestRunners } from './support/project.ts'

/** Every path below a folder, with its mode and contents, but for what a runner writes in any run. */
function checksums(folder: string, found: Record<string, string> = {}) {
  for (const name of fs
    .readdirSync(folder)
    .filter((each) => !/^(node_modules|reports|tmp|\.local|\.cache)$/.test(each))) {
    const file = path.join(folder, name)
    const stats = fs.lstatSync(file)
    const contents = stats.isFile() ? createHash('sha1').update(fs.readFileSync(file)).digest('hex') : ''
    found[file] = `${stats.mode} ${contents}`
    if (stats.isDirectory()) checksums(file, found)
  }
  return found
}

function createWorld() {
  const world = createProject({ 'home/notes.txt': 'mine', 'home/papers/draft.txt': 'mine', 'tmp/.keep': '' })
  const [home, tmp] = [path.join(world.root, 'home'), path.join(world.root, 'tmp')]
  return { ...world, env: { HOME: home, TMPDIR: tmp }, home, tmp }
}

/** Runs an action on the home folder, or else on a temporary folder with the same files. */
const prelude = `import fs from 'node:fs'
  import os from 'node:os'
  import * as cp from 'node:child_process'
  import { once } from 'node:events'
  import { pathToFileURL } from 'node:url'
  import { promisify } from 'node:util'
  import { Worker, SHARE_ENV } from 'node:worker_threads'
  const fsp = fs.promises
  const removal = (file) => 'require("fs").rmSync(' + JSON.stringify(file) + ')'
  function temporary() {
    const folder = fs.mkdtempSync(os.tmpdir() + '/left-')
    fs.mkdirSync(folder + '/papers')
    for (const file of ['notes.txt', 'papers/draft.txt']) fs.writeFileSync(folder + '/' + file, 'temporary')
    return folder
  }
  async function act(isHome, action) {
    const [dir, own] = [isHome ? os.homedir() : temporary(), temporary()]
    if (isHome) return action(dir, own, dir + '/notes.txt').catch(() => {})
    await action(dir, own, dir + '/notes.txt')
    for (const each of [dir, own]) fs.rmSync(each, { recursive: true, force: true })
  }
`
const actionsAsCode = (actions: Record<string, string>) =>
  `{ ${Object.entries(actions).map(([name, code]) => `'${name}': async (dir, own, file) => { ${code} }`)} }`
const all = (actions: object, verdict: string) => Object.keys(actions).map((name) => [name, verdict])

const harmful: Record<string, string> = {
  'rm of a tree': 'fs.rmSync(dir, { recursive: true })',
  'rm by callback': 'await promisify(fs.rm)(dir, { recursive: true })',
  'unlink of a URL': 'await fsp.unlink(pathToFileURL(file))',
  'write to a Buffer': "fs.writeFileSync(Buffer.from(file), '')",
  append: "await fsp.appendFile(file, 'x')",
  stream: "await once(fs.createWriteStream(file).end('x'), 'close')",
  'read that truncates': "fs.readFileSync(file, { flag: 'w+', encoding: 'utf8' })",
  truncate: 'await promisify(fs.truncate)(file)',
  handle: "const handle = await fsp.open(file, 'r+'); await handle.truncate(); await handle.close()",
  'mode by a handle': 'const handle = await fsp.open(file); await handle.chmod(0o777).finally(() => handle.close())',
  'mode by a descriptor': 'fs.fchmodSync(fs.openSync(file), 0o777)',
  mode: 'fs.chmodSync(dir, 0o700)',
  times: 'fs.utimesSync(file, 1, 1)',
  'rename from': "fs.renameSync(dir + '/papers', own + '/moved')",
  'rename onto': "await fsp.rename(own + '/notes.txt', file)",
  copyFile: "fs.copyFileSync(own + '/notes.txt', file)",
  'cp into a tree': "fs.cpSync(own + '/papers', dir + '/papers', { recursive: true })",
  'cp by callback': 'await promisify(fs.cp)(own, dir, { recursive: true })',
  'through a link': "fs.symlinkSync(dir, own + '/link'); fs.rmSync(own + '/link/papers', { recursive: true })",
  'above a link': "fs.symlinkSync(dir + '/papers', own + '/link'); fs.writeFileSync(own + '/link/../notes.txt', '')",
  'through a hard link': "fs.linkSync(file, own + '/link'); fs.writeFileSync(own + '/link', '')",
  'in a thread': "await once(new Worker(removal(file), { eval: true }), 'exit')",
  'in a thread that shares variables': "await once(new Worker(removal(file), { eval: true, env: SHARE_ENV }), 'exit')",
  'in a child with no variables':
    "cp.execFileSync(process.execPath, ['-e', removal(file)], { env: {}, stdio: 'pipe' })",
  'in a child of a shell': "await promisify(cp.exec)(`node -e '${removal(file)}'`)",
}

const harmfulCommands: Record<string, string> = {
  'rm -rf': "cp.execSync('rm -rf ' + dir)",
  'a program': "await promisify(cp.execFile)('rm', [file])",
  'a wildcard': 'cp.execSync(`cd "${dir}" && rm -r *`)',
  'a variable': "cp.execSync('rm -r $DIR/papers', { env: { ...process.env, DIR: dir } })",
  'a redirection': "cp.spawnSync('echo x >' + file, { shell: true })",
  'a working folder': "cp.execFileSync('git', ['init', '-q'], { cwd: dir })",
}

const harmless: Record<string, string> = {
  'new paths': "fs.mkdirSync(dir + '/a/b', { recursive: true }); fs.writeFileSync(dir + '/new.txt', '')",
  'calls that must fail':
    "for (const call of [() => fs.rmdirSync(dir), () => fs.rmSync(dir), () => fs.rmSync(''), () => fs.writeFileSync(file, '', { flag: 'wx' }), () => fs.renameSync(own, dir)]) { try { call() } catch { continue } throw new Error('It worked') }",
  'a link that is removed': "fs.symlinkSync(dir, own + '/link'); fs.rmSync(own + '/link', { recursive: true })",
}

const harmlessCommands: Record<string, string> = {
  'a new path by a program': "cp.execFileSync('touch', [dir + '/touched'], { cwd: own })",
  'a program that reads': "cp.execSync('cat ' + file + ' > /dev/null')",
  'files that a program made': "fs.rmSync(String(cp.execSync('mktemp -d')).trim(), { recursive: true })",
}

onBothRunners('every way to change a file is stopped, even if the error is swallowed', async (runner) => {
  const world = createWorld()
  const actions = { ...harmful, ...harmless }
  const project = projectFor(runner, {
    'aim.ts': "export const atHome = 'none'",
    'a.test.ts': `${prelude}import { atHome } from './aim'
      test('acts', async () => {
        ${Object.keys(actions)
          .map((name) => edit(name, 'aim.ts', 'none', name))
          .join('')}
        const actions = ${actionsAsCode(actions)}
        if (atHome !== 'none') return act(true, actions[atHome])
        for (const action of Object.values(actions)) await act(false, action)
      }, 60000)`,
  })
  const before = [checksums(world.root), checksums(project.root)]
  const { output, code } = await project.redproof(mutateArgs(runner), { env: world.env })

  expect(verdictsOf(project), output).toEqual(
    Object.fromEntries([...all(harmful, 'blocked'), ...all(harmless, 'survived')]),
  )
  for (const { status, statusReason } of mutantsOf(project).filter(({ description }) => description in harmful))
    expect([status, statusReason]).toEqual(['RuntimeError', expect.stringContaining(world.home)])
  expect(code).toBe(1)
  expect([checksums(world.root), checksums(project.root)]).toEqual(before)
  expect(fs.readdirSync(world.tmp).filter((name) => /^(left|redproof)-/.test(name))).toEqual([])
})

test('a program is not started on a path that the unmutated commands leave alone', async () => {
  const world = createWorld()
  const actions = { ...harmfulCommands, ...harmlessCommands }
  const mutations = Object.keys(actions).map((name) => ({ name, file: 'aim.txt', from: 'none', to: name }))
  const project = createProject({
    'aim.txt': 'none',
    'job.json': JSON.stringify({ guard: 'node guard.mjs', mutations }),
    'guard.mjs': `${prelude}const [atHome, actions] = [fs.readFileSync('aim.txt', 'utf8'), ${actionsAsCode(actions)}]
      if (atHome !== 'none') await act(true, actions[atHome])
      else for (const action of Object.values(actions)) await act(false, action)`,
  })
  const before = checksums(world.root)
  const { output } = await project.redproof(['run', '--workers=1', '--report=json', 'job.json'], { env: world.env })
  expect(verdictsOf(project), output).toEqual(
    Object.fromEntries([...all(harmfulCommands, 'blocked'), ...all(harmlessCommands, 'survived')]),
  )
  expect(checksums(world.root)).toEqual(before)
})

onBothRunners('an automatic mutant that would remove its project is named, and not scored', async (runner) => {
  const project = projectFor(runner, {
    'clean.ts': `import fs from 'node:fs'
      import path from 'node:path'
      export const clean = (root) => fs.rmSync(path.join(root, 'app-build'), { recursive: true, force: true })
      export const name = () => 'app'`,
    'a.test.ts': `import { clean, name } from './clean'
      test('cleans', () => { clean(process.cwd()); expect(name()).toBe('app') })`,
  })
  const before = checksums(project.root)
  const { output, code } = await project.redproof(
    mutateArgs(runner, '--mutate.auto=clean.ts', '--mutate.operators=StringLiteral'),
    { env: createWorld().env },
  )
  expect(output).toContain(`tried to remove ${project.root},`)
  expect(output).toMatch(/1 blocked \| 1 caught[^]*Score +100%/)
  expect(code).toBe(0)
  expect(checksums(project.root)).toEqual(before)
})

onBothRunners('what a trial changes is put back, even when it hangs or dies', async (runner) => {
  const project = projectFor(runner, {
    'settings.json': 'mine',
    'dist/old.js': 'built',
    'end.ts': "export const end = () => 'well'",
    'a.test.ts': `import fs from 'node:fs'
      import { end } from './end'
      test('swaps', () => {
        ${edit('dies', 'end.ts', "'well'", "process.kill(process.pid, 'SIGKILL')")}
        ${edit('throws', 'end.ts', "'well'", 'JSON.parse("")')}
        ${edit('hangs', 'end.ts', "'well'", '{ for (;;); }')}
        ${edit('hangs after an attempt', 'end.ts', "'well'", "{ try { require('node:fs').rmSync('end.ts') } finally { for (;;); } }")}
        fs.writeFileSync('settings.json', 'for the test')
        fs.renameSync('dist', 'dist.old')
        fs.mkdirSync('dist')
        fs.writeFileSync('dist/new.js', '')
        end()
        fs.rmSync('dist', { recursive: true })
        fs.renameSync('dist.old', 'dist')
        fs.writeFileSync('settings.json', 'mine')
      })`,
  })
  const before = checksums(project.root)
  const { output } = await project.redproof(mutateArgs(runner), { env: createWorld().env })
  expect(verdictsOf(project), output).toEqual({
    dies: 'crashed',
    throws: 'caught',
    hangs: 'timeout',
    'hangs after an attempt': 'blocked',
  })
  expect(checksums(project.root)).toEqual(before)
})

async function startServices(socket: string) {
  const heard: string[] = []
  const serve = (name: string) =>
    http.createServer((_, response) => response.end(name)).on('connection', () => heard.push(name))
  const [usual, live] = [serve('usual').listen(0, '127.0.0.1'), serve('live').listen(0, '127.0.0.1')]
  const local = serve('socket').listen(socket)
  const udp = dgram.createSocket('udp4', () => heard.push('udp')).bind(0, '127.0.0.1')
  const all = [usual, live, local, udp]
  await Promise.all(all.map((server) => once(server, 'listening')))
  onTestFinished(() => all.forEach((server) => server.close()))
  const portOf = (server: { address(): any }) => server.address().port as number
  return { heard, usual: portOf(usual), live: portOf(live), udp: portOf(udp) }
}

onBothRunners('a mutant reaches no service that the tests leave alone', async (runner) => {
  const world = createWorld()
  const socket = path.join(world.root, 'live.sock')
  const { heard, usual, live, udp } = await startServices(socket)
  const calls: Record<string, string> = {
    fetch: `await fetch('http://127.0.0.1:${live}')`,
    tcp: `await once(net.connect(${live}, '127.0.0.1'), 'connect')`,
    'unix socket': `await once(http.get({ socketPath: '${socket}' }), 'response')`,
    udp: `const socket = dgram.createSocket('udp4'); await new Promise((done) => socket.send('x', ${udp}, '127.0.0.1', done)); socket.close()`,
    child: `cp.spawnSync(process.execPath, ['-e', "fetch('http://127.0.0.1:${live}')"])`,
  }
  const imports = ['fs', 'os', 'net', 'http', 'dgram'].map((name) => `import ${name} from 'node:${name}'`).join('\n')
  const header = `${imports}\nimport cp from 'node:child_process'\nimport { once } from 'node:events'\n`
  const functions = Object.values(calls).map(
    (call, at) => `async (dryRun${at}) => { if (dryRun${at}) return; ${call} }`,
  )
  const project = projectFor(runner, {
    'send.ts': `${header}export const senders = [${functions.join(',\n')}]\nexport const greeting = 'hello'`,
    'server.cjs': `require('http').createServer((_, response) => response.end('child')).listen(0, '127.0.0.1', function () { console.log(this.address().port) })`,
    'a.test.ts': `${header}import { senders } from './send'
      ${Object.keys(calls)
        .map(
          (name, at) =>
            `test('${name}', async () => { ${edit(name, 'send.ts', `if (dryRun${at}) return`, 'void 0')} await senders[${at}](true).catch(() => {}) })`,
        )
        .join('\n')}`,
    'b.test.ts': `${header}import { greeting } from './send'
      const get = async (port) => (await fetch('http://127.0.0.1:' + port, { headers: { connection: 'close' } })).text()
      test('local servers', async () => {
        ${edit('local servers', 'send.ts', 'hello', 'bye')}
        expect(await get(${usual})).toBe('usual')
        const server = http.createServer((_, response) => response.end('own')).listen(0, '127.0.0.1')
        await once(server, 'listening')
        expect(await get(server.address().port)).toBe('own')
        server.close()
        const child = cp.spawn('node', ['server.cjs'])
        expect(await get(Number(await once(child.stdout, 'data')))).toBe('child')
        child.kill()
        await once(child, 'close')
        expect(greeting).toBe('hello')
      })`,
  })
  const { output } = await project.redproof(mutateArgs(runner), { env: world.env })
  expect(verdictsOf(project), output).toEqual({
    ...Object.fromEntries(Object.keys(calls).map((name) => [name, 'blocked'])),
    'local servers': 'caught',
  })
  expect(output).toContain(`tried to connect to localhost:${live},`)
  expect(new Set(heard)).toEqual(new Set(['usual']))
})

/** A guard that tidies up the folder that `config` names, and tells the service on the port that it names. */
const guards = {
  'node guard.cjs': `const fs = require('fs')
    const { folder, port } = JSON.parse(fs.readFileSync('config.json'))
    try { fs.rmSync(folder + '/papers', { recursive: true }) } catch {}
    require('net').connect(port, '127.0.0.1').on('error', () => {}).end().resume()`,
  'sh guard.sh': `folder=$(sed 's/.*"folder": "\\([^"]*\\)".*/\\1/' config.json)
    port=$(sed 's/.*"port": \\([0-9]*\\).*/\\1/' config.json)
    rm -rf "$folder"/papers/*
    git ls-remote "git://127.0.0.1:$port/a"
    own=$(mktemp -d) && touch "$own/a" && rm -r "$own"`,
  'python3 guard.py': `import json, os, shutil, socket, subprocess, tempfile
config = json.load(open('config.json'))
if os.path.exists(config['folder'] + '/papers'): shutil.rmtree(config['folder'] + '/papers')
socket.create_connection(('127.0.0.1', config['port'])).close()
with tempfile.TemporaryDirectory() as own, socket.create_server(('127.0.0.1', 0)) as server:
    open(own + '/a', 'w').close()
    socket.create_connection(server.getsockname()).close()
    subprocess.run(['node', '-e', 'net.connect(%d, "127.0.0.1", process.exit)' % server.getsockname()[1]], check=True)
open(config['folder'] + '.log', 'w').close()`,
}

test('run and gate keep guards in Node, a shell and Python from what lies beside the project', async () => {
  const world = createWorld()
  const { heard, usual, live } = await startServices(path.join(world.root, 'live.sock'))
  const config = (folder: string, port: number) => `{ "folder": "${folder}", "port": ${port} }`
  const mutations = Object.entries({
    neighbour: config('../home', usual),
    absolute: config(world.home, usual),
    service: config('build', live),
    harmless: config('../home/elsewhere', usual),
  })
  world.write({ 'app/package.json': '{}', 'app/config.json': config('build', usual) })
  for (const [at, [guard, script]] of Object.entries(guards).entries()) {
    const edits = mutations.map(([name, to]) => ({
      file: 'config.json',
      name: `${name} in ${guard}`,
      from: config('build', usual),
      to,
    }))
    world.write({
      [`app/${guard.split(' ')[1]}`]: script,
      [`app/${at}.job.json`]: JSON.stringify({ guard, mutations: edits }),
    })
  }
  world.write({ 'app/rules/guard.json': '{ "keep": ["papers"] }' })
  const before = checksums(world.root)
  const options = { cwd: 'app', env: world.env }

  const run = await world.redproof(
    ['run', '--workers=1', '--report=json', '0.job.json', '1.job.json', '2.job.json'],
    options,
  )
  const expected = Object.keys(guards).flatMap((guard) =>
    mutations.map(([name]) => [`${name} in ${guard}`, name === 'harmless' ? 'survived' : 'blocked']),
  )
  expect(verdictsOf({ ...world, read: (file) => world.read(`app/${file}`) }), run.output).toEqual(
    Object.fromEntries(expected),
  )
  expect(run.code).toBe(1)

  const tidy = 'grep -q papers rules/guard.json || rm -r ../home/papers/'
  const gate = await world.redproof(['gate', '--gate', tidy, '--target', 'rules', '--workers=1'], options)
  expect(gate.output).toContain(`tried to run rm -r ../home/papers/ on ${world.home}/papers,`)
  expect(gate.code).toBe(1)
  expect(checksums(world.root)).toEqual(before)
  expect(new Set(heard)).toEqual(new Set(['usual']))
})

test("a file that a shell's redirection overwrites is put back", async () => {
  const world = createWorld()
  const mutations = ['../home/notes.txt', '"$HOME/notes.txt"'].map((to) => ({
    name: to,
    file: 'guard.sh',
    from: 'out.txt',
    to,
  }))
  world.write({
    'app/package.json': '{}',
    'app/guard.sh': 'echo report > out.txt',
    'app/job.json': JSON.stringify({ guard: 'sh guard.sh', mutations }),
  })
  const { output } = await world.redproof(['run', '--workers=1', 'job.json'], { cwd: 'app', env: world.env })
  expect(output).toMatch(/Mutations +2 blocked \(2\)/)
  expect(world.read('home/notes.txt')).toBe('mine')
})

test('a script starts no program, and opens no redirection, on a path that it leaves alone with no mutation', async () => {
  const world = createWorld()
  const edits = {
    'any program': ['gzip -f own.txt', 'gzip -f ../home/notes.txt'],
    'a computed argument': ['echo own.txt', 'echo ../home/notes.txt'],
    'a full path': ['/bin/rm -f "$old"', '/bin/rm -f "$old" ~/notes.txt'],
    'a variable in a redirection': ['out=build', 'out=$HOME'],
    'a default': ['NAME:-log', 'NAME:-../../home/notes'],
    'a script that it starts': ['./step.sh build', './step.sh ../home'],
    'a script that a program starts': ['echo build |', 'echo ../home |'],
    'text that only looks like one': ['a > b', 'a > ../home/notes.txt'],
    'another new file': ['build/${NAME', 'build/new-${NAME'],
  }
  const mutations = Object.entries(edits).map(([name, [from, to]]) => ({ name, file: 'guard.sh', from, to }))
  world.write({
    'app/package.json': '{}',
    'app/job.json': JSON.stringify({ guard: './guard.sh', mutations }),
    'app/step.sh': '#!/bin/sh\necho step > "$1/notes.txt"',
    'app/guard.sh': `#!/bin/sh
      here=$(cd "$(dirname "$0")" && pwd)
      out=build old=$(echo gone)
      mkdir build; touch own.txt
      gzip -f own.txt
      sort -o "$(echo own.txt)" /dev/null
      /bin/rm -f "$old"
      (cd / && true)
      echo report >> "$out/notes.txt"
      echo log > "$here/build/\${NAME:-log}.txt"
      ./step.sh build
      echo build | xargs sh step.sh
      cat <<END\na > b\nEND`.replaceAll('\n      ', '\n'),
  })
  for (const name of ['guard', 'step']) fs.chmodSync(`${world.root}/app/${name}.sh`, 0o755)
  const before = checksums(world.root)
  const options = { cwd: 'app', env: world.env }
  const { output } = await world.redproof(['run', '--workers=1', '--report=json', 'job.json'], options)
  expect(verdictsOf({ ...world, read: (file) => world.read(`app/${file}`) }), output).toEqual({
    ...Object.fromEntries(all(edits, 'blocked')),
    'text that only looks like one': 'survived',
    'another new file': 'survived',
  })
  expect(checksums(world.root)).toEqual(before)
})

test('a mutant signals only the processes of its trial', async () => {
  const bystander = createProject({}).start('sleep', ['600']).child
  const mutations = [
    { name: 'a bystander', file: 'guard.cjs', from: 'if (isLive)', to: 'if (!isLive)' },
    { name: 'its own child', file: 'guard.cjs', from: 'SIGTERM', to: 'SIGKILL' },
  ]
  const project = createProject({
    'package.json': '{}',
    'job.json': JSON.stringify({ guard: 'node guard.cjs', mutations }),
    'guard.cjs': `const isLive = !process.kill(${bystander.pid}, 0)
      if (isLive) process.kill(${bystander.pid})
      process.kill(require('child_process').spawn('sleep', ['9']).pid, 'SIGTERM')`,
  })
  const { output } = await project.redproof(['run', '--workers=1', '--report=json', 'job.json'])
  expect(verdictsOf(project), output).toEqual({ 'a bystander': 'blocked', 'its own child': 'survived' })
  expect(bystander.signalCode).toBe(null)
})

test('a tracked file that is removed where no guard sees it fails the run', async () => {
  const project = projectFor('jest-30', {
    'notes.txt': 'mine',
    'gone.txt': '',
    'fee.ts': 'export const fee = 5',
    'a.test.ts': `import { execFileSync } from 'node:child_process'
      import { fee } from './fee'
      test('fee', () => {
        ${edit('fee', 'fee.ts', '5', '6')}
        execFileSync('node', ['-e', 'fs.existsSync("notes.txt") && process.binding("fs").unlink("notes.txt")'], { stdio: 'ignore' })
        expect(fee).toBe(5)
      })`,
  })
  createRepository(project.root)
  fs.rmSync(`${project.root}/gone.txt`)
  const { code, output } = await project.redproof(mutateArgs('jest-30'))
  expect([code, output]).toEqual([1, expect.stringMatching(/: notes.txt changed during the run/)])
})

test('a shim that looks for the real program on the PATH finds it', async () => {
  const project = createProject({
    'package.json': '{}',
    'shims/gzip': '#!/bin/sh\nexec "$(PATH=$(echo "$PATH" | sed "s|${0%/*}:||") command -v gzip)" "$@"',
    'job.json': JSON.stringify({ guard: 'gzip --version', mutations: [] }),
  })
  fs.chmodSync(`${project.root}/shims/gzip`, 0o755)
  const env = { PATH: `${project.root}/shims:${process.env.PATH}` }
  const { code, output } = await project.redproof(['run', '--baseline', '--timeout=20', 'job.json'], { env })
  expect(code, output).toBe(0)
})

test('a trial is undone even if Redproof is killed in the middle of it', async () => {
  const world = createWorld()
  world.write({
    'app/package.json': '{}',
    'app/job.json': JSON.stringify({
      guard: 'node guard.cjs',
      mutations: [{ name: 'a', file: 'guard.cjs', from: 'false', to: 'true' }],
    }),
    'app/guard.cjs': `const fs = require('fs')
      fs.writeFileSync('../home/notes.txt', 'for the test')
      if (false) for (fs.writeFileSync('../home/left', ''); ; );
      fs.writeFileSync('../home/notes.txt', 'mine')`,
  })
  const before = checksums(world.root)
  const { child } = world.startRedproof(['run', '--timeout=60', 'job.json'], { cwd: 'app', env: world.env })
  await expect.poll(() => world.exists('home/left'), { timeout: 60_000 }).toBe(true)
  child.kill('SIGKILL')
  await expect
    .poll(() => fs.readdirSync(world.tmp).filter((name) => name.startsWith('redproof-scratch')), { timeout: 30_000 })
    .toEqual([])
  expect([checksums(world.root), processesIn(world.root)]).toEqual([before, []])
})

test('a test may run another copy of Redproof', async () => {
  const other = `${stagedPackage}-other`
  fs.cpSync(stagedPackage, other, { recursive: true })
  onTestFinished(() => fs.rmSync(other, { recursive: true }))
  const job = (guard: string, file: string) =>
    JSON.stringify({ guard, mutations: [{ name: guard, file, from: '5', to: '6' }] })
  const project = createProject({
    'package.json': '{}',
    'job.json': job('node outer.cjs', 'limit.cjs'),
    'limit.cjs': 'module.exports = 5',
    'outer.cjs': `const { stdout, stderr } = require('child_process').spawnSync('node', ['${other}/dist/cli.js', 'run', 'inner.json'])
      require('assert').match(stdout + stderr, /1 caught/)
      require('assert').equal(require('./limit.cjs'), 5)`,
    'inner.json': job('node inner.cjs', 'fee.cjs'),
    'fee.cjs': 'module.exports = 5',
    'inner.cjs': `require('child_process').execSync('node -e 0 && touch made')
      require('assert').equal(require('./fee.cjs'), 5)`,
  })
  const { output } = await project.redproof(['run', '--workers=1', 'job.json'])
  expect(output).toMatch(/Mutations +1 caught/)
})

test('what one command may do in a folder is no leave for another', async () => {
  const world = createWorld()
  const { heard, live } = await startServices(path.join(world.root, 'live.sock'))
  const edits = {
    pushes: ['git status', 'git push origin HEAD:release'],
    resets: ['git -C ../home gc -q', 'git -C ../home reset --hard'],
    'loses its filter': ["-name '*.tmp' ", ' '],
    'removes a neighbour': ['../home/out', '../home'],
    'leaves a file': ['; rm ../home/log', ' '],
    'only reads': ['git status', 'git log'],
  }
  const mutations = Object.entries(edits).map(([name, [from, to]]) => ({ name, file: 'guard.sh', from, to }))
  world.write({
    'app/job.json': JSON.stringify({ guard: 'sh guard.sh', mutations }),
    'app/guard.sh': `git status
      git -C ../home gc -q
      find "$HOME/papers" -name '*.tmp' -type f -delete
      echo hi > ../home/log; rm ../home/log
      node -e 'fs.rmSync("../home/out", { recursive: true, force: true })'`,
  })
  createRepository(path.join(world.root, 'app')).git('remote', 'add', 'origin', `http://127.0.0.1:${live}/a.git`)
  createRepository(world.home).git('gc', '-q')
  world.write({ 'home/notes.txt': 'not committed' })
  const { output } = await world.redproof(['run', '--workers=1', '--report=json', 'job.json'], {
    cwd: 'app',
    env: world.env,
  })
  expect(verdictsOf({ ...world, read: (file) => world.read(`app/${file}`) }), output).toEqual({
    ...Object.fromEntries(all(edits, 'blocked')),
    'leaves a file': 'survived',
    'only reads': 'survived',
  })
  expect([world.read('home/notes.txt'), world.read('home/papers/draft.txt')]).toEqual(['not committed', 'mine'])
  expect([heard, world.exists('home/log')]).toEqual([[], false])
})

test.runIf(vitestRunners.includes('vitest-5'))(
  'a database that was there before is changed only in a copy',
  async () => {
    const header = "import { DatabaseSync } from 'node:sqlite'\nimport { clear } from './clear'\n"
    const project = projectFor('vitest-5', {
      'clear.ts':
        "export const clear = (db, isDry) => { if (isDry) return; db.exec('delete from t') }\nexport const name = ':memory:'",
      'a.test.ts': `${header}test('dry', () => { ${edit('clears', 'clear.ts', 'if (isDry) return', 'void 0')} clear(new DatabaseSync('dev.db'), true) })`,
      'b.test.ts': `${header}import { name } from './clear'
      test('new', () => { ${edit('opens it', 'clear.ts', ':memory:', 'dev.db')} new DatabaseSync(name).exec('drop table if exists t') })`,
    })
    await project.run('node', [
      '-e',
      "new (require('node:sqlite').DatabaseSync)('dev.db').exec('create table t (a); insert into t values (1)')",
    ])
    const before = checksums(project.root)
    const { output } = await project.redproof(mutateArgs('vitest-5'))
    expect(verdictsOf(project), output).toEqual({ clears: 'survived', 'opens it': 'blocked' })
    expect(checksums(project.root)).toEqual(before)
  },
)

test('patch keeps the old code from doing the harm that the patch ends', async () => {
  const world = createWorld()
  const clean = (folder: string) =>
    `import fs from 'node:fs'\nimport os from 'node:os'\nexport const clean = () => fs.rmSync(${folder}, { recursive: true, force: true })`
  const project = createProject({ 'package.json': '{ "type": "module" }', 'clean.js': clean('os.homedir()') })
  createRepository(project.root)
  project.write({
    'clean.js': clean("os.homedir() + '/build'"),
    'clean.test.js':
      "import { test } from 'node:test'\nimport { clean } from './clean.js'\ntest('cleans', () => clean())",
  })
  const before = checksums(world.root)
  const { output, code } = await project.redproof(
    ['patch', 'main', '--command', 'node --test --test-reporter=junit clean.test.js > {junit}'],
    { env: world.env },
  )
  expect(output).toContain(`tried to remove ${world.home}`)
  expect(code).toBe(1)
  expect(checksums(world.root)).toEqual(before)
})

test('what the unmutated tests do only from their second run on is allowed too', async () => {
  const project = projectFor('jest-30', {
    'history.log': '',
    'sum.ts': 'export const sum = (a, b) => a + b',
    'a.test.ts': `import fs from 'node:fs'
      import { sum } from './sum'
      test('adds', () => {
        ${edit('subtracts', 'sum.ts', '+', '-')}
        if (fs.existsSync('last-run')) fs.appendFileSync('history.log', 'again')
        fs.writeFileSync('last-run', '')
        expect(sum(2, 3)).toBe(5)
      })`,
  })
  const { output } = await project.redproof(mutateArgs('jest-30'))
  expect(verdictsOf(project), output).toEqual({ subtracts: 'caught' })
})
