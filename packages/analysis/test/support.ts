import path from 'node:path'
import { applySplices } from '../../syntax/src/splices.ts'
import { buildEdit, check } from '../src/ask/answers.ts'
import { Project } from '../src/project/project.ts'

/** `true` if the rule holds, and else the code of its violation. */
export type Expected = true | string

export type Row = [expected: Expected, shows: string, body: string, before?: string, options?: object]

/** An assertion with its arguments, then the handlers that it is asked about. */
export type Group = [[rule: string, ...args: unknown[]], ...[expected: Expected, body: string, before?: string][]]

/** The text of the scope's file, or the texts of a project's files by name. */
export type Code = string | Record<string, string>

export const handlerOf = (body: string, before = '') =>
  `${before}\nexport async function handler(req: any) {\n${body}\n}\n`

const inHandler = [{ fn: 'handler' }]

/** A project in memory, whose files lie in one folder. */
export function projectOf(code: Code, file: string) {
  const texts = typeof code === 'string' ? { [file]: code } : code
  const source = (specifier: string) => {
    const name = Object.keys(texts).find((one) => `./${one.replace(/\.\w+$/, '')}` === specifier)
    return name && path.resolve(name)
  }
  return new Project((at) => texts[path.basename(at)]!, { source })
}

/** The last of `args` is the options. */
function answerOf(rule: any, code: Code, args: unknown[], steps: any[] = inHandler, file = 'route.ts') {
  return check(rule, { scope: { file: path.resolve(file), steps }, project: projectOf(code, file), args, settings: {} })
}

/** The failure's message, or undefined if the rule holds. */
export const failureOf = (...question: Parameters<typeof answerOf>) => answerOf(...question).failure
export const outcomeOf = (...question: Parameters<typeof answerOf>): Expected => answerOf(...question).code ?? true

/** The code after each mutation that a builder makes. */
export function mutantsOf<Given extends Code>(
  builder: string,
  code: Given,
  args: unknown[],
  steps: any[] = inHandler,
  file = 'route.ts',
): Given[] {
  const project = projectOf(code, file)
  return buildEdit({ builder, scope: { file: path.resolve(file), steps }, args }, project, {}).map((edits) => {
    const edited = edits.map((edit) => [path.basename(edit.file), applySplices(project.read(edit.file), edit.splices)])
    return typeof code === 'string' ? edited[0]![1] : { ...code, ...Object.fromEntries(edited) }
  })
}
