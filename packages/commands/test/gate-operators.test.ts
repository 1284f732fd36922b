import fc from 'fast-check'
import { parse as parseJsonc } from 'jsonc-parser'
import { getStaticTOMLValue, parseTOML } from 'toml-eslint-parser'
import { describe, expect, test } from 'vitest'
import * as yaml from 'yaml'
import { changeKey } from '../../engine/src/command/change-key.ts'
import { hintsFrom } from '../src/gate/operators/hints.ts'
import { scriptInside } from '../src/gate/own-script.ts'
import { planChanges } from '../src/gate/plan.ts'
import { whyUnsound } from '../../engine/src/command/soundness.ts'
import { readData } from '../../engine/src/formats/read.ts'
import { mutatedText } from '../../engine/src/mutation.ts'
import { createProject } from '../../../test/support/project.ts'

let projects = 0
async function plan(files: Record<string, string>, only?: string[], bad: Record<string, string> = {}) {
  const root = `/project${projects++}`
  const read = (all: Record<string, string>) =>
    Promise.all(
      Object.entries(all).map(async ([name, text]) => ({
        file: `${root}/${name}`,
        text,
        ...(await readData(name, text)),
      })),
    )
  const changes = planChanges(await read(files), hintsFrom([], await read(bad)), root, only)
  return changes.map((change) => ({
    ...change,
    name: change.mutation.name,
    text: mutatedText(change.mutation.changes[0]!),
  }))
}

const key = fc.constantFrom('a', 'b', 'max', 'x y', 'é', 'enum')
const leaf = fc.oneof(
  fc.integer({ min: -9, max: 9 }),
  fc.boolean(),
  fc.constantFrom('a, b', '# no', 'two\nlines', '// no', ''),
)
const { map } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie('value'), { maxLength: 3 }), tie('map')),
  map: fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
}))

const inline = (value: any): string =>
  Array.isArray(value)
    ? `[${value.map(inline).join(', ')}]`
    : typeof value === 'object'
      ? `{ ${pairs(value).join(', ')} }`
      : JSON.stringify(value)
const pairs = (value: object) => Object.entries(value).map(([name, each]) => `"${name}" = ${inline(each)}`)
const pretty = (value: unknown) => JSON.stringify(value, null, 2)
const toml = (text: string) => getStaticTOMLValue(parseTOML(text))

const formats: [string, (value: any) => string, (text: string) => any][] = [
  ['one-line.json', JSON.stringify, JSON.parse],
  ['windows.json', (value) => `\uFEFF${pretty(value)}\n`.replaceAll('\n', '\r\n'), (text) => JSON.parse(text.slice(1))],
  ['comments.jsonc', (value) => pretty(value).replaceAll('\n', ' // a, b\n'), parseJsonc],
  ['block.yaml', (value) => yaml.stringify(value), yaml.parse],
  ['flush.yaml', (value) => yaml.stringify(value, { indentSeq: false }).replaceAll('\n', '\r\n'), yaml.parse],
  ['flow.yaml', (value) => yaml.stringify(value, { collectionStyle: 'flow', lineWidth: 20 }), yaml.parse],
  ['inline.toml', (value) => pairs(value).join(' # note\n'), toml],
  ['config.js', (value) => `module.exports = ${pretty(value)}`, (text) => new Function('module', `return ${text}`)({})],
]

test.each(formats)('in %s, a drop takes out its own entry and nothing else', async (name, write, read) => {
  await fc.assert(
    fc.asyncProperty(map, async (value) => {
      const changes = await plan({ [name]: write(value) }, ['drop-key', 'drop-item'])
      expect(changes.length).toBeGreaterThanOrEqual(Object.keys(value).length)
      for (const { node, text } of changes) {
        const expected = read(write(value))
        const parent = node!.path.slice(0, -1).reduce((at: any, step) => at[step], expected)
        if (Array.isArray(parent)) parent.splice(node!.path.at(-1) as number, 1)
        else delete parent[node!.path.at(-1)!]
        expect(read(text)).toEqual(expected)
      }
    }),
    { seed: 7, numRuns: 60 },
  )
})

test.each(formats)('in %s, a changed value leaves the file valid', async (name, write) => {
  await fc.assert(
    fc.asyncProperty(map, async (value) => {
      for (const { mutation } of await plan({ [name]: write(value) }, ['loosen-bound', 'flip-boolean', 'widen-enum'])) {
        expect(await whyUnsound(mutation)).toBeUndefined()
      }
    }),
    { seed: 7, numRuns: 40 },
  )
})

test('two changes have one key exactly if they give one text', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 3 })
  const splice = fc
    .tuple(fc.nat(4), fc.nat(2), text)
    .map(([start, length, to]) => ({ start, end: start + length, text: to }))
  fc.assert(
    fc.property(fc.constantFrom('ababab', 'aaabaa'), splice, splice, (original, ...splices) => {
      const [one, two] = splices.map((each) => ({ file: 'f', original, splices: [each] }))
      fc.pre(mutatedText(one!) !== original)
      expect(changeKey(one!) === changeKey(two!)).toBe(mutatedText(one!) === mutatedText(two!))
    }),
    { seed: 7, numRuns: 3000 },
  )
})

describe('operators', () => {
  test.each([
    ['loosen-bound', 'a.json', '{"minimum": 0.25}', ['{"minimum": 0.24}']],
    ['loosen-bound', 'a.toml', '[limits]\ntokens = 5', ['[limits]\ntokens = 6']],
    ['loosen-bound', 'a.js', 'x({rules: {"max-len": [2, 80]}})', ['x({rules: {"max-len": [2, 81]}})']],
    ['loosen-bound', 'a.yaml', 'max_tokens: "10"', ['max_tokens: "11"']],
    ['flip-boolean', 'a.yaml', 'strict: true', ['strict: false']],
    ['widen-type', 'a.yaml', 'type: string', ['type: ["string", "null"]']],
    ['widen-type', 'a.yaml', 'openapi: 3.0.3\ntype: string', []],
    ['widen-enum', 'a.yaml', 'enum:\n  - 1\n', ['enum:\n  - 2\n  - 1\n']],
    ['widen-pattern', 'a.json', '{"pattern": "^a$"}', ['{"pattern": "a$"}', '{"pattern": "^a"}']],
    ['widen-pattern', 'a.ts', 'const rules = [/secret/i] as const', ['const rules = [/.*/i] as const']],
    ['lower-severity', '.eslintrc', '{"rules": {"a": 2}}', ['{"rules": {"a": 1}}']],
    [
      'lower-severity',
      'a.mjs',
      'export default [{rules: {a: ["error"]}}]',
      ['export default [{rules: {a: ["warn"]}}]'],
    ],
    ['lower-severity', 'a.yaml', 'severity: ERROR', ['severity: "WARNING"']],
    ['drop-key', 'a.toml', '[a]\n[a.b]\n[c]\n', ['[c]\n', '[a]\n[c]\n', '[a]\n[a.b]\n']],
    ['drop-section', 'a.md', '# A\na\n## B\nb\n# C\n', ['# C\n', '# A\na\n# C\n']],
    ['drop-section', 'a.ini', '[a]\nx=1\n[b]\ny=2\n', ['[b]\ny=2\n', '[a]\nx=1\n']],
    ['drop-line', 'a.conf', '# note\nx\n\ny\n', ['# note\n\ny\n', '# note\nx\n\n']],
    ['blank-value', 'a.env', 'A=1\r\nB="x y" # z\r\n', ['A=\r\nB="x y" # z\r\n', 'A=1\r\nB="" # z\r\n']],
    ['break-reference', 'a.md', 'See REQ-12.', ['See REQ-19.']],
    ['duplicate-id', 'a.yaml', '- id: a\n- id: b\n', ['- id: a\n- id: a\n']],
    ['duplicate-id', 'a.md', '## REQ-1\n', ['## REQ-1\n## REQ-1\n']],
    ['empty-file', 'a.txt', 'a\nb', ['']],
  ])('%s in %s: %j', async (operator, name, before, after) => {
    expect((await plan({ [name]: before }, [operator])).map(({ text }) => text)).toEqual(after)
  })

  test('an enum is widened by what the bad samples have', async () => {
    const schema = '{"properties": {"role": {"enum": ["user"]}}}'
    const [change] = await plan({ 'a.json': schema }, ['widen-enum'], { 'bad.json': '{"role": "root", "name": "x"}' })
    expect(change!.name).toBe('`properties.role.enum` also allows `root`')
  })

  test('a $ref is pointed at a definition in its file, and at one in another', async () => {
    const changes = await plan(
      {
        'order.json': '{"items": {"$ref": "./defs/a.json#/$defs/one"}}',
        'defs/a.json': '{"$defs": {"one": {}, "two": {}}}',
        'defs/b.yaml': 'type: string',
      },
      ['repoint-ref'],
    )
    expect(changes.map(({ text }) => JSON.parse(text).items.$ref)).toEqual([
      './defs/a.json#/$defs/two',
      './defs/b.yaml',
    ])
  })

  test('a field that is named "description" is no wording', async () => {
    const schema = 'description: |\n  Long\n  text\nproperties:\n  description:\n    maxLength: 3\n    title: T\n'
    const ranks = Object.fromEntries((await plan({ 'a.yaml': schema })).map(({ name, rank }) => [name, rank]))
    expect(ranks).toMatchObject({
      '`description` is dropped': 'wording',
      'the line `Long` is dropped': 'wording',
      '`properties.description` is dropped': 'structure',
      '`properties.description.maxLength` is dropped': 'constraint',
      '`properties.description.title` is dropped': 'wording',
    })
  })
})

test.each([
  ['node rules/check.mjs', true],
  ['CI=1 ./rules/check.mjs', true],
  ['npx tsx --import x "{target}/check.mjs"', true],
  ['cd rules && sh -ec "node check.mjs"', true],
  ['npm run -s check', true],
  ['node check.mjs rules/check.mjs', false],
  ['eslint -c {target}/check.mjs .', false],
])('the script of `%s` lies in the target: %s', (command, isInside) => {
  const { root } = createProject({
    'rules/check.mjs': '',
    'check.mjs': '',
    'package.json': '{"scripts": {"check": "node rules/check.mjs"}}',
  })
  expect(scriptInside(`${root}/rules`, command, root)).toBe(isInside ? `${root}/rules/check.mjs` : undefined)
})

test.each([
  ['.eslintrc', '// rules\n{ "rules": { "semi": 2 } }', 'json'],
  ['.yamllint', 'rules:\n  truthy: enable', 'yaml'],
  ['policy.rules', '\n  [{ "deny": true }]', 'json'],
  ['prompt.txt', 'rules:\n  tone: [polite]', undefined],
  ['.env.example', 'rules:\n  tone: polite', undefined],
  ['.nvmrc', '24', undefined],
])('%s, whose name tells no format, is read as its text is: %j', async (file, text, format) => {
  expect((await readData(`/project/${file}`, text)).format).toBe(format)
})
