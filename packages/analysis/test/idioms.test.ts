// Each row of each table, in the smallest code in which it decides an assertion.
import { expect, test } from 'vitest'
import { tables } from '../src/idioms/idioms.ts'
import { handlerOf, outcomeOf } from './support.ts'

/** Code with a callee, in which the rule holds only because of the idiom, or `fails` only because of it. */
const uses: Record<string, { rule: [string, ...unknown[]]; code(callee: string): string; fails?: boolean }> = {
  awaits: { rule: ['isAwaited', 'work'], code: (it) => `await ${it}(() => work())` },
  neverReturns: { rule: ['onlyWhen', 'work', 'req.ok'], code: (it) => `if (!req.ok) ${it}(); work()` },
  asserts: { rule: ['onlyWhen', 'work', 'req.ok'], code: (it) => `${it}(req.ok); work()` },
  keepsAlive: { rule: ['isAwaited', 'work'], code: (it) => `${it}(work())` },
  failures: {
    rule: ['alwaysCalled', 'work'],
    code: (it) =>
      `if (req.a) return ${it.startsWith('{') ? it.replace(/(?<=errors?) }/, `: 'No' }`) : `${it}()`}; work()`,
  },
  sync: { rule: ['orderedCalls', ['$callee', 'work']], code: (it) => `${it}(); work()` },
  logs: {
    rule: ['resultChecked', 'work'],
    code: (it) => `const { error } = await work(); if (error) ${it}(error)`,
    fails: true,
  },
  handsBack: { rule: ['isAwaited', 'work'], code: (it) => `await ${it}(() => work())()` },
  givesObject: {
    rule: ['onlyWhen', 'work', { resultOf: '$callee' }],
    code: (it) => `if (await ${it}()) work()`,
    fails: true,
  },
  verifies: {
    rule: ['onlyWhen', 'work', { resultOf: 'may' }],
    code: (it) => `const may = async (key) => !(await ${it}(key)); if (await may(req)) work()`,
    fails: true,
  },
  makesError: { rule: ['alwaysCalled', 'work'], code: (it) => `if (req.a) return next(${it}()); work()` },
  responds: {
    rule: ['alwaysCalled', 'work'],
    code: (it) => `if (req.a) return ${it}(${it.endsWith('redirect') ? `'/error'` : 'req, 500'}); work()`,
  },
  statuses: {
    rule: ['alwaysCalled', 'work'],
    code: (it) => `if (req.a) return { status: ${it.replace('any', 'NOT_FOUND')} }; work()`,
  },
}
const routes: Record<string, (callee: string) => [string, object[]]> = {
  mountsPrefix: (it) => [`${it}('/a', auth); ${it.replace('use', 'get')}('/a/b', () => {})`, [{ callback: 'get' }]],
  skipsGuards: (it) => [`@auth class A { @${it}() b() {} }`, [{ fn: 'A.b' }]],
}

function holds(idiom: string, callee: string, before: string, options: object): boolean {
  if (idiom === 'sendsResult') {
    const text = `${before}\nclass A { @${callee}() handler() { return work().catch(() => ({ error: 'No' })) } }`
    return outcomeOf('notCaughtAndSwallowed', text, ['work', options]) !== true
  }
  if (idiom in routes) {
    const [text, steps] = routes[idiom]!(callee)
    return (
      (outcomeOf('guardedBy', `${before}\n${text}`, ['auth', options], steps) === true) !== (idiom === 'skipsGuards')
    )
  }
  const { rule, code, fails = false } = uses[idiom]!
  const [name, ...args] = JSON.parse(JSON.stringify(rule).replace('$callee', () => callee))
  return (outcomeOf(name, handlerOf(code(callee), before), [...args, options]) === true) !== fails
}

const all = tables.flatMap(({ from, ...idioms }) =>
  Object.entries(idioms).flatMap(([idiom, rows]) => rows.map((row) => [idiom, row, from] as const)),
)

test.each(all)('%s: %s from %s', (idiom, row, from) => {
  const callee = row.replace('*', 'any')
  const without = {
    [idiom]: tables
      .flatMap((table) => table[idiom as 'sync'] ?? [])
      .filter((one) => one === row || one.endsWith('*'))
      .map((one) => `!${one}`),
  }
  if (typeof from === 'string') {
    expect(holds(idiom, callee, '', {})).toBe(true)
    expect(holds(idiom, callee, '', without)).toBe(false)
    return
  }
  const imported = (specifier: string) =>
    `import * as lib from '${/^@[^/]+$/.test(specifier) ? `${specifier}/any` : specifier}'`
  for (const specifier of from) expect(holds(idiom, `lib.${callee}`, imported(specifier), {}), specifier).toBe(true)
  expect(holds(idiom, `lib.${callee}`, imported(from[0]!), without)).toBe(false)
  expect(holds(idiom, `lib.${callee}`, imported('another-package'), {})).toBe(false)
})

test('a default export is known by its package, whatever it is called', () => {
  expect(holds('awaits', 'again', `import again from 'p-retry'`, {})).toBe(true)
  expect(holds('awaits', 'pRetry', `import pRetry from 'another-package'`, {})).toBe(false)
})

test('only a row that exists can be taken away', () => {
  expect(() => holds('awaits', 'a', '', { awaits: ['!transactoin'] })).toThrow(
    /no row of `awaits`. Nearest rows: `transaction`/,
  )
})
