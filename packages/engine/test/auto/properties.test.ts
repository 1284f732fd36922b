import { parseCode } from '../../../syntax/src/parse.ts'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createProject } from '../../../../test/support/project.ts'
import { generateMutants } from '../../src/auto/generate.ts'
import { pasteableMustCatch } from '../../src/auto/paste.ts'
import { mutatedText } from '../../src/mutation.ts'
import { planDeclaration } from '../../src/plan/declared.ts'
import { generate } from './support.ts'

const oneOf = (list: string) => fc.constantFrom(...list.split(' '))
const joined = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''))
const gap = fc.constantFrom('', '', ' ', '/*)*/', '\r\n')

/** Tight code with few semicolons, where a careless splice changes how its neighbours are read. */
const { statement } = fc.letrec<Record<string, string>>((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    oneOf('a b 1 true "s" `t` /^r+/ [] [a] {a} a++ --b a?.b function(){a} process.env.A "\'😀"'),
    joined(tie('value'), gap, oneOf('+ - * / ** && || ?? | & ^ << >> < >= == , += ='), gap, tie('value')),
    joined(tie('value'), gap, oneOf('&& || ??'), gap, tie('value')),
    joined(fc.constantFrom('!', '!', '-', '+', '~', 'await ', 'new ', '()=>', 'typeof '), tie('value')),
    joined('(', tie('value'), ')'),
    joined(tie('value'), fc.constantFrom('.trim()', '?.trim()', '.b', '?.()', '()', '!', ' as T', ' in a', '?a:b')),
  ),
  statement: fc.oneof(
    { maxDepth: 2 },
    tie('value'),
    joined('x=', tie('value')),
    joined('await f(', tie('value'), ')'),
    joined('if(', tie('value'), ')', tie('statement')),
    joined('for(x=', tie('value'), ';;)', tie('statement')),
    joined('try{}catch{throw ', tie('value'), '}'),
  ),
}))

function parses(code: string): boolean {
  try {
    return Boolean(parseCode(code, 'a.ts'))
  } catch {
    return false
  }
}

const programs = fc
  .array(joined(statement.filter(parses), fc.constantFrom('\n', '\r\n', ';')), { minLength: 1, maxLength: 3 })
  .map((statements) => `export {};${statements.join('')}`)
  .filter(parses)

/** The tree without places, with `replacement` standing in for the outermost `kind` of node in `range`. */
function shape(tree: any, range?: any, replacement?: any): string {
  let isDone = false
  return JSON.stringify(tree, (key, value) => {
    if (['start', 'end', 'loc', 'extra', 'trailingComma'].includes(key)) return undefined
    const isPlace = range && !isDone && value?.start === range.start && value.end === range.end
    if (isPlace && value.type.endsWith('Statement') === replacement.type.endsWith('Statement')) {
      isDone = true
      value = replacement
    }
    return value?.type?.startsWith('Optional')
      ? { ...value, type: value.type.slice('Optional'.length), optional: value.optional || undefined }
      : value
  })
}

const statementsOf = (code: string) => parseCode(code, 'a.ts').program.body.slice(1)
const withoutEmpty = (statements: any[]) => statements.filter(({ type }) => type !== 'EmptyStatement')

function parseAlone(text: string, operator: string) {
  const isStatement =
    /^(BlockStatement|CallExpression|DropRethrow|DropEarlyExit)$/.test(operator) || /^ ?for\b/.test(text)
  const code = isStatement ? text : `(${text.replace(/^;|;$/g, '')})`
  const [parsed] = statementsOf(`export {};${code}`) as any[]
  return isStatement ? parsed : parsed.expression
}

test('a mutant changes its own node, and leaves the rest of the tree as it was', () => {
  const sorted = (json: string) => JSON.parse(json).filter(({ type }) => type !== 'EmptyStatement')
  fc.assert(
    fc.property(programs, (code) => {
      const before = statementsOf(code)
      for (const { changes, operator } of generate(code).mutations) {
        const [splice] = changes[0].splices
        const after = statementsOf(mutatedText(changes[0]))
        if (operator === 'SwapAwaits') {
          const [was, is] = [before, after].map((all) => withoutEmpty(all).map((one) => shape(one)))
          expect(is.sort()).toEqual(was.sort())
        } else {
          const expected = shape(before, splice, parseAlone(splice.text, operator!))
          expect(sorted(shape(after)), mutatedText(changes[0])).toEqual(sorted(expected))
        }
      }
    }),
    { seed: Number(process.env.SEED ?? 6), numRuns: Number(process.env.RUNS ?? 300) },
  )
})

test('the pasteable mustCatch declares the very same mutant', () => {
  const project = createProject({ "it's [id].ts": '' })
  const { root } = project
  const file = `${root}/it's [id].ts`
  const lf = (text: string) => text.replaceAll('\r\n', '\n')
  fc.assert(
    fc.property(programs, fc.constantFrom('', '\uFEFF'), fc.integer({ min: 1, max: 3 }), (code, bom, copies) => {
      const text = bom + `${code};\n`.repeat(copies)
      const context = { root, mode: 'declared' as const, assertionSettings: {}, texts: new Map([[file, text]]) }
      for (const mutation of generateMutants({ file, text, root }).mutations) {
        const paste = new Function('mustCatch', `return ${pasteableMustCatch(mutation, root)}`)
        const [declared] = paste((name, edit) => planDeclaration({ name, edits: [edit] }, '', undefined, context))
        expect(declared.invalid).toBeUndefined()
        expect(lf(mutatedText(declared.changes[0]))).toBe(lf(mutatedText(mutation.changes[0])))
      }
    }),
    { seed: Number(process.env.SEED ?? 6), numRuns: Number(process.env.RUNS ?? 100) },
  )
})
