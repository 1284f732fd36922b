import { describe, expect, test } from 'vitest'
import { codeProblem } from '../../engine/src/plan/code-validity.ts'
import { type Binding, parseFile } from '../../syntax/src/file.ts'
import * as flow from './cases/awaited.ts'
import * as core from './cases/core.ts'
import { handlers } from './cases/handlers.ts'
import * as lookalikes from './cases/lookalikes.ts'
import * as others from './cases/others.ts'
import { styles } from './cases/styles.ts'
import * as unproved from './cases/unproved.ts'
import { type Code, type Expected, failureOf, handlerOf, mutantsOf, outcomeOf, type Row } from './support.ts'

const titleOf = (expected: Expected) => (expected === true ? 'holds' : expected)

/** The same module with all but its handler moved to another file, if that is possible and there is anything to move. */
function spreadOut(text: string): Code | undefined {
  const at = text.indexOf('export async function handler')
  const before = text.slice(0, Math.max(at, 0))
  const file = parseFile('before.ts', before)
  const bindings = file.bindingsOf(file.program)
  const isAssigned = ({ identifier }: Binding) =>
    new RegExp(`\\b${identifier.name}\\b *(=[^=>]|\\+\\+)`).test(text.slice(at))
  if (bindings.length === 0 || /\bexport\b/.test(before) || bindings.some(isAssigned)) return undefined
  const names = bindings.map(({ identifier }) => identifier.name).join(', ')
  return {
    'route.ts': `import { ${names} } from './lib'\r\n${text.slice(at)}`,
    'lib.ts': `${before}export { ${names} }`,
  }
}

/** Where the rule holds, each mutation of its builder must be valid code that breaks it. */
function expectRule(
  expected: Expected,
  rule: string,
  builder: string | undefined,
  lf: string,
  args: unknown[],
  steps?: object[],
) {
  const text = lf.replaceAll('\n', '\r\n')
  for (const code of [{ 'route.ts': text }, spreadOut(text) ?? []].flat() as Record<string, string>[]) {
    expect(outcomeOf(rule, code, args, steps), `${Object.keys(code)} ${failureOf(rule, code, args, steps)}`).toBe(
      expected,
    )
    if (expected !== true || !builder) continue
    const mutants = mutantsOf(builder, code, args, steps)
    expect(mutants).not.toEqual([])
    for (const mutant of mutants) {
      const [file, edited] = Object.entries(mutant).find(([name, one]) => one !== code[name])!
      const change = { file, original: code[file]!, splices: [{ start: 0, end: code[file]!.length, text: edited }] }
      expect(codeProblem(change), edited).toBeUndefined()
      expect(edited).not.toMatch(/(?<!\r)\n/)
      expect(outcomeOf(rule, mutant, args, steps), edited).not.toBe(true)
    }
  }
}

const tables: [rule: string, builder: string | undefined, callee: unknown, rows: unknown[]][] = [
  ['isAwaited', 'fireAndForget', 'db.save', [...core.isAwaited, ...flow.isAwaited]],
  ['notCaughtAndSwallowed', 'swallowError', 'db.save', [...core.notCaughtAndSwallowed, ...flow.notCaughtAndSwallowed]],
  ['orderedCalls', 'swapCalls', ['blobs.remove', 'rows.remove'], [...core.orderedCalls, ...flow.orderedCalls]],
  ['alwaysCalled', 'skipCall', 'audit.append', others.alwaysCalled],
  ['isCalled', 'removeCall', 'db.remove', others.isCalled],
  [
    'isCalled',
    'dropArgument',
    'db.remove',
    others.isCalled.filter((row) => row[0] === true && 'containing' in (row[4] ?? {})),
  ],
  ['neverCalled', undefined, 'prisma.*', others.neverCalled],
  ['resultChecked', 'ignoreResult', 'db.save', others.resultChecked],
  ['everyCatchCalls', 'removeCall', 'report', others.everyCatchCalls],
]

for (const [rule, builder, callee, rows] of tables) {
  describe(builder ? `${rule} and ${builder}` : rule, () => {
    for (const [expected, shows, body, before, options = {}] of rows as Row[]) {
      test(`${titleOf(expected)}: ${shows}`, () =>
        expectRule(expected, rule, builder, handlerOf(body, before), [callee, options]))
    }
  })
}

describe('onlyWhen and dropCondition', () => {
  for (const [expected, body, target, condition, before, options = {}] of others.onlyWhen) {
    test(`${titleOf(expected)}: ${body}`, () =>
      expectRule(expected, 'onlyWhen', 'dropCondition', handlerOf(body, before), [target, condition, options]))
  }
})

describe('guardedBy and dropGuard', () => {
  for (const [expected, text, step, pattern] of others.guardedBy) {
    test(`${titleOf(expected)}: ${text}`, () =>
      expectRule(expected, 'guardedBy', 'dropGuard', text, [pattern, {}], [step]))
  }
})

const builderOf = new Map([
  ...tables.map(([rule, builder]) => [rule, builder] as const),
  ['onlyWhen', 'dropCondition'],
  ['guardedBy', 'dropGuard'],
])

for (const [topic, groups] of Object.entries({ ...unproved, ...lookalikes, styles })) {
  describe(topic, () => {
    for (const [[rule, ...args], ...rows] of groups) {
      for (const [expected, body, before] of rows) {
        test(`${rule} ${titleOf(expected)}: ${body}`, () =>
          expectRule(expected, rule, builderOf.get(rule), handlerOf(body, before), args))
      }
    }
  })
}

describe('handlers as people write them', () => {
  for (const [shape, step, text, guards] of handlers) {
    for (const [rule, ...args] of guards) {
      test(`${shape}: ${rule} ${args[0]}`, () => expectRule(true, rule, builderOf.get(rule), text, args, [step]))
    }
  }
})
