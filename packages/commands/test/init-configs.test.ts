import { parseCode } from '../../syntax/src/parse.ts'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addPreset } from '../src/init/jest-config.ts'
import { setJson, takeJson } from '../src/init/json.ts'
import { launcherScript } from '../src/init/scripts.ts'
import { addPlugin } from '../src/init/vitest-config.ts'

/** In a case, «this» is what must be inserted. Everything else must stay, also with a BOM and CRLF. */
function expectInsertions(edit: (text: string, file: string) => string, marked: string) {
  const windows = marked.replaceAll(/«[^»]*»/g, '').includes('\n') ? `\uFEFF${marked.replaceAll('\n', '\r\n')}` : marked
  for (const variant of [marked, windows]) {
    const after = edit(variant.replaceAll(/«[^»]*»/g, ''), 'config.ts')
    expect(after).toBe(variant.replaceAll(/[«»]/g, ''))
    expect(edit(after, 'config.ts')).toBe(after)
    parseCode(after, 'config.ts')
  }
}

describe('a Vitest config', () => {
  const first = "«import { redproof } from 'redproof/vitest'\n\n»"
  test.each([
    `${first}export default {« plugins: [redproof()] »}\n`,
    `import { defineConfig } from "vitest/config"; // why«\nimport { redproof } from "redproof/vitest";»\n\nexport default defineConfig({\n\ttest: {}, // note«\n\tplugins: [redproof()],»\n});\n`,
    `/// <reference types="vitest/config" />\n${first}export default defineConfig({\n  plugins: [\n    vue()«,\n    redproof()»\n  ]\n})\n`,
    `${first}export default mergeConfig(base, defineConfig({ test: {}«, plugins: [redproof()]» }))\n`,
    `${first}export default defineConfig((env) => mergeConfig({ plugins: [«redproof()»] }, base(env)))\n`,
    `${first}export default defineConfig(async ({ mode }) => {\n  const f = () => { return 1 }\n  if (mode) return { a: 1«, plugins: [redproof()]» }\n  return { plugins: [(a as any)«, redproof()»] }\n})\n`,
    `${first}const plugins = []\nconst config = { «plugins: [»plugins«, redproof()]» } satisfies UserConfig\nexport default config\n`,
    `${first}export default { ...base, plugins: «[»ci ? [a] : undefined«, redproof()]» }\n`,
    `${first}const shared = { plugins: [a«, redproof()»] }\nexport default ci ? shared : { ...shared, test: {} }\n`,
    `${first}export default function () {\n  return { 'test': {}«, 'plugins': [redproof()]» }\n}\n`,
    `'use strict'\nconst {defineConfig} = require('vitest/config')«\nconst {redproof} = require('redproof/vitest')»\nmodule.exports = defineConfig({test: {}«, plugins: [redproof()]»})\n`,
  ])('%s', (marked) => expectInsertions(addPlugin, marked))

  test.each([
    "import base from './base'\nexport default base",
    "export { default } from './base'",
    'export default { plugins: [], ...base }',
    'export default makeConfig({ plugins: [] })',
    'const config = {}\nconfig.plugins = []\nexport default config',
    'const redproof = 1\nexport default {}',
  ])('is refused: %s', (text) => expect(() => addPlugin(text, 'config.ts')).toThrow(/^it/))
})

describe('a Jest config', () => {
  const required = "const { withRedproof } = require('redproof/jest')"
  test.each([
    `/** @type {import('jest').Config} */\nconst config = {\n  verbose: true,«\n  preset: 'redproof',»\n  // bail: 0,\n}\nmodule.exports = config\n`,
    `export default {« preset: 'redproof' »} as Config\n`,
    `«${required};\n\n»/** @type {import('jest').Config} */\nmodule.exports = «withRedproof(»{ preset: 'ts-jest' }«)»;\n`,
    `const nextJest = require('next/jest')«\n${required}»\nconst create = nextJest({})\nmodule.exports = «withRedproof(»create({})«)»\n`,
    `/** @jest-config-loader esbuild-register */\n«import { withRedproof } from 'redproof/jest'\n\n»export default «withRedproof(»async () => ({})«)»\n`,
    `«import { withRedproof } from 'redproof/jest'\n\n»export default «withRedproof(»{ projects: [] }«)»\n`,
    `«${required}\n\n»module.exports = «withRedproof(»{ ...base }«)»\n`,
    `«${required}\n\n»const config = {}\nif (ci) config.preset = 'a'\nmodule.exports = «withRedproof(»config«)»\n`,
  ])('%s', (marked) => expectInsertions(addPreset, marked))

  test.each(["module.exports = {}\nmodule.exports.preset = 'a'", 'exports.verbose = true'])('is refused: %s', (text) =>
    expect(() => addPreset(text, 'config.js')).toThrow(/^it/),
  )
})

test('an edit of JSON changes one value, in any layout', () => {
  const object = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.jsonValue({ maxDepth: 2 }))
  const manifest = fc.record({ name: fc.string(), scripts: object, jest: object }, { requiredKeys: [] })
  const property = fc.property(manifest, fc.constantFrom('', '\t', '    '), (value, indent) => {
    const text = JSON.stringify(value, null, indent)
    const { jest, ...rest } = JSON.parse(text)
    const expected = { ...JSON.parse(text), scripts: { ...rest.scripts, b: 'x' } }
    expect(JSON.parse(setJson(text, ['scripts', 'b'], 'x'))).toEqual(expected)
    if (jest) expect(Object.values(takeJson(text, 'jest')).map((part) => JSON.parse(part))).toEqual([rest, jest])
  })
  fc.assert(property, { seed: 1 })
})

test.each([
  ['vitest', { test: 'vitest run' }, 'redproof vitest'],
  ['vitest', { vitest: 'tsc && TZ=UTC vitest run --dir vitest' }, 'tsc && TZ=UTC redproof vitest run --dir vitest'],
  ['vitest', { vitest: 'redproof vitest run' }, 'redproof vitest run'],
  [
    'jest',
    { test: 'NODE_OPTIONS="--experimental-vm-modules" jest --ci' },
    'NODE_OPTIONS="--experimental-vm-modules" redproof jest',
  ],
  [
    'jest',
    { test: 'node --experimental-vm-modules node_modules/jest/bin/jest.js --ci' },
    'node --experimental-vm-modules node_modules/redproof/dist/cli.js jest',
  ],
] as const)('the script for %s, given %j', (runner, scripts, expected) => {
  expect(launcherScript(runner, scripts)).toBe(expected)
  expect(launcherScript(runner, { ...scripts, [runner]: expected })).toBe(expected)
})
