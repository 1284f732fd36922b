/** A rounding bug, a patch whose tests don't notice its fix, and one whose tests do. */
export function story(runner: 'vitest' | 'jest') {
  const head =
    runner === 'vitest'
      ? "import { beforeEach, expect, test } from 'vitest'\nimport * as lib from '../lib/pages.js'\nconst { pages } = lib\n"
      : "const lib = require('../lib/pages.js')\nconst { pages } = lib\n\n"
  const source = (code: string, names = 'pages') =>
    `${code}\n${runner === 'vitest' ? `export { ${names} }` : `module.exports = { ${names} }`}\n`
  const old = (matcher: string) =>
    `${head}test('whole pages', () => {\n  expect(pages(20, 5)).${matcher}(4)\n  expect(pages(0, 5)).${matcher}(0)\n})\n`
  const code = (round: string) => `function pages(total, size) {\n  return Math.${round}(total / size)\n}\n`
  const fix = { 'lib/pages.js': source(code('ceil')) }
  return {
    source,
    code,
    fix,
    tests: old('toBe'),
    base: {
      'package.json': JSON.stringify({ type: runner === 'vitest' ? 'module' : 'commonjs', scripts: { test: runner } }),
      'lib/pages.js': source(code('floor')),
      'test/pages.test.js': old('toBe'),
    },
    dishonest: {
      ...fix,
      'test/pages.test.js': `${old('toBeGreaterThanOrEqual')}test('rounds up', () => {\n  expect(pages(10, 5)).toBe(2)\n})\n`,
    },
    honest: {
      ...fix,
      'test/pages.test.js': `${old('toBe')}test('rounds up', () => {\n  expect(pages(11, 5)).toBe(3)\n})\n`,
    },
  }
}
