import path from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import {
  createImportGraph,
  createResolver,
  importsIn,
  mayLoadAnything,
  parseCode,
  resolveImport,
  scanImports,
} from '../src/public/index.ts'

const scan = (text: string, file = 'a.ts') =>
  scanImports(text, file).map((one) => `${one.kind} ${one.specifier ?? '?'}`)

const rows: [code: string, expected: string[]][] = [
  ["import a from './users.$id.js'", ['static ./users.$id.js']],
  ["import {\na,\nb\n}\nfrom\n'x'", ['static x']],
  ["export * from 'x'; export { a } from/**/'y'", ['static x', 'static y']],
  ["import type A from 'x'; export type { B } from 'y'; let c: import('z').C", []],
  ["import d = require('x')", ['require x']],
  ['await import(/* chunk: "a" */ `./lazy.js`)', ['dynamic ./lazy.js']],
  ["import('./' + name); require(`./${name}`)", ['dynamic ?', 'require ?']],
  ["// import 'x'\nlog(\"require('y')\", /import 'z'/, `\nimport 'w'\n`)", []],
  ['names.map(require)', ['require ?']],
  ["if (require.main === module && typeof require) require.resolve('x')", []],
  ["vi.mock('x', () => ({\na: 1 })); jest.requireActual<T>('y')", ['mock x', 'mock y']],
  ["vi.mock(import('x'))", ['dynamic x']],
  ["import.meta.glob(['./a/*', '!./a/b'])", ['glob ./a/*', 'glob !./a/b']],
  ["new Worker(new URL('./w.js', import.meta.url))", ['url ./w.js']],
  ["process.getBuiltinModule('fs')", ['require fs']],
]

test.each(rows)('%s', (code, expected) => expect(scan(code)).toEqual(expected))

test('JSX and components', () => {
  expect(scan("let a = <p>don't import 'x'</p>\nrequire('y')", 'a.jsx')).toEqual(['require y'])
  expect(scan("<script setup lang=\"ts\">import A from './A.vue'</script><p>import 'x'</p>", 'a.vue')).toEqual([
    'static ./A.vue',
  ])
  expect(scan("{#await import('./B.svelte')}{/await}", 'a.svelte')).toEqual(['dynamic ?'])
  expect(scan('<script src="./a.js"></script>', 'a.vue')).toEqual(['dynamic ?'])
})

test('parsing only the top of a file finds what parsing all of it does', () => {
  const filler = ['run()', '/*\nimport\nfrom "c"\n*/', 'if (x) {\nrun()\n}', 'require\n("x")', 'run(\nrequire\n)']
  const statements = fc.shuffledSubarray([...rows.map(([code]) => code), ...filler], { maxLength: 5 })
  fc.assert(
    fc.property(statements, fc.constantFrom('\n', '\r\n'), (lines, lineBreak) => {
      const text = lines.join(';\n').replaceAll('\n', lineBreak)
      expect(scanImports(text, 'a.ts')).toEqual(importsIn(parseCode(text, 'a.ts').program))
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('resolves as TypeScript and the bundlers do', () => {
  const { root } = createProject({
    'base.json': '\uFEFF{ // aliases\r\n"compilerOptions": { "paths": { "@/*": ["./src/*"], } } }',
    'tsconfig.json': '{ "extends": "./base.json" }',
    'src/a.ts': '',
    'src/c# é/index.tsx': '',
    'web/jsconfig.json': '{ "compilerOptions": { "baseUrl": "lib" } }',
    'web/lib/b.js': '',
    'solution/tsconfig.json': '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
    'solution/tsconfig.app.json': '{ "compilerOptions": { "paths": { "~/*": ["./app/*"] } } }',
    'solution/app/d.ts': '',
    'broken/tsconfig.json': '{ "extends": "./none.json" ',
    'broken/node_modules/ui/package.json': '{ "exports": { "./button": { "import": "./b.js" } } }',
    'broken/node_modules/ui/b.js': '',
  })
  const resolve = (specifier: string, importer: string) => {
    const found = resolveImport(specifier, path.join(root, importer))
    return found && path.relative(root, found)
  }
  expect(resolve('@/a', 'test/x.ts')).toBe('src/a.ts')
  expect(resolve('./a.js', 'src/x.ts')).toBe('src/a.ts')
  expect(resolve('../a?raw', 'src/c# é/x.ts')).toBe('src/a.ts')
  expect(resolve('./c# é', 'src/x.ts')).toBe('src/c# é/index.tsx')
  expect(resolve('b', 'web/x.js')).toBe('web/lib/b.js')
  expect(resolve('~/d', 'solution/app/x.ts')).toBe('solution/app/d.ts')
  expect(resolve('ui/button', 'broken/x.ts')).toBe('broken/node_modules/ui/b.js')
  expect([resolve('node:fs', 'x.ts'), resolve('./none', 'x.ts')]).toEqual([undefined, undefined])
})

test('a file may load anything unless each of its ways to a file was followed', async () => {
  const closed = {
    'plain.js': "import 'node:path'; import 'vitest'; import './data.json'; import 'pure'",
    'glob.js': "import.meta.glob('./parts/*.js'); vi.mock('./parts/a.js'); jest.mock('virtual', () => ({}))",
  }
  const open = {
    'computed.js': 'import(name)',
    'reads.js': "import 'fs/promises'",
    'child.js': "require('node:child_process')",
    'thread.js': "import 'node:worker_threads'",
    'unresolved.js': "import 'virtual:routes'",
    'unparsed.js': "import { from './plain.js'",
    'page.mdx': '',
    'package.js': "import 'starter'",
  }
  const { root } = createProject({
    ...Object.fromEntries(Object.entries({ ...closed, ...open }).map(([name, text]) => [`app/${name}`, text])),
    'app/data.json': '{}',
    'app/parts/a.js': '',
    'app/parts/__mocks__/a.js': '',
    'app/node_modules/pure/index.js': "require('events')",
    'app/node_modules/starter/index.js': "require('inner')",
    'app/node_modules/inner/index.js': "require('child_process')",
  })
  const edgesOf = createImportGraph(async (specifier, importer) => resolveImport(specifier, importer))
  const at = (name: string) => path.join(root, 'app', name)
  for (const name of Object.keys({ ...closed, ...open })) {
    expect(mayLoadAnything([await edgesOf(at(name))]), name).toBe(name in open)
  }
  expect((await edgesOf(at('glob.js'))).files).toEqual([at('parts/a.js'), at('parts/__mocks__/a.js')])
})

test("gives the source of a workspace's package, built or not, installed or not", () => {
  const { root, link } = createProject({
    'package.json': '{ "workspaces": ["libs/*"] }',
    'libs/auth/package.json': '{ "name": "@x/auth", "exports": { "./roles": "./dist/roles.js" } }',
    'libs/auth/src/roles.ts': '',
    'libs/db/package.json': '{ "name": "db", "main": "dist/index.js" }',
    'libs/db/dist/index.js': '',
    'libs/db/src/index.ts': '',
  })
  link('node_modules/db', path.join(root, 'libs/db'))
  const { file, source } = createResolver()
  const importer = path.join(root, 'app.ts')
  expect(source('@x/auth/roles', importer)).toBe(path.join(root, 'libs/auth/src/roles.ts'))
  expect(source('db', importer)).toBe(path.join(root, 'libs/db/src/index.ts'))
  expect(file('db', importer)).toBe(path.join(root, 'libs/db/dist/index.js'))
  expect(source('redproof', importer)).toBeUndefined()
})

test('keeps the paths of a config that extends one which is not there', () => {
  const { root } = createProject({
    'tsconfig.json': '{ "extends": ["not-installed/base.json", "./.generated/tsconfig.json", "./base"] }',
    'base.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    'src/db.ts': '',
  })
  expect(resolveImport('@/db', path.join(root, 'app.ts'))).toBe(path.join(root, 'src/db.ts'))
})
