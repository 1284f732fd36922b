// What one trial leaves for the next.
import { execFileSync } from 'node:child_process'
import { expect } from 'vitest'
import { edit, hazard, mutantsOf, mutateArgs, onEachRunner, projectFor, verdictsOf } from './harness.ts'

const corruptions = {
  global: 'globalThis.rate = 9',
  prototype: 'Array.prototype.at = () => 9',
  variable: "process.env.RATE = '9'",
  builtin: "path.basename = () => '9'",
  singleton: 'registry.set(9)',
}
const corrupting = Object.entries(corruptions).flatMap(([name, code]) => [
  edit(`harmless before ${name}`, 'rate.ts', "'label'", `'${name}'`),
  edit(name, 'rate.ts', '/* start */', `${code};`),
  edit(`harmless after ${name}`, 'rate.ts', "'label'", `'${name}!'`),
])
const corruptionVerdicts = Object.fromEntries(
  Object.keys(corruptions).flatMap((name) => [
    [name, 'caught'],
    [`harmless before ${name}`, 'survived'],
    [`harmless after ${name}`, 'survived'],
  ]),
)

// A package that is slow to load stays loaded between trials.
for (const [weight, loading] of [
  ['light', ''],
  ['heavy', 'for (const end = Date.now() + 40; Date.now() < end; );'],
]) {
  hazard(`corrupted state, with a ${weight} dependency`, {
    files: {
      'node_modules/registry/package.json': '{ "name": "registry" }',
      'node_modules/registry/index.js': `${loading} let value, first, calls = 0
        module.exports = { set: (next) => { value = next }, get: () => value, once: (given) => (first ??= given), count: () => ++calls }`,
      'rate.ts': `import path from 'node:path'
        import registry from 'registry'
        export const currency = () => registry.once('EUR')
        export const greeting = () => (registry.count() > 1 ? 'hello' + '' : 'hello')
        export function rate() {
          /* start */ const label = 'label'
          return Number(globalThis.rate ?? process.env.RATE ?? registry.get() ?? [1].at(0)) * Number(path.basename('/1'))
        }`,
      'a.test.ts': `import { currency, greeting, rate } from './rate'
        test('rate', () => {
          ${corrupting.join('\n')}
          ${edit('hidden by a memo', 'rate.ts', 'EUR', 'USD')}
          ${edit('only when warm', 'rate.ts', "+ ''", "+ '!'")}
          expect([rate(), currency(), greeting()]).toEqual([1, 'EUR', 'hello'])
        })`,
    },
    verdicts: { ...corruptionVerdicts, 'hidden by a memo': 'caught', 'only when warm': 'not reached' },
  })
}

hazard('an ES package that refuses to be set up twice', {
  only: 'vitest',
  files: {
    'node_modules/models/package.json': '{ "name": "models", "type": "module", "main": "index.js" }',
    'node_modules/models/index.js':
      "export * from './store.js'; for (const end = Date.now() + 40; Date.now() < end; );",
    'node_modules/models/store.js':
      "const names = new Set()\nexport function define(name) { if (names.has(name)) throw new Error('twice'); names.add(name) }",
    'user.ts':
      "import { define } from 'models'\ndefine('user')\nexport const role = () => 'member'\nexport const note = () => 'a'",
    'a.test.ts': `import { note, role } from './user'
      test('role', () => {
        ${edit('harmless', 'user.ts', "'a'", "'b'")}
        ${edit('harmful', 'user.ts', 'member', 'admin')}
        note()
        expect(role()).toBe('member')
      })`,
  },
  verdicts: { harmless: 'survived', harmful: 'caught' },
})

const button = (name: string) => `/** @vitest-environment jsdom\n @jest-environment jsdom */
  import { addButton } from './button'
  test('one button', () => {
    ${edit(`${name}: harmless`, 'button.ts', "'Save'", "'Keep'")}
    ${edit(`${name}: harmful`, 'button.ts', "'button'", "'a'")}
    addButton()
    expect(document.querySelectorAll('button')).toHaveLength(1)
  })`

hazard('two jsdom files that each leave a button', {
  files: {
    'button.ts':
      "export const addButton = () => { document.body.appendChild(document.createElement('button')).textContent = 'Save' }",
    'a.test.ts': button('a'),
    'b.test.ts': button('b'),
  },
  args: ['--maxWorkers=1'],
  verdicts: { 'a: harmless': 'survived', 'a: harmful': 'caught', 'b: harmless': 'survived', 'b: harmful': 'caught' },
})

hazard('process.chdir in a child process', {
  only: 'vitest',
  files: {
    'sub/.keep': '',
    'where.ts': "export const folder = () => 'sub'\nexport const note = () => 'a'",
    'a.test.ts': `import { folder, note } from './where'
      test('moves', () => {
        ${edit('harmless', 'where.ts', "'a'", "'b'")}
        ${edit('harmful', 'where.ts', "'sub'", "'.'")}
        process.chdir(folder())
        expect([process.cwd().endsWith('sub'), note().length]).toEqual([true, 1])
      })`,
  },
  verdicts: { harmless: 'survived', harmful: 'caught' },
})

const labels = Array.from({ length: 20 }, (_, n) => `label ${n}`)

onEachRunner('no mutation run writes a snapshot', undefined, async (runner) => {
  const guard = `import { label } from './label'
    test('stored', () => { ${labels.map((name) => edit(name, 'label.ts', 'Save', name)).join('\n')} expect(label()).toMatchSnapshot() })
    test('inline', () => { ${edit('inline', 'label.ts', 'Save', 'Keep')} expect(label()).toMatchInlineSnapshot(\`"Save"\`) })
    test('missing', () => { ${edit('missing', 'label.ts', 'Save', 'Keep')} expect(label()).toMatchSnapshot(); expect(label()).toMatchInlineSnapshot() })`
  const header = runner.startsWith('jest')
    ? `// Jest Snapshot v1, ${runner === 'jest-29' ? 'https://goo.gl/fbAQLP' : 'https://jestjs.io/docs/snapshot-testing'}`
    : '// Vitest Snapshot v1'
  const snapshot = `${header}\n\nexports[\`stored 1\`] = \`"Save"\`;\n`
  const project = projectFor(runner, {
    'label.ts': "export const label = () => 'Save'",
    'a.test.ts': guard,
    '__snapshots__/a.test.ts.snap': snapshot,
  })
  const before = project.read('a.test.ts')

  const { output } = await project.redproof(
    mutateArgs(runner, '-u', ...(runner.startsWith('jest') ? ['--ci=false'] : [])),
  )
  expect(verdictsOf(project), output).toEqual({
    ...Object.fromEntries(labels.map((name) => [name, 'caught'])),
    inline: 'caught',
    missing: 'survived',
  })
  expect([project.read('a.test.ts'), project.read('__snapshots__/a.test.ts.snap')]).toEqual([before, snapshot])
})

const commit = ({ root }: { root: string }) =>
  execFileSync('sh', ['-c', 'git init -q && git add NOTES.md *.ts'], { cwd: root })

hazard('a mutated path to a tracked file', {
  files: {
    'NOTES.md': 'mine',
    'export.ts': "import fs from 'node:fs'\nexport const save = () => fs.writeFileSync('out.txt', 'data')",
    'a.test.ts': `import { save } from './export'
      test('saves', () => {
        ${edit('overwrites', 'export.ts', 'out.txt', 'NOTES.md')}
        ${edit('writes elsewhere', 'export.ts', 'out.txt', 'other.txt')}
        save()
      })`,
  },
  before: commit,
  verdicts: { overwrites: ['blocked', /NOTES\.md/], 'writes elsewhere': 'survived' },
  after: (project) => expect(project.read('NOTES.md')).toBe('mine'),
})

hazard("a child process's write to a tracked file", {
  files: {
    'NOTES.md': 'mine',
    'export.ts':
      "import { execSync } from 'node:child_process'\nexport const save = () => execSync('echo data > out.txt')",
    'a.test.ts': `import fs from 'node:fs'
      import { save } from './export'
      test('saves', () => { ${edit('overwrites', 'export.ts', 'out.txt', 'NOTES.md')} save(); expect(fs.readFileSync('NOTES.md', 'utf8')).toBe('mine') })`,
  },
  before: commit,
  verdicts: { overwrites: ['blocked', /NOTES\.md/] },
  after: (project) => expect(project.read('NOTES.md')).toBe('mine'),
})

hazard('a test that always writes a tracked file', {
  files: {
    'NOTES.md': 'version 1',
    'version.ts': 'export const version = () => 1',
    'a.test.ts': `import fs from 'node:fs'
      import { version } from './version'
      test('generates', () => { ${edit('version', 'version.ts', '1', '2')} fs.writeFileSync('NOTES.md', 'version ' + version()); expect(version()).toBe(1) })`,
  },
  before: commit,
  verdicts: { version: 'caught' },
  after: (project) => expect(project.read('NOTES.md')).toBe('version 1'),
})

hazard('a test that toggles the DOM', {
  files: {
    'theme.ts': "export const toggle = () => document.body.classList.toggle('dark') && 'on'",
    'a.test.ts': `/** @vitest-environment jsdom\n @jest-environment jsdom */
      import { toggle } from './theme'
      test('dark', () => { ${edit('harmless', 'theme.ts', "'on'", "'yes'")} expect(toggle()).toBeTruthy() })`,
  },
  verdicts: { harmless: 'survived' },
})

hazard('a package that adds a hook when it is imported', {
  only: 'vitest',
  files: {
    'node_modules/library/package.json': '{ "name": "library" }',
    'node_modules/library/index.js':
      'const mounted = (exports.mounted = []); afterEach(() => { mounted.length = 0 }); for (const end = Date.now() + 40; Date.now() < end; );',
    'name.ts': "export const name = () => 'a'",
    'a.test.ts': `import { mounted } from 'library'
      import { name } from './name'
      test('mounts', () => { ${edit('name', 'name.ts', "'a'", "'b'")} mounted.push(name()); expect(mounted).toEqual(['a']) })`,
  },
  verdicts: { name: ['caught', /expected \[ 'b' \]/] },
})

hazard("a global that can't be deleted decides no verdict", {
  only: 'vitest',
  files: {
    'media.ts': `export function install() { Object.defineProperty(globalThis, 'matchMedia', { writable: true, value: () => 1 }) }
      export const width = () => ('matchMedia' in globalThis ? 'wide' : 'unknown')
      export const height = (isForced = false) => (isForced && 'matchMedia' in globalThis ? 'tall' : 'unknown')`,
    'a.test.ts': `import { height, install, width } from './media'
      test('first', () => { ${edit('forced', 'media.ts', '= false', '= true')} expect(height()).toBe('unknown') })
      test('before', () => { ${edit('only with the global', 'media.ts', "'wide'", "'narrow'")} expect(width()).not.toBe('narrow') })
      test('after', () => {
        ${edit('not installed', 'media.ts', 'Object.defineProperty', 'Array.of')}
        install()
        expect(width()).toBe('wide')
      })`,
  },
  verdicts: { 'only with the global': 'not reached', forced: 'survived', 'not installed': 'caught' },
})

onEachRunner('a global that a set-up file makes undeletable keeps its worker', 'vitest', async (runner) => {
  const project = projectFor(
    runner,
    {
      'set-up.ts': "Object.defineProperty(globalThis, 'matchMedia', { writable: true, value: () => 1 })",
      'sum.ts': 'export const sum = () => 1 + 2 + 3',
      'a.test.ts': `import { sum } from './sum'
        test('sum', () => { ${['1', '2', '3'].map((n) => edit(n, 'sum.ts', n, '0')).join('')} expect(process.pid + ' ' + sum()).toMatch(/ 6$/) })`,
    },
    { vitest: "setupFiles: ['./set-up.ts']" },
  )
  await project.redproof(mutateArgs(runner, '--maxWorkers=1'))
  const workers = mutantsOf(project).map(({ statusReason }) => /expected '(\d+) /.exec(statusReason)![1])
  // Coverage is measured in a new one, after the first catch.
  expect(workers[2]).toBe(workers[1])
})
