// The package as users get it: packed, or built by npm from a git URL, and installed outside the checkout.
import { execFile } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import * as sdk from '../packages/sdk/src/index.ts'
import { repository } from './support/stage.ts'

const home = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'redproof-package-')))
const [clone, tarball] = [path.join(home, 'clone'), path.join(home, 'redproof.tgz')]
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(VITEST|npm_|NODE_ENV$|CI$)/.test(name)),
)

async function sh(command: string, cwd: string) {
  const running = promisify(execFile)('sh', ['-ec', command], { cwd, env: { ...env, NO_COLOR: '1' } })
  const { stdout, stderr, code = 0 } = await running.catch((failure) => failure)
  return { output: stdout + stderr, code }
}

async function mustRun(command: string, cwd: string): Promise<string> {
  const { output, code } = await sh(command, cwd)
  expect(code, `${command}\n${output}`).toBe(0)
  return output
}

/** A copy of an example that depends on `redproof` from `source`. */
async function install(example: string, source: string) {
  const root = fs.mkdtempSync(path.join(home, example))
  fs.cpSync(path.join(clone, 'examples', example), root, { recursive: true })
  const manifest = path.join(root, 'package.json')
  fs.writeFileSync(manifest, fs.readFileSync(manifest, 'utf8').replace('workspace:*', source))
  await mustRun('npm install --prefer-offline --no-audit --no-fund', root)
  return root
}

// From a copy, because packing builds, and other tests are using this checkout's build.
beforeAll(async () => {
  const files = (await mustRun('git ls-files -z --cached --others --exclude-standard', repository)).split('\0')
  for (const file of files.filter((name) => name && fs.existsSync(path.join(repository, name)))) {
    fs.cpSync(path.join(repository, file), path.join(clone, file))
  }
  await mustRun(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm all',
    clone,
  )
  fs.symlinkSync(path.join(repository, 'node_modules'), path.join(clone, 'node_modules'))
  await mustRun(`pnpm pack --out ${tarball}`, clone)
})
afterAll(() => fs.rmSync(home, { recursive: true, force: true }))

test('the example app, with the packed package', async () => {
  const root = await install('app', `file:${tarball}`)
  expect(await mustRun('npx vitest run --mutate', root)).toMatch(/Mutations +(\d+) caught \(\1\)/)

  const weak = 'pnpm vitest run --config vitest.weak.config.ts'
  expect(await mustRun(weak, root)).toMatch(/3 passed \(3\)/)
  expect(await sh(`${weak} --mutate`, root)).toEqual({
    code: 1,
    output: expect.stringMatching(/3 failed \(3\)[^]*2 survived \| 1 not loaded/),
  })

  const names = 'console.log(Object.keys(sdk).sort().join())'
  const exported = `${Object.keys(sdk).sort().join()}\n`
  expect(await mustRun(`node -e "const sdk = require('redproof'); ${names}"`, root)).toBe(exported)
  expect(await mustRun(`node --input-type=module -e "import * as sdk from 'redproof'; ${names}"`, root)).toBe(exported)
  const { scripts } = JSON.parse(fs.readFileSync(path.join(root, 'node_modules/redproof/package.json'), 'utf8'))
  expect(Object.keys(scripts).filter((name) => name.endsWith('install'))).toEqual([])
})

test('the example app, with the package from a git URL', async () => {
  const root = await install('app', `git+file://${clone}`)
  expect(await mustRun('npx redproof vitest run --mutate payment', root)).toMatch(/Mutations +(\d+) caught \(\1\)/)
})

test('the Jest example, with the packed package', async () => {
  const root = await install('jest', `file:${tarball}`)
  expect(await mustRun('npx redproof jest --mutate', root)).toMatch(/Mutations +(\d+) caught \(\1\)/)
})

test('publint and are-the-types-wrong pass', async () => {
  const tools = path.join(repository, 'test/runners/package-checks')
  expect(await mustRun(`node_modules/.bin/publint --strict ${tarball}`, tools)).toContain('All good')
  // Only Jest itself loads the preset, and Vitest's config is always an ES module.
  const attw = `node_modules/.bin/attw ${tarball} --no-definitely-typed`
  await mustRun(`${attw} --exclude-entrypoints jest-preset vitest`, tools)
  await mustRun(`${attw} --entrypoints vitest --profile esm-only`, tools)
})
