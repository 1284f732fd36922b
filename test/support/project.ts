import { spawn } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { onTestFinished, test } from 'vitest'
import { repository, stagedPackage } from './stage.ts'
import { underWine, windowsHome } from './wine.ts'

export type Runner = 'vitest-3' | 'vitest-4.0' | 'vitest-4' | 'vitest-5' | 'jest-29' | 'jest-30'

/** Vitest 5 needs Node 22: this process, or the one that `.ci/run` installs. */
const newNode = Number.parseInt(process.versions.node) >= 22 ? process.execPath : process.env.REDPROOF_TEST_NODE24

export const vitestRunners: Runner[] = newNode ? ['vitest-4', 'vitest-5'] : ['vitest-4']
export const jestRunners: Runner[] = ['jest-29', 'jest-30']

/** One test with the newest of each runner, for what depends on neither's version. Vitest's has the newer Node. */
export function onBothRunners(name: string, run: (runner: Runner) => Promise<void>) {
  for (const runner of [vitestRunners.at(-1)!, jestRunners.at(-1)!]) test(`${name} (${runner})`, () => run(runner))
}

interface Options {
  /** Whose packages the project finds in node_modules. */
  runner?: Runner
  /** A folder to copy before `files` are written. */
  from?: string
  /** Redproof runs under Wine, with Vitest 4 and Jest 29 in reach if there is a `runner`. */
  onWindows?: boolean
}

/** A real project in a temporary folder, with Redproof installed. It is removed when the test ends. */
export function createProject(files: Record<string, string>, { runner, from, onWindows }: Options = {}) {
  const prefix = path.join(onWindows && runner ? windowsHome : tmpdir(), onWindows ? 'my café ' : 'redproof-test-')
  const root = fs.realpathSync(fs.mkdtempSync(prefix))
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }))
  const node = runner === 'vitest-5' ? newNode! : process.execPath
  const at = (file: string) => path.join(root, file)

  function write(contents: Record<string, string>) {
    for (const [file, text] of Object.entries(contents)) {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true })
      fs.writeFileSync(at(file), text)
    }
  }

  function link(file: string, target: string) {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true })
    fs.symlinkSync(target, at(file), 'junction')
  }

  function start(command: string, args: string[], { env = {}, cwd = '.' } = {}) {
    const PATH = [path.dirname(node), at('node_modules/.bin'), process.env.PATH].join(path.delimiter)
    // A clean environment, because variables such as CI and VITEST change what the runners do.
    const child = spawn(command, args, { cwd: at(cwd), env: { PATH, HOME: process.env.HOME, NO_COLOR: '1', ...env } })
    const seen = { stdout: '', stderr: '', output: '' }
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        seen[stream] += text
        seen.output += stripVTControlCharacters(text)
      })
    }
    onTestFinished(() => void child.kill('SIGKILL'))
    const done = new Promise<typeof seen & { code: number | null }>((resolve, reject) => {
      child.on('error', reject).on('close', (code) => resolve({ ...seen, code }))
    })
    return { child, seen, done }
  }

  if (from) fs.cpSync(from, root, { recursive: true, filter: (file) => path.basename(file) !== 'node_modules' })
  write(files)
  if (!onWindows) link('node_modules/redproof', stagedPackage)
  if (runner && !onWindows) {
    const home = path.join(repository, 'test/runners', runner)
    const { devDependencies } = JSON.parse(fs.readFileSync(path.join(home, 'package.json'), 'utf8'))
    for (const name of Object.keys(devDependencies)) {
      link(`node_modules/${name}`, fs.realpathSync(path.join(home, 'node_modules', name)))
    }
    const bin = runner.startsWith('jest') ? 'jest/bin/jest.js' : 'vitest/vitest.mjs'
    for (const file of [bin, 'redproof/bin/redproof.js'])
      link(`node_modules/.bin/${file.split('/')[0]}`, at(`node_modules/${file}`))
  }

  const cli = path.join(stagedPackage, 'dist/cli.js')
  type RunOptions = Parameters<typeof start>[2]
  function startRedproof(args: string[], options?: RunOptions) {
    if (!onWindows) return start(node, [cli, ...args], options)
    const wine = underWine(path.join(windowsHome, 'node_modules/redproof/dist/cli.js'), args)
    return start('sh', wine.args, { ...options, env: { ...wine.env, ...options?.env } })
  }
  return {
    root,
    write,
    link,
    start,
    read: (file: string) => fs.readFileSync(at(file), 'utf8'),
    exists: (file: string) => fs.existsSync(at(file)),
    run: (command: string, args: string[], options?: RunOptions) => start(command, args, options).done,
    startRedproof,
    redproof: (args: string[], options?: RunOptions) => startRedproof(args, options).done,
  }
}
