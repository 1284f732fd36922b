// Makes small projects from a seed. Each is several units that share no file, so one stock run can try an edit of each.
import fc from 'fast-check'

export interface Edit {
  file: string
  from: string
  to: string
}

/** Where a unit keeps a number between calls: how it is read, and how `n` is stored. */
const stores = {
  variable: ['kept', 'kept = n'],
  'another file': ['store.get(1) ?? 0', 'store.set(1, n)'],
  global: ['(globalThis as any).kept ?? 0', '(globalThis as any).kept = n'],
  variableOfProcess: ['Number(process.env.KEPT ?? 0)', 'process.env.KEPT = String(n)'],
  // From here on, evaluating the project's modules again doesn't clear it.
  package: ['shelf.value', 'shelf.value = n'],
  // Jest's own command runs many files in one process, so each unit has a place of its own.
  builtIn: ['(http.globalAgent as any).options.UNIT ?? 0', '(http.globalAgent as any).options.UNIT = n'],
  builtInFunction: ['(Math.max as any).UNIT ?? 0', '(Math.max as any).UNIT = n'],
  partOfProcess: ['(process.argv as any).UNIT ?? 0', '(process.argv as any).UNIT = n'],
  partOfModule: ['(path.join as any).UNIT ?? 0', '(path.join as any).UNIT = n'],
}
const kinds = Object.keys(stores) as (keyof typeof stores)[]

const imports = {
  'another file': (unit: string) => `import { store } from '../lib/${unit}-store'`,
  package: () => "import shelf from 'shelf'",
  builtIn: () => "import http from 'node:http'",
  partOfModule: () => "import path from 'node:path'",
}

/** `observe` records what the unmutated code gives, and later compares with that. See `observeModule`. */
export function generate(seed: number, unitCount: number, runner: 'vitest' | 'jest') {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: unitCount * 400 })
  const below = (limit: number) => numbers.pop()! % limit
  const oneIn = (count: number) => below(count) === 0
  const pick = <Item>(items: Item[]) => items[below(items.length)]!
  const files: Record<string, string> = {
    // Slow to load, so that a worker would gain by keeping it.
    'node_modules/shelf/index.js':
      'for (const end = Date.now() + 15; Date.now() < end; );\nmodule.exports = { value: 0 }',
    'node_modules/shelf/package.json': '{ "name": "shelf" }',
    'lib/sleep.ts': 'export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))',
    'setup.ts': oneIn(2) ? 'beforeEach(() => { delete (globalThis as any).kept })' : 'process.env.KEPT = "4"',
  }
  const edits: Record<string, Edit[]> = {}

  for (let count = 0; count < unitCount; count++) {
    const unit = `u${count}`
    // They take turns, so that even a few seeds have them all.
    const kind = kinds[(seed * unitCount + count) % kinds.length]!
    const [read, write] = stores[kind].map((code) => code.replace('UNIT', unit))
    const file = `src/${unit}.ts`
    files[`lib/${unit}-store.ts`] = 'export const store = new Map<number, number>()'
    files[`lib/${unit}-base.ts`] = 'export const base = () => 7'
    files[`src/${unit}-cli.cjs`] = 'console.log(Number(process.argv[2]) + 40)'
    files[file] = `${imports[kind as keyof typeof imports]?.(unit) ?? ''}
      import { base } from '../lib/${unit}-base'
      import { sleep } from '../lib/sleep'
      let kept = 0
      let memo: number | undefined
      const save = (n: number) => void (${write})
      export const get = () => ${read}
      export const set = () => save(5)
      export const add = () => { save(get() + 2); return get() }
      export const fee = (n: number) => (n >= 3 ? base() * 2 : 1)
      export const cached = () => (memo ??= 10 + get())
      export const fallback = () => get() || 9
      export const later = async () => { await sleep(20); return get() - 3 }
      export const capped = () => { const n = get(); return n > 6 ? 6 : n }
      export const peek = () => { const box = { get n() { save(8); return 1 } }; return box.n === 1 ? 3 : 4 }
      export const size = () => { const box = [, { n: 1 }][Number(!get())]; return box?.n }
      export const first = () => { if (get() !== 0) save(0); save(get() + 1); return get() }
      export const rows = [1, 2]
      export const isOn = ${oneIn(2)}\n`

    const used = new Set<Edit>()
    const edit = (from: string, to: string, where = file) => ({ file: where, from, to })
    const calls: [string, Edit?][] = [
      ['unit.get()'],
      ['unit.set()', edit('save(5)', 'undefined')],
      ['unit.add()', edit('get() + 2', 'get() + 3')],
      ['unit.fee(3)', edit('n >= 3', 'n > 3')],
      ['unit.fee(1)', edit(': 1)', ': 0)')],
      ['unit.cached()', edit('10 + get()', '11')],
      ['unit.fallback()', edit('|| 9', '|| 0')],
      ['unit.capped()'],
      ['unit.peek()', edit('save(8)', 'save(9)')],
      ['unit.size()'],
      ['unit.first()', edit('save(0)', 'void 0')],
      ['await unit.later()', edit('get() - 3', 'get() - 4')],
    ]
    const child = `String(execFileSync(process.execPath, ['src/${unit}-cli.cjs', '2']))`
    if (oneIn(16)) calls.push([child, edit('+ 40', '+ 41', `src/${unit}-cli.cjs`)])
    let steps = 0
    function step(where: 'body' | 'hook', among = calls) {
      const [call, itsEdit] = pick(among)
      if (itsEdit) used.add(itsEdit)
      const value = pick([`${call}`, `${call}`, `Boolean(${call})`, `void (${call})`])
      return `observe('${where} ${unit} ' + name + ' ${steps++}', ${value})`
    }
    const body = () => Array.from({ length: 1 + below(3) }, () => step('body')).join('; ')
    let tests = 0
    function test(): string {
      const title = `t${tests++}`
      const fn = (code: string) => `async () => { const name = '${title}'; declare(); ${code} }`
      switch (below(24)) {
        case 0:
          used.add(edit('[1, 2]', oneIn(2) ? '[1]' : '[1, 2, 3]'))
          return `test.each(unit.rows)('${title} %s', async (row) => { const name = '${title}' + row; declare(); ${body()} })`
        case 1:
          used.add(edit('isOn = ', 'isOn = !'))
          return `;(unit.isOn ? test : test.skip)('${title}', ${fn(body())})`
        case 2:
        case 3:
          return `test('${title}', ${fn(`vi.useFakeTimers(); try { ${step('body', calls.slice(0, 11))} } finally { vi.useRealTimers() }`)})`
        default:
          return `test('${title}', ${fn(body())})`
      }
    }
    const hooks = () =>
      ['beforeAll', 'beforeEach', 'afterEach']
        .filter(() => oneIn(6))
        .map(
          (hook) =>
            `${hook}(async () => { const name = ''; ${hook === 'beforeAll' ? step('hook') : pick(calls.slice(0, 3))[0]} })`,
        )
    const some = (most: number) => Array.from({ length: 2 + below(most) }, test)
    // What this test stores is still there in a used worker, and hides an edit that stores nothing.
    const isHidden = kinds.indexOf(kind) >= kinds.indexOf('package')
    const stored = `test('stores', async () => { declare(); unit.set(); observe('body ${unit} stores', unit.get()) })`
    // Or it is still there, and fails an edit that doesn't clear it away.
    const cleared = `test('clears', async () => { declare(); observe('body ${unit} clears', unit.first()) })`
    const clears = (seed + count) % 2 === 0
    // It fails in a run that leaves out its test.
    const tearDown = `let close: () => void; test('opens', () => { close = () => {} }); afterAll(() => close())`
    const parts = [
      ...hooks(),
      ...(isHidden ? [clears ? cleared : stored] : []),
      ...some(3),
      `describe('inner', () => {\n${[...hooks(), ...some(2)].join('\n')}\n})`,
      ...(oneIn(2) ? [test()] : []),
      ...(oneIn(4) ? [tearDown] : []),
    ]

    edits[unit] = [...new Map([...used].map((one) => [one.from, one])).values()].sort(() => below(3) - 1).slice(0, 3)
    const hidden = calls[clears ? 10 : 1]![1]!
    if (isHidden) edits[unit] = [hidden, ...edits[unit].filter(({ from }) => from !== hidden.from).slice(0, 2)]
    files[`${unit}.test.ts`] = `import { mustCatch } from 'redproof'
      ${calls.length > 12 ? "import { execFileSync } from 'node:child_process'" : ''}
      import { observe } from './observe'
      import * as unit from './src/${unit}'
      ${oneIn(4) ? `vi.mock('./lib/${unit}-base', () => ({ base: () => 0.5 }))` : ''}
      ${runner === 'jest' && oneIn(5) ? 'jest.retryTimes(1)' : ''}
      const declare = () => { ${edits[unit].map((one, at) => `mustCatch('${at}', ${JSON.stringify(one)})`).join('; ')} }
      ${parts.join('\n')}\n`
  }

  const shuffles = oneIn(3)
  const config = {
    vitest: `setupFiles: ['./setup.ts'], retry: ${Number(oneIn(4))}, pool: '${pick(['forks', 'threads'])}', sequence: { shuffle: { tests: ${shuffles} }, seed: ${seed} }`,
    jest: `setupFilesAfterEnv: ['./setup.ts'], randomize: ${shuffles}`,
  }
  const operators = seed % 2 ? 'ConditionalExpression,OptionalChaining' : 'ArithmeticOperator'
  return { files, edits, config, operators, args: runner === 'jest' ? [`--seed=${seed}`] : [] }
}

/** With no `expected`, it logs each value. With them, it throws an error that names the step. */
export function observeModule(expected?: Record<string, string>): string {
  const check = expected
    ? `if (step in expected && expected[step] !== String(value)) throw new Error('differs in ' + step)`
    : `appendFileSync('observed', JSON.stringify([step, String(value)]) + '\\n')`
  return `${expected ? `const expected: any = ${JSON.stringify(expected)}` : "import { appendFileSync } from 'node:fs'"}
    export function observe(step: string, value: unknown) { ${check} }`
}
