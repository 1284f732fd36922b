import { describe, expect, test } from 'vitest'
import { codeProblem } from '../../engine/src/plan/code-validity.ts'
import * as flow from './cases/awaited.ts'
import * as core from './cases/core.ts'
import { handlers } from './cases/handlers.ts'
import * as lookalikes from './cases/lookalikes.ts'
import * as others from './cases/others.ts'
import { styles } from './cases/styles.ts'
import * as unproved from './cases/unproved.ts'
import { failureOf, handlerOf, mutantsOf, type Row } from './support.ts'

/** Where the rule holds, each mutation of its builder must be valid code that breaks it. */
function expectRule(
  holds: boolean,
  rule: string,
  builder: string | undefined,
  lf: string,
  args: unknown[],
  steps?: object[],
) {
  const text = lf.replaceAll('\n', '\r\n')
  const failure = failureOf(rule, text, args, steps)
  if (!holds) return expect(failure).toBeTypeOf('string')
  expect(failure).toBeUndefined()
  if (!builder) return
  const mutants = mutantsOf(builder, text, args, steps)
  expect(mutants).not.toEqual([])
  for (const mutant of mutants) {
    const change = { file: 'route.ts', original: text, splices: [{ start: 0, end: text.length, text: mutant }] }
    expect(codeProblem(change), mutant).toBeUndefined()
    expect(mutant).not.toMatch(/(?<!\r)\n/)
    expect(failureOf(rule, mutant, args, steps), mutant).toBeTypeOf('string')
  }
}

const tables: [rule: string, builder: string | undefined, callee: unknown, rows: unknown[]][] = [
  ['isAwaited', 'fireAndForget', 'db.save', [...core.isAwaited, ...flow.isAwaited]],
  ['notCaughtAndSwallowed', 'swallowError', 'db.save', [...core.notCaughtAndSwallowed, ...flow.notCaughtAndSwallowed]],
  ['orderedCalls', 'swapCalls', ['blobs.remove', 'rows.remove'], [...core.orderedCalls, ...flow.orderedCalls]],
  ['alwaysCalled', 'skipCall', 'audit.append', others.alwaysCalled],
  ['isCalled', 'removeCall', 'db.remove', others.isCalled],
  ['isCalled', 'dropArgument', 'db.remove', others.isCalled.filter((row) => row[0] && 'containing' in (row[4] ?? {}))],
  ['neverCalled', undefined, 'prisma.*', others.neverCalled],
  ['resultChecked', 'ignoreResult', 'db.save', others.resultChecked],
  ['everyCatchCalls', 'removeCall', 'report', others.everyCatchCalls],
]

for (const [rule, builder, callee, rows] of tables) {
  describe(builder ? `${rule} and ${builder}` : rule, () => {
    for (const [holds, shows, body, before, options = {}] of rows as Row[]) {
      test(`${holds ? 'holds' : 'fails'}: ${shows}`, () =>
        expectRule(holds, rule, builder, handlerOf(body, before), [callee, options]))
    }
  })
}

describe('onlyWhen and dropCondition', () => {
  for (const [holds, body, target, condition, before, options = {}] of others.onlyWhen) {
    test(`${holds ? 'holds' : 'fails'}: ${body}`, () =>
      expectRule(holds, 'onlyWhen', 'dropCondition', handlerOf(body, before), [target, condition, options]))
  }
})

describe('guardedBy and dropGuard', () => {
  for (const [holds, text, step, pattern] of others.guardedBy) {
    test(`${holds ? 'holds' : 'fails'}: ${text}`, () =>
      expectRule(holds, 'guardedBy', 'dropGuard', text, [pattern, {}], [step]))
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
      for (const [holds, body, before] of rows) {
        test(`${rule} ${holds ? 'holds' : 'fails'}: ${body}`, () =>
          expectRule(holds, rule, builderOf.get(rule), handlerOf(body, before), args))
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
