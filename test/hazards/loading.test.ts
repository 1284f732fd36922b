// The ways in which a test can come by a file, or fail to.
import { expect } from 'vitest'
import { edit, hazard, mutantsOf, mutateArgs, onEachRunner, projectFor, verdictsOf, vitestConfig } from './harness.ts'

const fee = 'export const fee = () => 5'
const guard = (name: string, from: string, file = 'src/fee.ts') =>
  `import { fee } from '${from}'\ntest('fee', () => { ${edit(name, file, '5', '6')} expect(fee()).toBe(5) })`

hazard('alias, relative path, symlink, built output and mocks', {
  config: {
    vitest: "alias: { '@': import.meta.dirname + '/src' }",
    jest: "moduleNameMapper: { '^@/(.*)': '<rootDir>/src/$1' }",
  },
  files: {
    'src/fee.ts': fee,
    'library/package.json': '{ "name": "library", "main": "dist/index.js" }',
    'library/src/index.ts': fee,
    'library/dist/index.js': 'exports.fee = () => 5',
    'alias.test.ts': guard('alias', '@/fee'),
    'relative.test.ts': guard('relative', './src/fee'),
    'link.test.ts': guard('imported by a link', './linked/fee'),
    'linked-edit.test.ts': guard('edited by a link', './src/fee', 'linked/fee.ts'),
    'built.test.ts': guard('built', 'library', 'library/src/index.ts'),
    'mock.test.ts': `vi.mock('./src/fee', () => ({ fee: () => 5 }))\n${guard('mocked', './src/fee')}`,
    'automock.test.ts': `vi.mock('./src/fee')\nbeforeEach(() => { (fee as any).mockReturnValue(5) })\n${guard('automocked', './src/fee')}`,
    'wrap.test.ts': `vi.mock('./src/fee', async () => ({ ...(await vi.importActual('./src/fee')) }))\n${guard('wrapped', './src/fee')}`,
  },
  before(project) {
    project.link('linked', `${project.root}/src`)
    project.link('node_modules/library', `${project.root}/library`)
  },
  verdicts: {
    alias: 'caught',
    relative: 'caught',
    'imported by a link': 'caught',
    'edited by a link': 'caught',
    built: ['not loaded', /library\/dist\/index\.js/],
    mocked: ['not loaded', /mock/],
    automocked: ['not loaded', /mock/],
    wrapped: 'caught',
  },
})

const reads = {
  readFileSync: "fs.readFileSync('route.ts', 'utf8')",
  named: "readFileSync(process.cwd() + '/route.ts').toString()",
  promises: "await readFile('route.ts', { encoding: 'utf8' })",
  callback: "await new Promise((resolve) => fs.readFile('route.ts', 'utf8', (_, text) => resolve(text)))",
  stream: "(await fs.createReadStream('route.ts', 'utf8').toArray()).join('')",
  handle: "await open('route.ts').then((file) => file.readFile('utf8').finally(() => file.close()))",
  descriptor: "fs.readFileSync(fs.openSync('route.ts', 'r'), 'utf8')",
  source: "source('route.ts').text",
}
const route = "export function POST() {\n  return 'saved'\n}\n"

hazard('guards that read source as a string', {
  files: {
    'route.ts': route,
    'query.sql': 'select 1',
    'limits.json': '{ "most": 3 }',
    'a.test.ts': `import fs, { readFileSync } from 'node:fs'
      import { open, readFile } from 'node:fs/promises'
      import { mustCatch, source } from 'redproof'
      import limits from './limits.json'
      import { POST } from './route'
      const original = ${JSON.stringify(route)}
      ${Object.entries(reads)
        .map(
          ([name, read]) => `
          test('${name}', async () => { ${edit(name, 'route.ts', 'saved', 'lost for good')} expect(${read}).toBe(original) })
          test('${name} sees one edit and no probe', async () => {
            ${edit(`${name} exactly`, 'route.ts', 'saved', 'lost for good')}
            expect(${read}).toBe(original.replace('saved', POST()))
          })`,
        )
        .join('')}
      test('sql', () => { ${edit('sql', 'query.sql', '1', '2')} expect(readFileSync('query.sql', 'utf8')).toBe('select 1') })
      test('json', () => { ${edit('json', 'limits.json', '3', '4')} ${edit('bad json', 'limits.json', '3', '}')} expect(limits.most).toBe(3) })`,
  },
  verdicts: {
    ...Object.fromEntries(
      Object.keys(reads).flatMap((name) => [
        [name, 'caught'],
        [`${name} exactly`, 'survived'],
      ]),
    ),
    sql: 'caught',
    json: 'caught',
    'bad json': 'invalid',
  },
})

hazard('a child process, CRLF with a BOM, and decorators', {
  files: {
    'cli.cjs': "console.log('hello')",
    'child.test.ts': `import { execFileSync } from 'node:child_process'
      test('prints', () => { ${edit('child', 'cli.cjs', 'hello', 'bye')} expect(String(execFileSync(process.execPath, ['cli.cjs']))).toMatch('hello') })`,
    'app/[id]/(shop)/prix été.ts':
      '\uFEFF// Prices\r\nexport function price() {\r\n  const net = 10\r\n  return net * 2\r\n}\r\n',
    'crlf.test.ts': `import { price } from './app/[id]/(shop)/prix été'
      test('price', () => { ${edit('crlf', 'app/[id]/(shop)/prix été.ts', '10\n  return net * 2', '10\n  return net')} expect(price()).toBe(20) })`,
    'admin.ts': "import { Roles } from './roles'\n@Roles('admin') export class Before {}",
    'owner.ts': "import { Roles } from './roles'\nexport @Roles('owner') class After {}",
    'roles.ts': 'export const Roles = (role: string) => (target: any) => { target.role = role }',
    'tsconfig.json': '{ "compilerOptions": { "experimentalDecorators": true } }',
    'roles.test.ts': `import { source } from 'redproof'\nimport { mustCatch } from 'redproof'
      import { Before } from './admin'
      test('before export', () => { ${edit('before export', 'admin.ts', "'admin'", "'guest'")} expect((Before as any).role).toBe('admin') })
      test('after export', () => { ${edit('after export', 'owner.ts', "'owner'", "'guest'")} expect(source('owner.ts').text).toContain("'owner'") })`,
  },
  verdicts: {
    child: 'caught',
    crlf: 'caught',
    'before export': 'caught',
    'after export': 'caught',
  },
  after: (project) =>
    expect(mutantsOf(project).find(({ description }) => description === 'crlf').location.start.line).toBe(3),
})

hazard('Vue, Svelte, ?raw and require', {
  only: 'vitest',
  files: {
    'vitest.config.js': `import vue from '@vitejs/plugin-vue'\nimport { svelte } from '@sveltejs/vite-plugin-svelte'\n${vitestConfig('', 'vue(), svelte()')}`,
    'Badge.vue': `<script setup lang="ts">\nconst props = defineProps({ count: { type: Number, default: () => 3 } })\nconst spare = () => 'a'\n</script>\n<template><b>{{ props.count }} new</b></template>`,
    'Badge.svelte': `<script lang="ts">\n  let { count = 3 }: { count?: number } = $props()\n</script>\n<b>{count as number} new</b>`,
    'query.sql': 'select 1',
    'legacy.cjs': 'exports.fee = () => 5',
    'a.test.ts': `import { render } from 'svelte/server'
      import { createSSRApp } from 'vue'
      import { renderToString } from 'vue/server-renderer'
      import Svelte from './Badge.svelte'
      import Vue from './Badge.vue'
      import query from './query.sql?raw'
      test('vue', async () => {
        ${edit('vue default', 'Badge.vue', '=> 3', '=> 4')}
        ${edit('vue template', 'Badge.vue', 'new', 'old')}
        ${edit('vue unreached', 'Badge.vue', "'a'", "'b'")}
        ${edit('vue broken', 'Badge.vue', '</b>', '</i>')}
        expect(await renderToString(createSSRApp(Vue))).toBe('<b>3 new</b>')
      })
      test('svelte', () => { ${edit('svelte', 'Badge.svelte', '= 3', '= 4')} expect(render(Svelte).body).toContain('3 new') })
      test('raw', () => { ${edit('raw', 'query.sql', '1', '2')} expect(query).toBe('select 1') })
      test('require', () => { ${edit('require', 'legacy.cjs', '5', '6')} expect(require('./legacy.cjs').fee()).toBe(5) })`,
  },
  verdicts: {
    'vue default': 'caught',
    'vue template': 'caught',
    'vue unreached': 'not reached',
    'vue broken': 'invalid',
    svelte: 'caught',
    raw: 'caught',
    require: 'caught',
  },
})

onEachRunner("the runner's own cache never mixes mutated and plain code", undefined, async (runner) => {
  const cache = runner === 'vitest-4' ? 'experimental: { fsModuleCache: true }' : 'fsModuleCache: true'
  const project = projectFor(runner, { 'src/fee.ts': fee, 'a.test.ts': guard('fee', './src/fee') }, { vitest: cache })
  const plain = mutateArgs(runner).slice(0, -1)
  for (const args of [plain, mutateArgs(runner), plain]) {
    const { code, output } = await project.redproof(args)
    expect(code, output).toBe(0)
  }
  expect(verdictsOf(project)).toEqual({ fee: 'caught' })
})

hazard('a module that a set-up file writes again after it was compiled ahead', {
  only: 'vitest',
  config: { vitest: "setupFiles: ['./generate.js']" },
  files: {
    'generate.js': `import fs from 'node:fs'
      await new Promise((resolve) => fs.stat('.', () => setTimeout(resolve, 300)))
      if (fs.readFileSync('rate.js', 'utf8').includes('0')) fs.writeFileSync('rate.js', 'export const rate = 2')`,
    'rate.js': 'export const rate = 0',
    'fee.js': "import { rate } from './rate.js'\nexport const fee = (n) => n * rate",
    'a.test.js': `import { fee } from './fee.js'
      test('fee', () => { ${edit('no rate', 'fee.js', 'n * rate', 'n')} expect(fee(3)).toBe(6) })`,
  },
  verdicts: { 'no rate': 'caught' },
  // The stock runner would give the verdict too, but only slowly.
  after: (_, { output }) => expect(output).not.toContain('Judged on disk'),
})
