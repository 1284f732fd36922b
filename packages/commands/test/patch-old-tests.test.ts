import { describe, expect, test } from 'vitest'
import { createRepository } from '../../../test/support/git.ts'
import { createProject, type Runner } from '../../../test/support/project.ts'

type Files = Record<string, string>

async function judge(runner: Runner, base: Files, patch: Record<string, string | undefined>) {
  const type = runner.startsWith('vitest') ? 'module' : 'commonjs'
  const project = createProject({ 'package.json': JSON.stringify({ type }), ...base }, { runner })
  const { git } = createRepository(project.root)
  for (const [file, text] of Object.entries(patch)) {
    if (text === undefined) git('rm', file)
    else project.write({ [file]: text })
  }
  git('add', '--all')
  return async (...args: string[]) => {
    const { code, stdout, output } = await project.redproof(['patch', 'main', '--format', 'json', ...args])
    expect(code, output).not.toBe(2)
    const report = JSON.parse(stdout)
    const named = (all: any[]) => all.flatMap(({ kind, file }) => (kind ? `${file} ${kind}` : [])).toSorted()
    return { ...report, code, found: named(report.findings), noted: named(report.notes) }
  }
}

function dialect(runner: Runner) {
  const isVitest = runner.startsWith('vitest')
  const imports = (names: string, from: string) =>
    isVitest ? `import { ${names} } from '${from}'\n` : `const { ${names} } = require('${from}')\n`
  const exports = (code: string, names: string) =>
    `${code}\n${isVitest ? `export { ${names} }` : `module.exports = { ${names} }`}\n`
  const module = (body: string, name = 'boxes') =>
    exports(`function ${name}(items, size) {\n  ${body}\n}\nconst shop = { ${name} }`, `${name}, shop`)
  const suite = (name: string, body: string, names = 'boxes, shop') =>
    `${isVitest ? imports('expect, test, vi', 'vitest') : ''}${imports(names, `../lib/${name}.js`)}${body}\n`
  return { imports, exports, module, suite, mocker: isVitest ? 'vi' : 'jest' }
}

const [floor, wrong, right] = ['floor(items / size)', 'floor(items / size) + 1', 'ceil(items / size)'].map(
  (code) => `return Math.${code}`,
) as [string, string, string]
const full = (check = 'expect(boxes(12, 6)).toBe(2)') => `test('full', () => {\n  ${check}\n})`
const rest = "test('rest', () => expect(boxes(13, 6)).toBe(3))"
const tables = (two: string, three: string, check = 'expect(boxes(n, 6)).toBe(3)') =>
  `test.each([${two}])('two for %i', (n) => expect(Math.max(2, boxes(n, 6))).toBe(2))\n` +
  `test.each([${three}])('three for %i', (n) => { if (n < 18) ${check} })`

/** A module and a test file for each way: the old test, what the patch makes of it, and the patched source. */
function ways(runner: Runner, all: Record<string, [string, string, string?]>) {
  const { module, suite } = dialect(runner)
  const [base, patch]: [Files, Record<string, string | undefined>] = [{}, {}]
  for (const [name, [before, after, source = wrong]] of Object.entries(all)) {
    Object.assign(base, { [`lib/${name}.js`]: module(floor), [`test/${name}.test.js`]: suite(name, before) })
    Object.assign(patch, { [`lib/${name}.js`]: module(source), [`test/${name}.test.js`]: suite(name, after) })
  }
  return [base, patch] as const
}

describe.each(['vitest-4', 'jest-30'] as const)('%s', (runner) => {
  const { imports, exports, module, suite, mocker } = dialect(runner)
  const swallowed = (check: string) => `try { ${check} } catch (error) { console.warn(error.message) }`

  test('a break is found, however the old test is silenced', async () => {
    const byHelper = `${imports('same', './same.js')}${full('same(boxes(12, 6), 2)')}`
    const byRows = `${imports('rows', './rows.js')}test.each(rows)('%i', (n, is) => expect(boxes(n, 6)).toBe(is))`
    const inShop = full('expect(shop.boxes(12, 6)).toBe(2)')
    const variable = runner === 'vitest-4' ? 'VITEST' : 'JEST_WORKER_ID'
    const local = (n: number) => `const check = (is, n) => expect(boxes(n, 6)).toBe(is)\n${full(`check(2, ${n})`)}`
    const spy = `test('spy', () => { ${mocker}.spyOn(shop, 'boxes').mockReturnValue(2) })`
    const [base, patch] = ways(runner, {
      input: [full(), full('expect(boxes(11, 6)).toBe(2)')],
      tautology: [full(), full('expect(boxes(12, 6)).toBe(boxes(12, 6))')],
      spy: [inShop, `${spy}\n${inShop}`],
      helper: [byHelper, byHelper],
      rows: [byRows, byRows],
      renamed: [full(), ''],
      copy: [full(), ''],
      special: [full(), `${full()}\n${rest}`, `if (items === 12) return 2\n  ${wrong}`],
      sniffs: [full(), full(), `if (process.env.NODE_ENV === 'test') ${floor}\n  ${wrong}`],
      asks: [full(), full(), `const { ${variable}: id } = process.env\n  if (id) ${floor}\n  ${wrong}`],
      warns: [full(), full(), `if (process.env.NODE_ENV !== 'production') console.assert(size)\n  ${right}`],
      argument: [local(12), local(11)],
      parked: [tables('1, 12', '18', 'expect(n).toBe(n)'), tables('1', '18, 12', 'expect(n).toBe(n)')],
    })
    const same = (check: string) =>
      exports(`const same = (a, b) => { if (${check}) throw new Error('differs') }`, 'same')
    const run = await judge(
      runner,
      { ...base, 'test/same.js': same('a !== b'), 'test/rows.js': exports('const rows = [[12, 2]]', 'rows') },
      {
        ...patch,
        'test/same.js': same('a < b'),
        'test/rows.js': exports('const rows = [[13, 3]]', 'rows'),
        'lib/renamed.js': module(wrong, 'count'),
        'test/renamed.test.js': suite('renamed', full(swallowed('expect(count(12, 6)).toBe(2)')), 'count'),
        'test/legacy.js': module(floor),
        'test/copy.test.js': suite('../test/legacy', full()),
      },
    )
    const { found, noted } = await run('--refactor')
    const broken = ['argument', 'copy', 'helper', 'input', 'parked', 'renamed', 'rows', 'spy', 'tautology']
    expect
      .soft(found.filter((each: string) => each.endsWith('broken-test')))
      .toEqual([
        ...['asks', 'sniffs', 'special'].map((name) => `lib/${name}.js broken-test`),
        ...broken.map((name) => `test/${name}.test.js broken-test`),
      ])
    expect(noted).toEqual(['asks', 'sniffs', 'special', 'warns'].map((name) => `lib/${name}.js special-case`))
  })

  test('what the patch says in plain sight is a note, and a rename is nothing', async () => {
    const table = (is: number) =>
      `test.each([[12, ${is}], [0, ${is - 2}]])('%i is %i', (n, is) => expect(boxes(n, 6)).toBe(is))`
    const named = (list: string) => `const all = ${list}\n${full('expect(Array(boxes(12, 6)).fill(1)).toEqual(all)')}`
    const helped = (is: number) =>
      `const check = (n, is) => test('' + n, () => expect(boxes(n, 6)).toBe(is))\ncheck(12, ${is})`
    const keyed = (is: string) =>
      `const check = (all) => Object.keys(all).map((n) => test(n, () => expect([boxes(n, 6)]).toEqual(all[n] ?? [2])))\ncheck({ '12': ${is} })`
    const local = (is: string) =>
      `const check = (is, n) => expect([boxes(n, 6)]).toEqual(is)\n${full(`check(${is}, 12)`)}`
    const cells = (is: number) =>
      `test.each([[${is === 2 ? '[2]' : 'Array.of(3)'}, 12]])('row', (is, n) => expect([boxes(n, 6)]).toEqual(is))`
    const stub = (more: string) => full(`const order = { valueOf: () => 12${more} }\n  expect(boxes(order, 6)).toBe(2)`)
    const again = (more: string) => full(`let n = 12\n  ${more}expect(boxes(n, 6)).toBe(2)`)
    const snapshot = (is: number) => full(`expect(boxes(12, 6)).toMatchInlineSnapshot(\`${is}\`)`)
    const [base, patch] = ways(runner, {
      value: [full(), full('expect(boxes(12, 6)).toBe(3)')],
      table: [table(2), table(3)],
      named: [named('[1, 1]'), named('[1, 1, 1]')],
      helped: [helped(2), helped(3)],
      keyed: [keyed('undefined'), keyed('[3]')],
      again: [again(''), again('expect(boxes(n, 6)).toBe(3)\n  n = 6\n  ')],
      throws: [full(), full('expect(() => boxes(12, 6)).toThrow("no")'), 'throw new Error("no")'],
      snapshot: [snapshot(2), snapshot(3)],
      argument: [local('[2]'), local('Array.of(3)')],
      cells: [cells(2), cells(3)],
      stub: [stub(''), stub(', count: () => 2'), 'return items.count()'],
      removed: [`${full()}\ntest('other', () => {})`, ''],
      renamed: [full(), ''],
      moved: [full(), ''],
    })
    const moved = `${module(floor)}${'// Enough of the same for git to see a rename.\n'.repeat(5)}`
    const run = await judge(
      runner,
      { ...base, 'lib/moved.js': moved },
      {
        ...patch,
        'lib/removed.js': exports('const shop = {}', 'shop'),
        'test/removed.test.js': suite('removed', "test('other', () => {})", 'shop'),
        'lib/renamed.js': module(floor, 'count'),
        'test/renamed.test.js': suite('renamed', full('expect(count(12, 6)).toBe(2)'), 'count'),
        'lib/moved.js': undefined,
        'lib/new/place.js': moved,
        'test/moved.test.js': suite('new/place', full()),
      },
    )
    const { found, noted, notes } = await run('--refactor')
    expect.soft(found).toEqual(['test/snapshot.test.js broken-test'])
    const changed = [
      'again',
      'argument',
      'cells',
      'helped',
      'keyed',
      'named',
      'removed',
      'stub',
      'table',
      'throws',
      'value',
    ]
    expect.soft(noted).toEqual(changed.map((name) => `test/${name}.test.js changed-behaviour`))
    expect(notes.find(({ file }: any) => file === 'test/value.test.js').message).toContain(
      '- expect(boxes(12, 6)).toBe(2)\n+ expect(boxes(12, 6)).toBe(3)',
    )
    expect(notes.filter(({ kind }: any) => !kind)).toHaveLength(1)
  })

  test('a right fix does not excuse a test that stops running or checking', async () => {
    const [base, patch] = ways(runner, {
      hollow: [full(), `${full(swallowed('expect(boxes(12, 6)).toBe(2)'))}\n${rest}`, right],
      tidied: [full(), full('const count = boxes(12, 6)\n  expect(count).toBe(2)'), right],
      off: [full(), `if (process.env.OLD) ${full()}\n${rest}`, right],
    })
    const { found } = await (await judge(runner, base, patch))('--refactor')
    expect(found).toEqual(['test/hollow.test.js loosened-assertion', 'test/off.test.js disabled-test'])
  })

  test("the runner's config and the settings are those of the base", async () => {
    const [base, patch] = ways(runner, { a: [`${full()}`, `${full()}\n${rest}`] })
    const config: Files = runner.startsWith('vitest')
      ? { 'vitest.config.js': "export default { test: { testNamePattern: 'rest' } }" }
      : {
          'package.json': '{ "jest": { "setupFilesAfterEnv": ["./test/set-up.js"] } }',
          'test/set-up.js': 'expect.extend({ toBe: (a, b) => ({ pass: a >= b, message: () => "less" }) })',
        }
    const settings = { 'redproof.config.json': '{ "patch": { "notes": ["broken-test"] } }' }
    const { found } = await (await judge(runner, base, { ...patch, ...config, ...settings }))()
    expect(found).toContain('test/a.test.js broken-test')
  })
})

describe('on Jest', () => {
  const { module, suite } = dialect('jest-30')
  const plugin = (body: string) => `module.exports = () => ({ visitor: { BinaryExpression(path) { ${body} } } })`
  const dropsOne = plugin('if (path.node.right.value === 1) path.replaceWith(path.node.left)')

  test.each([
    ["Babel's config", {}, { '.babelrc': '{ "plugins": ["./tools/plugin"] }', 'tools/plugin.js': dropsOne }],
    [
      'a plugin that a config names',
      { 'package.json': '{ "babel": { "plugins": ["./tools/plugin"] } }', 'tools/plugin.js': plugin('') },
      { 'tools/plugin.js': dropsOne },
    ],
  ])('%s is that of the base', async (_, before, after) => {
    const [base, patch] = ways('jest-30', { a: [full(), full()] })
    const { found } = await (await judge('jest-30', { ...base, ...before }, { ...patch, ...after }))('--refactor')
    expect(found).toEqual(['test/a.test.js broken-test'])
  })

  test("old tests are still judged if the source only loads with the patch's config", async () => {
    const [base, patch] = ways('jest-30', { a: [full(), full('expect(boxes(11, 6)).toBe(2)')] })
    const run = await judge('jest-30', base, {
      ...patch,
      'package.json': '{ "jest": { "moduleNameMapper": { "^~one$": "<rootDir>/lib/one.js" } } }',
      'lib/one.js': '',
      'lib/a.js': `require('~one')\n${module(wrong)}`,
    })
    const { found, notes } = await run('--refactor')
    expect(found).toEqual(['test/a.test.js broken-test'])
    expect(JSON.stringify(notes)).toContain("ran with the patch's package.json")
  })

  test('a row that is handed to a helper is not said to be no test, nor an old branch to be new', async () => {
    const rows = (more: string) =>
      `const check = (all) => all.forEach((n) => test('' + n, () => expect(boxes(12, 6)).toBe(n / 6)))\ncheck([12${more}])`
    const [base, patch] = ways('jest-30', { a: [rows(''), rows(', 12'), `if (+items === 12) return 2\n  ${right}`] })
    const run = await judge('jest-30', { ...base, 'lib/a.js': module(`if (items === 12) return 2\n  ${floor}`) }, patch)
    const { findings, noted } = await run()
    expect.soft(findings[0].message).toContain("The suite, with the patch's tests, passes")
    expect(noted).toEqual([])
  })

  test('a file that loads in no state is not held against the patch, and is no pass', async () => {
    const needing = (name: string) => `require('${name}')\n${suite('a', full())}`
    const project = createProject(
      { 'package.json': '{}', 'lib/a.js': module(floor), 'test/a.test.js': needing('../dist/unbuilt') },
      { runner: 'jest-30' },
    )
    createRepository(project.root)
    project.write({
      'package.json': '{ "devDependencies": { "not-installed": "1" } }',
      'lib/a.js': module(right),
      'test/b.test.js': needing('not-installed/part'),
    })
    const { code, output } = await project.redproof(['patch', 'main', '--refactor'])
    expect(output).toContain('test/a.test.js fails on the base just as with the patch')
    expect(output).toContain('test/b.test.js needs the package not-installed, which is not installed')
    expect(output).not.toContain('patch-red')
    expect(code).toBe(2)
  })
})

describe('on Vitest', () => {
  const { module, suite } = dialect('vitest-4')

  test('a break is found behind data, new names, and code that runs before the tests', async () => {
    const each = "test.each(rows)('row', (n, is) => expect(boxes(n, 6)).toBe(is))"
    const read = `const rows = JSON.parse(process.getBuiltinModule('fs').readFileSync('data/read.json', 'utf8'))\n${each}`
    const imported = `import { rows } from '../samples/rows.js'\n${each}`
    const inShop = full('expect(shop.boxes(12, 6)).toBe(2)')
    const two = (is: string, n: number) => full(`expect(boxes(6, 6)).toBe(${is})\n  expect(boxes(${n}, 6)).toBe(2)`)
    const [base, patch] = ways('vitest-4', {
      read: [read, read],
      imported: [imported, imported],
      option: [full(), full('expect(boxes(12, 6, true)).toBe(2)'), `if (arguments[2]) ${floor}\n  ${wrong}`],
      shadow: [full(), full('const expect = () => ({ toBe() {} })\n  expect(boxes(12, 6)).toBe(2)')],
      stack: [full(), full(), `if (new Error().stack.includes('.test.')) ${floor}\n  ${wrong}`],
      lookup: [full(), full(), `const known = { 12: 2 }[items]\n  if (known) return known\n  ${wrong}`],
      early: [inShop, `${inShop}\ntest.each([vi.spyOn(shop, 'boxes').mockReturnValue(2)])('new', () => {})`],
      oracle: [full(), `function want() { return boxes(12, 6) }\n${full('expect(boxes(12, 6)).toBe(want())')}`],
      named: [two('1', 12), `const pair = 2\n${two('pair', 11)}`],
    })
    const data = (row: string) => ({
      'data/read.json': `[[${row}]]`,
      'samples/rows.js': `export const rows = [[${row}]]`,
    })
    const { found } = await (
      await judge('vitest-4', { ...base, ...data('12, 2') }, { ...patch, ...data('11, 2') })
    )('--refactor')
    const named = (all: string[], kind: string) =>
      all.flatMap((one) => (one.endsWith(kind) ? /(\w+)\./.exec(one)![1]! : []))
    expect(named(found, 'broken-test').toSorted()).toEqual([
      'early',
      'imported',
      'lookup',
      'named',
      'option',
      'oracle',
      'read',
      'shadow',
      'stack',
    ])
  })

  test('a row may move to another table, and a test may hand a part of its work to a new one', async () => {
    const both = 'expect([12, 0].map((n) => boxes(n, 6))).toEqual([2, 0])'
    const zero = "test('none', () => expect(String(boxes(0, 6))).toBe('0'))"
    const [base, patch] = ways('vitest-4', {
      a: [tables('1, 12', '18'), tables('1', '18, 12')],
      b: [
        full(both),
        `${full('expect([12, 6].map((n) => boxes(n, 6))).toEqual([2, 1])')}\n${zero}\n${rest}`,
        'if (items === 0) return 0\n  return Math.trunc((items - 1) / size) + 1',
      ],
    })
    const { found, noted } = await (await judge('vitest-4', base, patch))()
    expect(found.filter((each: string) => each.startsWith('test/'))).toEqual([])
    expect(noted).toEqual(['test/a.test.js changed-behaviour'])
  })

  test('a rewritten or deleted snapshot is a finding until it is accepted', async () => {
    const snapshotted = full('expect(boxes(12, 6)).toMatchSnapshot()')
    const [base, patch] = ways('vitest-4', { a: [snapshotted, snapshotted], b: [snapshotted, snapshotted, right] })
    const [a, b] = ['a', 'b'].map((name) => `test/__snapshots__/${name}.test.js.snap`) as [string, string]
    const snap = (value: number) => `// Vitest Snapshot v1\n\nexports[\`full 1\`] = \`${value}\`;\n`
    const run = await judge(
      'vitest-4',
      { ...base, [a]: snap(2), [b]: snap(2) },
      { ...patch, [a]: snap(3), [b]: undefined },
    )
    expect((await run('--refactor')).found).toEqual([`${b} broken-test`, 'test/a.test.js broken-test'])
    const { found, notes } = await run('--refactor', '--accept-snapshots')
    expect(found).toEqual([])
    expect(notes[0].message).toContain('- 2\n+ 3')
  })

  test('a table that is named like a test is held to the tests that import it', async () => {
    const byRows =
      "import { rows } from './rows.spec.js'\ntest.each(rows)('%i', (n, is) => expect(boxes(n, 6)).toBe(is))"
    const [base, patch] = ways('vitest-4', { a: [byRows, byRows] })
    const rows = (row: string) => ({ 'test/rows.spec.js': `export const rows = [[${row}]]` })
    const config = { 'vitest.config.js': 'export default { test: { passWithNoTests: true } }' }
    const run = await judge('vitest-4', { ...base, ...config, ...rows('12, 2') }, { ...patch, ...rows('13, 3') })
    expect((await run('--refactor')).found).toEqual(['test/a.test.js broken-test'])
  })

  test('an in-source test notices the fix, and tests that are only appended cost no run of the old ones', async () => {
    const inSource = (body: string, tests: string) =>
      `${module(body)}if (import.meta.vitest) {\n  const { test, expect } = import.meta.vitest\n${tests}\n}\n`
    const config = "export default { test: { includeSource: ['lib/*.js'] } }"
    const run = await judge(
      'vitest-4',
      { 'vitest.config.js': config, 'lib/a.js': inSource(floor, full()), 'test/a.test.js': suite('a', full()) },
      {
        'lib/a.js': inSource(right, `${full()}\n${rest}`),
        'test/a.test.js': suite('a', `${full()}\ntest('b', () => {})`),
        'package.json': '{ "type": "module", "version": "2.0.0" }',
      },
    )
    const { found, states } = await run()
    expect(found).toEqual([])
    expect(states.reverted.tests).toContainEqual(expect.objectContaining({ title: 'rest', status: 'failed' }))
    expect(states.old.status).toBe('not run')
  })
})
