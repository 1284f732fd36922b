import { applySplices } from '../../syntax/src/splices.ts'
import { buildEdit, check } from '../src/ask/answers.ts'
import type { ViolationCode } from '../src/rules/violation.ts'

/** `true` if the rule holds, and else the code of its violation. */
export type Expected = true | ViolationCode

export type Row = [expected: Expected, shows: string, body: string, before?: string, options?: object]

/** An assertion with its arguments, then the handlers that it is asked about. */
export type Group = [[rule: string, ...args: unknown[]], ...[expected: Expected, body: string, before?: string][]]

export const handlerOf = (body: string, before = '') =>
  `${before}\nexport async function handler(req: any) {\n${body}\n}\n`

const scopeOf = (steps: any[], file: string) => ({ file: `/app/${file}`, steps })
const inHandler = [{ fn: 'handler' }]

/** The last of `args` is the options. */
function answerOf(rule: any, text: string, args: unknown[], steps: any[] = inHandler, file = 'route.ts') {
  return check(rule, { scope: scopeOf(steps, file), text, fileLabel: file, args, settings: {} })
}

/** The failure's message, or undefined if the rule holds. */
export const failureOf = (...question: Parameters<typeof answerOf>) => answerOf(...question).failure
export const outcomeOf = (...question: Parameters<typeof answerOf>): Expected => answerOf(...question).code ?? true

/** The text of each mutation that a builder makes. */
export function mutantsOf(builder: string, text: string, args: unknown[], steps: any[] = inHandler, file = 'route.ts') {
  return buildEdit({ builder, scope: scopeOf(steps, file), args }, text, {}).map((splices) =>
    applySplices(text, splices),
  )
}
