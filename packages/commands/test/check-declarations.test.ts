import path from 'node:path'
import { expect, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import { scanDeclarations } from '../src/check/declarations/scan.ts'
import { openMemo } from '../src/check/memo.ts'

async function mutationsOf(guard: string, others: Record<string, string> = {}) {
  const files = { 'a.test.ts': guard, ...others }
  const { root } = createProject(files, { runner: 'vitest-4' })
  const facts = await scanDeclarations(
    Object.keys(files).map((file) => path.join(root, file)),
    openMemo(root),
  )
  return facts.get(path.join(root, 'a.test.ts'))?.mutations ?? []
}

const namesOf = async (...args: Parameters<typeof mutationsOf>) => (await mutationsOf(...args)).map(({ name }) => name)
const imported = "import { mustCatch, source } from 'redproof'\n"

test.each([
  ["import { mustCatch as proves } from 'redproof'; test('t', () => proves('x'))", ['x']],
  ["import * as r from 'redproof'; describe('d', () => { r.mustCatch('x') })", ['x']],
  ["const { mustCatch: m } = require('redproof'); m('x')", ['x']],
  ["test('t', async () => { const r = await import('redproof'); r['mustCatch']('x') })", ['x']],
  ["import r = require('redproof'); const m = r.mustCatch; it.concurrent('t', function () { m('x') })", ['x']],
  [`${imported}for (const name of ['x', 'y']) mustCatch(\`\${name}!\`)`, ['x!', 'y!']],
  [`${imported}const rows = [{ name: 'x' }] as const; rows.forEach(({ name }) => mustCatch(name))`, ['x']],
  [`${imported}test.each([['x', 1], ['y', 2]])('%s', (name) => mustCatch(name))`, ['x', 'y']],
  [`${imported}test.each(rows())('%s', (row) => mustCatch(row.name))`, ['row.name']],
  [`${imported}const twice = (f) => { f('x'); f('y') }; twice((name) => mustCatch(name))`, ['x', 'y']],
  [`${imported}function body() { again(); mustCatch('x') } const again = () => body(); test('t', body)`, ['x']],
  [`${imported}const it = test.extend({ db: async ({}, use) => { mustCatch('x'); await use() } })`, ['x']],
  [`${imported}class Proof { of(name) { mustCatch(name) } } new Proof().of('x')`, ['x']],
  [`${imported}test('t', { skip: true }, () => mustCatch('x'))`, []],
  [`${imported}// mustCatch('x')\nconst text = "mustCatch('x')"`, []],
  [`${imported}function unused() { mustCatch('x') }`, []],
  [`${imported}test.skip('t', () => mustCatch('x')); describe.skip.each([1])('d', () => mustCatch('y'))`, []],
  [`${imported}test('t', ({ mustCatch }) => mustCatch('x'))`, []],
  ["const mustCatch = () => {}; mustCatch('x')", []],
])('%s declares %j', async (guard, names) => {
  expect(await namesOf(guard)).toEqual(names)
})

const helpers = {
  'support/prove.ts': `${imported}export function proves(name) { mustCatch(name) }\nexport const idle = () => {}`,
  'support/index.ts': "export * from './prove'",
  'support/renamed.ts': "export { mustCatch as breaks } from 'redproof'",
  'support/sdk.ts': "export * from 'redproof'",
  'support/outer.ts': "import { proves } from './prove.js'\nexport default (name) => proves(`outer ${name}`)",
  'support/old.cjs': "const r = require('redproof')\nmodule.exports = { old(name) { r.mustCatch(name) } }",
  'support/wraps.ts': `${imported}export const test = (name, body) => { mustCatch(name); body() }`,
  'support/shared.ts': `${imported}mustCatch('shared')`,
  'other.ts': 'export function proves() {}',
}

test.each([
  ["import { proves as p } from './support/prove'; p('x')", ['x']],
  ["import { proves } from './support'; proves('x')", ['x']],
  ["import * as all from '@/testing'; all.proves('x')", ['x']],
  ["import { breaks } from './support/renamed.ts'; breaks('x')", ['x']],
  ["import { mustCatch } from './support/sdk'; mustCatch('x')", ['x']],
  ["import any from '#support/outer'; any('x')", ['outer x']],
  ["require('./support/old.cjs').old('x')", ['x']],
  ["import './support/shared'", ['shared']],
  ["import { idle, proves } from './support/prove'; idle('x')", []],
  ["import { proves } from './other'; proves('x')", []],
  ["import { test } from 'vitest'; test('x', () => {})", []],
])('through helpers, %s declares %j', async (guard, names) => {
  expect(await namesOf(guard, helpers)).toEqual(names)
})

test('reads the edits that are known without a run', async () => {
  const [mutation] = await mutationsOf(`${imported}
    const base = { file: 'a.ts' }
    let changing = 'x'
    const edit = (from) => ({ ...base, from, to: compute() })
    mustCatch('x', [
      edit(['a', 'b'].join('\\n')),
      { file: new URL('file:///b.ts', import.meta.url), remove: String.raw\`\\d\` + '!', in: source('b.ts').fn('f') },
      { ...base, from: 'a', to: 'b', in: scopes.first },
      { ...base, from: changing, to: 'b' },
      { ...base, from: 'a', ...overrides },
      fireAndForget(route, 'save'),
    ])`)
  expect(mutation).toEqual({
    name: 'x',
    line: 6,
    edits: [
      { file: 'a.ts', from: 'a\nb', to: 'a\nb ', hasUnknownScope: false },
      { file: 'file:///b.ts', remove: '\\d!', in: { file: 'b.ts', steps: [{ fn: 'f' }] }, hasUnknownScope: false },
      { file: 'a.ts', from: 'a', to: 'b', hasUnknownScope: true },
    ],
  })
})
