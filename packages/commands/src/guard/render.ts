// The text of a test file with its new guards.
import { applySplices, parseCode } from '@redproof/syntax'
import { Call, type Code, namesIn, printCode, quoted, type Style, styleOf } from './code.ts'
import { addImport, importLine, usesRequire } from './imports.ts'
import { insertFirst, type Place } from './places.ts'

export interface TestFile {
  file: string
  /** Absent for a new file. */
  text?: string
  /** What the paths in its guards are relative to. */
  root: string
  /** The file whose style it follows: itself, if it exists. */
  model: { file: string; text: string }
  runner: string
}

/** One way to write a guard. With an assertion it is a test of its own, and otherwise it goes in `place`. */
export interface Draft {
  name: string
  target: TestFile
  edit: Code
  place?: Place
  assertion?: Call
}

const mustCatchOf = ({ name, edit }: Draft) => new Call('mustCatch', [name, edit])

const testFunctionOf = (model: string) => (/^\s*it\(/m.test(model) && !/^\s*test\(/m.test(model) ? 'it' : 'test')

export function printDraft(
  draft: Draft,
  indent = '',
  style = styleOf(draft.target.model.text, draft.target.model.file),
) {
  const statement = (code: Code, at: string) => printCode(code, style, at) + style.semicolon
  if (!draft.assertion) return statement(mustCatchOf(draft), indent)
  const title = quoted(draft.name.replace(/^regression: /, ''), style.quote)
  return [
    `${testFunctionOf(draft.target.model.text)}(${title}, () => {`,
    style.indent + statement(mustCatchOf(draft), style.indent),
    '',
    style.indent + statement(draft.assertion, style.indent),
    `})${style.semicolon}`,
  ].join(style.lineBreak)
}

function newFile({ model, runner }: TestFile, names: string[], style: Style, isCommonJs: boolean): string {
  const module = runner === 'vitest' ? runner : model.text.includes('@jest/globals') ? '@jest/globals' : undefined
  const form = isCommonJs ? 'require' : 'import'
  const lines = [
    importLine([...new Set(names)], 'redproof', form, style),
    ...(module ? [importLine([testFunctionOf(model.text)], module, form, style)] : []),
  ]
  return (runner === 'vitest' ? lines : lines.toReversed()).join(style.lineBreak) + style.lineBreak
}

export function render(target: TestFile, drafts: Draft[]): string {
  const { text, model, runner } = target
  const style = styleOf(model.text, model.file)
  const { program } = parseCode(model.text, model.file)
  const isCommonJs = runner === 'jest' && usesRequire(program, model.file)
  const names = drafts.flatMap((draft) => namesIn([mustCatchOf(draft), draft.assertion ?? []]))
  const tests = drafts
    .filter(({ assertion }) => assertion)
    .map((draft) => style.lineBreak + printDraft(draft) + style.lineBreak)
  if (text === undefined) return newFile(target, names, style, isCommonJs) + tests.join('')

  const bodies = new Map(drafts.flatMap(({ place }) => (place ? [[place.body.start, place.body] as const] : [])))
  const inserted = [...bodies].flatMap(([start, body]) =>
    insertFirst(body, text, style, (indent) =>
      drafts.filter(({ place }) => place?.body.start === start).map((draft) => printDraft(draft, indent, style)),
    ),
  )
  const edited = applySplices(text, [...addImport(names, program, text, style, isCommonJs), ...inserted])
  return edited + (tests.length > 0 && !edited.endsWith('\n') ? style.lineBreak : '') + tests.join('')
}
