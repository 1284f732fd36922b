import { expect, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'

const workspace = {
  'package.json': '\uFEFF{\r\n\t"files": ["a", "b"],\r\n\t"devDependencies": { "redproof": "*", "vitest": "*" }\r\n}',
  'pnpm-workspace.yaml': 'packages:\n  - packages/* # all\n  - "!packages/left-out"\n',
  '.gitignore': 'node_modules',
  'packages/web/package.json': '{ "type": "module", "scripts": { "test": "vitest run", "e2e": "vitest -c e2e.ts" } }',
  'packages/web/vite.config.ts': 'export default { plugins: [] }\n',
  'packages/web/e2e.ts': 'export default {}\n',
  'packages/site/package.json': '{}',
  'packages/site/vite.config.ts': 'export default {}\n',
  'packages/api/package.json': '{\n  "jest": {\n    "preset": "ts-jest"\n  },\n  "name": "api"\n}\n',
  'packages/old/package.json': '{\n  "scripts": {\n    "test": "jest"\n  }\n}\n',
  'packages/left-out/package.json': '{ "scripts": { "test": "jest" } }',
}

test('sets up each package of a workspace, and is safe to repeat', async () => {
  const project = createProject(workspace)
  const dry = await project.redproof(['init', '--npx', '--dry-run'])
  expect(dry.output).toContain('Would update packages/web/e2e.ts\n  - export default {}\n')
  for (const [file, text] of Object.entries(workspace)) expect(project.read(file)).toBe(text)
  expect(project.exists('.npmrc')).toBe(false)

  const { output, code } = await project.redproof(['init', '--npx'])
  expect(code).toBe(0)
  expect(output).toMatchInlineSnapshot(`
    "Created  vitest.config.mjs
    Updated  package.json
    Created  packages/api/jest.config.cjs
    Updated  packages/api/package.json
    Updated  packages/old/package.json
    Updated  packages/web/vite.config.ts
    Updated  packages/web/e2e.ts
    Updated  packages/web/package.json
    Updated  .gitignore
    Created  .npmrc

    Declare a mutation in a test with \`mustCatch\`, then run:
      pnpm vitest run --mutate
      pnpm jest --mutate    (in packages/api)
    To try mutants of your code with nothing declared, pass --mutate.auto=<a source file>.
    "
  `)
  expect(project.read('package.json')).toBe(
    workspace['package.json'].replace('"*" }', '"*" },\r\n\t"scripts": {\r\n\t\t"vitest": "redproof vitest"\r\n\t}'),
  )
  expect(project.read('vitest.config.mjs')).toContain("test: { projects: ['packages/web'] }")
  expect(project.read('.gitignore')).toBe('node_modules\n**/reports/redproof/\n')
  expect(project.read('packages/api/jest.config.cjs')).toContain('withRedproof({\n  "preset": "ts-jest"\n})')
  expect(JSON.parse(project.read('packages/api/package.json'))).toEqual({
    name: 'api',
    scripts: { jest: 'redproof jest' },
  })
  expect(project.read('packages/old/package.json')).toBe(
    '{\n  "scripts": {\n    "test": "jest",\n    "jest": "redproof jest"\n  },\n  "jest": {\n    "preset": "redproof"\n  }\n}\n',
  )
  expect((await project.redproof(['init', '--npx'])).output).toMatch(/^Everything is set up already/)
})

test('a root that only holds Jest gets its members as projects', async () => {
  const project = createProject({
    'package.json': '{ "workspaces": ["packages/*"], "devDependencies": { "jest": "*" } }',
    'packages/a/package.json': '{ "scripts": { "test": "jest" } }',
  })
  await project.redproof(['init'])
  expect(project.read('jest.config.cjs')).toMatch(/withRedproof\(\{\s+"projects": \[\s+"<rootDir>\/packages\/a"\s+\]/)
})

test('so does one whose configs are further down, though it is no workspace', async () => {
  const project = createProject({
    'package.json': '{ "scripts": { "test": "npm test --prefix projects/a/b" }, "devDependencies": { "jest": "*" } }',
    'projects/a/b/jest.config.js': 'module.exports = {}',
    'examples/c/jest.config.js': 'module.exports = {}',
    'examples/c/package.json': '{ "devDependencies": { "jest": "*" } }',
  })
  expect(await project.redproof(['init'])).toMatchObject({ code: 0 })
  expect(project.read('jest.config.cjs')).toMatch(/"projects": \[\s+"<rootDir>\/projects\/a\/b"\s+\]/)
  expect(project.read('projects/a/b/jest.config.js')).toContain('redproof')
  expect(project.exists('projects/a/b/package.json')).toBe(false)
})

test('makes no Vitest config that `ng test` would not read', async () => {
  const project = createProject({
    'package.json': '{ "scripts": { "test": "ng test" }, "devDependencies": { "@angular/build": "*", "vitest": "*" } }',
  })
  expect(await project.redproof(['init'])).toMatchObject({ code: 1, output: expect.stringContaining('`ng test`') })
  expect(project.exists('vitest.config.mjs')).toBe(false)
})

test('prints the manual step for what it cannot edit safely, and does the rest', async () => {
  const files = {
    'package.json': '{ "scripts": { "vitest": "./run-tests.sh" } }',
    'vitest.config.ts': "export { default } from '@acme/config'\n",
    'jest.config.json': '{ "preset": "ts-jest" }',
  }
  const project = createProject(files)
  const { output, code } = await project.redproof(['init'])
  expect(code).toBe(1)
  expect(output).toMatchInlineSnapshot(`
    "Updated  package.json
    Created  .gitignore
    By hand  vitest.config.ts: add \`import { redproof } from 'redproof/vitest'\`, and \`redproof()\` to its \`plugins\`.
             It was not edited, because it has no plain \`export default\` or \`module.exports =\`.
    By hand  package.json: run \`redproof vitest --mutate\`, or name that in a script.
             It was not edited, because the script "vitest" does something else.
    By hand  jest.config.json: export \`withRedproof(config)\`, from 'redproof/jest', in a JavaScript or TypeScript config.
             It was not edited, because it sets \`preset\`, and JSON can't call a function.

    Add Redproof to the project:  npm install -D redproof
    Declare a mutation in a test with \`mustCatch\`, then run:
      npx redproof vitest run --mutate
      npx redproof jest --mutate
    To try mutants of your code with nothing declared, pass --mutate.auto=<a source file>.
    "
  `)
  expect(project.read('vitest.config.ts')).toBe(files['vitest.config.ts'])
  expect(project.read('jest.config.json')).toBe(files['jest.config.json'])
})

const guard = `test('fee', () => {
  mustCatch('no fee', { file: 'fee.cjs', from: '30', to: '0' })
  expect(fee).toBe(30)
})`

test.each([
  [
    'vitest-4',
    {
      'a.test.js': `import { mustCatch } from 'redproof'\nimport { expect, test } from 'vitest'\nimport { fee } from './fee.cjs'\n${guard}`,
    },
  ],
  [
    'jest-30',
    { 'a.test.js': `const { mustCatch } = require('redproof')\nconst { fee } = require('./fee.cjs')\n${guard}` },
  ],
] as const)('after `init --npx`, the stock command of %s takes --mutate', async (runner, files) => {
  const project = createProject({ 'package.json': '{}', 'fee.cjs': 'exports.fee = 30', ...files }, { runner })
  expect((await project.redproof(['init', '--npx'])).code).toBe(0)
  const name = runner === 'jest-30' ? 'jest' : 'vitest'
  const { output, code } = await project.run('npx', ['--no', '--', name, '--mutate'])
  expect(output).toMatch(/Mutations:? +1 caught/)
  expect(code).toBe(0)
})

test('refuses a project with no runner', async () => {
  const project = createProject({ 'package.json': '{}', 'yarn.lock': '' })
  const { output, code } = await project.redproof(['init'])
  expect(output).toContain('Add one with `yarn add -D vitest`')
  expect(code).toBe(2)
  expect(project.exists('.gitignore')).toBe(false)
})

test.for([
  { lockfiles: ['yarn.lock', 'package-lock.json'], running: 'npm', advice: 'yarn add' },
  { lockfiles: ['yarn.lock', 'package-lock.json'], running: 'yarn', advice: 'yarn add' },
  { lockfiles: ['pnpm-lock.yaml'], running: 'npm', advice: 'pnpm add' },
  { lockfiles: ['package-lock.json'], running: 'pnpm', advice: 'npm install' },
  { lockfiles: [], running: 'pnpm', advice: 'pnpm add' },
])('advises $advice under $running, with $lockfiles', async ({ lockfiles, running, advice }) => {
  const project = createProject({ 'package.json': '{}', ...Object.fromEntries(lockfiles.map((name) => [name, ''])) })
  const { output } = await project.redproof(['init'], { env: { npm_config_user_agent: `${running}/10.0.0` } })
  expect(output).toContain(`Add one with \`${advice} -D vitest\``)
})

test.for(['yarn.lock', 'pnpm-lock.yaml'])(
  "under npx, a package-lock.json beside %s doesn't bring npm's placeholder, which that manager refuses",
  async (lockfile) => {
    const manifest = '{ "scripts": { "test": "jest" } }'
    const project = createProject({ 'package.json': manifest, [lockfile]: '', 'package-lock.json': '' })
    await project.redproof(['init', '--npx'], { env: { npm_config_user_agent: 'npm/10.0.0' } })
    expect(project.read('.npmrc')).toContain('node-options=--import=')
    expect(project.read('.npmrc')).not.toContain('${NODE_OPTIONS}')
  },
)

test('--agents adds one section to AGENTS.md, and renews it in place', async () => {
  const own = '\uFEFF# Rules\r\nBe brief.'
  const project = createProject({ 'package.json': '{ "scripts": { "test": "jest" } }', 'AGENTS.md': own })
  await project.redproof(['init', '--agents'])
  const written = project.read('AGENTS.md')
  expect(written.startsWith(`${own}\r\n\r\n<!-- redproof:start -->`)).toBe(true)
  expect(written).toContain('`npx redproof jest --mutate`')
  expect(written).not.toMatch(/[^\r]\n/)

  project.write({ 'AGENTS.md': `${written.replace('Prove it', 'Old words')}More.` })
  await project.redproof(['init', '--agents'])
  expect(project.read('AGENTS.md')).toBe(`${written}More.`)
})
