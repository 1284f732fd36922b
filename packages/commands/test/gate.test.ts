import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import { repository } from '../../../test/support/stage.ts'

const samples = ['--accept', 'samples/good/*', '--reject', 'samples/bad/*']

/** The names under the first heading. */
const firstFindings = (output: string) =>
  [...output.split('\n\n')[0]!.matchAll(/^ {2}\S.*? {2}(.*) {2}\w{12}$/gm)].map(([, name]) => name)

test('on real Ajv, the planted dead rules rank first', async () => {
  const example = path.join(repository, 'examples/gate')
  const project = createProject({}, { from: example })
  project.link('node_modules/ajv', fs.realpathSync(path.join(example, 'node_modules/ajv')))
  const gate = ['--gate', 'node validate.mjs {target} {sample}', '--target', 'schemas']
  const { code, output } = await project.redproof(['gate', ...gate, ...samples])
  expect(firstFindings(output)).toEqual([
    '`required` no longer lists `currency`',
    '`properties.quantity.maximum` is dropped',
  ])
  expect(output).toMatch(/switch off.*\n.*business-without-vat.json:1 {2}accepted without `business`/)
  expect(output).not.toContain('`title`')
  expect(code).toBe(1)
})

test("on a real linter's config, the planted dead rule ranks first", async () => {
  const project = createProject({
    'lint/oxlint.jsonc': `{
  "rules": {
    "eqeqeq": "error",
    // No sample has a var.
    "no-var": "error",
  },
}`,
    'samples/good/strict.js': 'export const same = (a, b) => a === b\n',
    'samples/bad/loose.js': 'export const same = (a, b) => a == b\n',
  })
  const gate = `node ${repository}/node_modules/oxlint/bin/oxlint -c {target} {sample}`
  const { code, output } = await project.redproof(['gate', '--gate', gate, '--target', 'lint/oxlint.jsonc', ...samples])
  expect(firstFindings(output)).toEqual(['`rules.no-var` is dropped'])
  expect(output).toContain('also: `rules.no-var` is `warn` instead of `error`')
  expect(output).not.toContain('eqeqeq')
  expect(code).toBe(1)
})

test("a validator's refusal of the damaged schema is no catch", async () => {
  // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
  const schema = { type: 'object', required: ['id'], if: { required: ['gift'] }, then: { required: ['note'] } }
  const project = createProject({
    'rules/order.json': JSON.stringify({
      ...schema,
      properties: { id: {}, gift: {}, note: {} },
      additionalProperties: false,
    }),
    'samples/good/plain.json': '{ "id": 1 }',
    'samples/bad/no-id.json': '{}',
    'validate.cjs': `const [schema, sample] = process.argv.slice(2).map((file) => require(file))
      const validate = new (require('ajv'))().compile(schema)
      if (!validate(sample)) throw new Error(validate.errors[0].message)`,
  })
  project.link('node_modules/ajv', fs.realpathSync(path.join(repository, 'examples/gate/node_modules/ajv')))
  const gate = ['--gate', 'node validate.cjs {target}/order.json {sample}', '--target=rules', '--operators=drop-key']
  await project.redproof(['gate', ...gate, ...samples, '--report=json'])
  const { mutants } = JSON.parse(project.read('reports/redproof/mutation.json')).files['rules/order.json']
  expect(Object.fromEntries(mutants.map(({ description, status }: any) => [description, status]))).toMatchObject({
    '`if` is dropped': 'Ignored',
    '`then` is dropped': 'Ignored',
    '`required` is dropped': 'Killed',
    '`properties.id` is dropped': 'Killed',
  })
})

test('a rule file that could not be judged fails the run, unless --skip names it', async () => {
  const project = createProject({ 'rules/a.txt': 'a\n', 'rules/logo.png': '\0', 'rules/policy.wasm': '\0asm' })
  fs.writeFileSync(path.join(project.root, 'rules/wide.json'), '\uFEFF{ "a": 1 }', 'utf16le')
  const args = ['gate', '--gate', 'grep -q a rules/a.txt && test -f rules/policy.wasm', '--target=rules']
  const { code, output } = await project.redproof(args)
  expect([code, output.match(/\S+(?= was not judged)/g)]).toEqual([2, ['rules/policy.wasm', 'rules/wide.json']])
  expect((await project.redproof([...args, '--skip=rules/*.{json,wasm}'])).code).toBe(0)
})

const odd = `it's a "$HOME" \`x\``
const denyList = {
  [`${odd}/deny.txt`]: 'password\nunused\n',
  [`${odd}/samples/good $1.txt`]: 'hello\n',
  [`${odd}/samples/bad '.txt`]: 'my password\n',
  [`${odd}/logo.png`]: '\0',
}
const denyGate = ['gate', '--gate', '! grep -qFf {target}/deny.txt "{sample}"', '--target', odd]
denyGate.push('--accept', '**/good*', '--reject', '**/bad*')

test('odd paths arrive intact, samples are not damaged, and skipped files are named', async () => {
  const project = createProject(denyList)
  const { output } = await project.redproof([...denyGate, '--report=json', '--keep'])
  expect(firstFindings(output)).toEqual(['the line `unused` is dropped'])
  expect(output).toContain('logo.png: it is not UTF-8 text')
  expect(Object.keys(JSON.parse(project.read('reports/redproof/mutation.json')).files)).toEqual([`${odd}/deny.txt`])
  expect(project.read(`reports/redproof/survivors/${/\w{12}$/m.exec(output)}/deny.txt`)).toBe('password\n')
})

test('a reviewed survivor is accepted until its entry is stale', async () => {
  const project = createProject(denyList)
  const [id] = /\w{12}$/m.exec((await project.redproof(denyGate)).output)!
  expect((await project.redproof([...denyGate, '--review', id])).code).toBe(2)
  await project.redproof([...denyGate, '--review', id, '--reason', 'for the next release'])
  project.write({ [`${odd}/deny.txt`]: 'unused\npassword\n' })
  expect((await project.redproof(denyGate)).code).toBe(0)
  expect((await project.redproof([...denyGate, '--limit=1'])).code).toBe(0)

  project.write({ [`${odd}/samples/bad 2.txt`]: 'unused\n' })
  expect(await project.redproof(denyGate)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/Stale[^]*no longer lets/),
  })
  project.write({ [`${odd}/deny.txt`]: 'unuse\npassword\n' })
  expect(await project.redproof(denyGate)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/Stale[^]*no such change/),
  })
})

test.each([
  ['only parses', `node -e 'JSON.parse(fs.readFileSync("rules/a.json"))'`, 'drop-line,empty-file,flip-boolean'],
  ['hangs', 'grep -q true rules/a.json || sleep 60', 'flip-boolean'],
  ["can't start", 'grep -q true rules/a.json || no-such-program', 'flip-boolean'],
])('a gate that %s has caught nothing', async (_, gate, operators) => {
  const project = createProject({ 'rules/a.json': '{\n"a": true\n}\n' })
  const args = ['--gate', gate, '--target=rules', '--operators', operators, '--report=json', '--timeout=3']
  expect((await project.redproof(['gate', ...args])).code).toBe(1)
  const { mutants } = JSON.parse(project.read('reports/redproof/mutation.json')).files['rules/a.json']
  expect(mutants.length).toBeGreaterThan(0)
  expect(mutants.filter(({ status }: any) => status === 'Killed' || status === 'Timeout')).toEqual([])
})

test.each([
  [['--gate', 'sh rules/check.sh'], 'lies inside the target'],
  [['--gate', 'false'], 'The gate exited with 1'],
  [['--gate', 'no-such-program {sample}', '--reject', 'bad.txt'], 'could not start'],
  [['--gate', 'true {sample}', '--reject', 'bad.txt'], 'accepted the bad sample bad.txt'],
  [['--gate', 'true', '--reject', 'bad.txt'], 'need {sample}'],
  [['--gate', 'true {sample}', '--accept', 'none/*'], 'matches no file'],
  [['--gate', 'true', '--workers', '0'], '--workers is a whole number'],
])('refuses %j', async (args, message) => {
  const project = createProject({ 'rules/check.sh': 'true', 'bad.txt': '' })
  const result = await project.redproof(['gate', '--target', 'rules', ...args])
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) })
})
