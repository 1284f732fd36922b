import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { mustRun } from './process.mjs'

export const repository = path.join(import.meta.dirname, '../..')
export const benchFolder = path.resolve(process.env.REDPROOF_BENCH_DIR ?? path.join(repository, '.cache/bench'))

/** `guards` pairs each test file with the code whose mutants are declared in it. */
const table = {
  zod: {
    package: 'zod',
    runner: 'vitest',
    guards: { 'src/v4/classic/tests/deep-partial.test.ts': ['src/v4/core/visit.ts', 'src/v4/classic/deep-partial.ts'] },
  },
  rtk: {
    package: '@reduxjs/toolkit',
    runner: 'vitest',
    guards: { 'src/tests/createAsyncThunk.test.ts': ['src/createAsyncThunk.ts'] },
  },
  'query-core': {
    package: '@tanstack/query-core',
    runner: 'jest',
    guards: { 'src/tests/hydration.test.tsx': ['src/hydration.ts'] },
  },
  keyvaluecache: {
    package: '@apollo/utils.keyvaluecache',
    runner: 'jest',
    guards: {
      'src/__tests__/InMemoryLRUCache.test.ts': ['src/InMemoryLRUCache.ts'],
      'src/__tests__/PrefixingKeyValueCache.test.ts': ['src/PrefixingKeyValueCache.ts'],
    },
  },
}

export const subjects = Object.entries(table).map(([name, subject]) => {
  const pins = path.join(repository, 'bench/subjects', name)
  const root = path.join(benchFolder, name)
  const strykerConfig = JSON.parse(fs.readFileSync(path.join(pins, 'stryker.config.json'), 'utf8'))
  return { ...subject, name, pins, root, strykerConfig, at: (file) => path.join(root, file) }
})

/** Packs the checkout as a release is packed. */
export async function pack() {
  fs.mkdirSync(benchFolder, { recursive: true })
  const tarball = path.join(benchFolder, 'redproof.tgz')
  await mustRun('pnpm', ['pack', '--out', tarball], { cwd: repository })
  return tarball
}

/** Installs a subject, its peers and the packed package, unless just these are installed already. */
export async function install(subject, tarball) {
  const { root, pins, at } = subject
  fs.cpSync(pins, root, { recursive: true })
  const inputs = [path.join(pins, 'package.json'), tarball].map((file) => fs.readFileSync(file))
  const stamp = createHash('sha256').update(Buffer.concat(inputs)).digest('hex')
  const stampFile = at('node_modules/.bench-stamp')
  if (!fs.existsSync(stampFile) || fs.readFileSync(stampFile, 'utf8') !== stamp) {
    // A repository of its own, so that no tool picks up the checkout's settings or ignore rules.
    await mustRun('git', ['init', '--quiet'], { cwd: root })
    fs.rmSync(at('node_modules/redproof'), { recursive: true, force: true })
    const quiet = ['--no-audit', '--no-fund', '--ignore-scripts', '--prefer-offline']
    await mustRun('npm', ['install', '--no-save', ...quiet, tarball], { cwd: root })
    fs.writeFileSync(stampFile, stamp)
  }
  resetSource(subject)
}

/** Undoes whatever an earlier part, or one that was killed, wrote. */
export function resetSource({ at, package: name }) {
  for (const folder of ['src', 'reports', '.stryker-tmp', '.oxmutate'])
    fs.rmSync(at(folder), { recursive: true, force: true })
  fs.cpSync(at(`node_modules/${name}/src`), at('src'), { recursive: true })
}

export function loadSaved(name) {
  const file = path.join(benchFolder, 'results', `${name}.json`)
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined
}

export function save(name, value) {
  fs.mkdirSync(path.join(benchFolder, 'results'), { recursive: true })
  fs.writeFileSync(path.join(benchFolder, 'results', `${name}.json`), JSON.stringify(value, null, 1))
}

export const rounded = (number) => Number(number.toPrecision(3))
