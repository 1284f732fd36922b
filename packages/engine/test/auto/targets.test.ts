import path from 'node:path'
import { expect, test } from 'vitest'
import { createProject } from '../../../../test/support/project.ts'
import { resolveAutoTargets } from '../../src/auto/targets.ts'

function resolve(...globs: string[]) {
  const names = ['src/b.vue', 'src/types.d.ts', 'src/notes.md', 'app/[id]/(shop)/é x.ts', 'app/i/x.ts']
  const project = createProject({
    ...Object.fromEntries([...names, 'src/node_modules/x/index.js'].map((name) => [name, 'x'])),
    ...Object.fromEntries(['web/package.json', 'web/.next/x.js', 'web/app/.server/x.ts'].map((name) => [name, '{}'])),
    'src/a.ts': '\uFEFFone\r\ntwo\r\nthree',
  })
  project.link('linked', path.join(project.root, 'src'))
  return resolveAutoTargets(globs, project.root).map(({ file, text, ranges }) =>
    [path.relative(project.root, file), ...(ranges ?? []).map(({ start, end }) => text.slice(start, end).trim())].join(
      '|',
    ),
  )
}

test.each([
  [['src/**'], ['src/a.ts', 'src/b.vue']],
  [
    ['./src/', 'linked/a.ts'],
    ['src/a.ts', 'src/b.vue'],
  ],
  [['!**/*.vue', 'src/*.{ts,vue}'], ['src/a.ts']],
  [['app/[id]/(shop)/é x.ts'], ['app/[id]/(shop)/é x.ts']],
  [['app/[id]/**/*.ts'], ['app/[id]/(shop)/é x.ts']],
  [['*/[id]/(shop)/*.ts'], ['app/[id]/(shop)/é x.ts']],
  [['web'], ['web/app/.server/x.ts']],
  [['web/.next'], ['web/.next/x.js']],
  [['app', '!app/[id]'], ['app/i/x.ts']],
  [['src/a.ts:1', 'src/a.ts:2-99'], ['src/a.ts|one|two\r\nthree']],
  [['src/a.ts:1:1-2:2'], ['src/a.ts|ne\r\ntw']],
  [['src/a.ts:1-1', 'src/a.ts', 'src/a.ts:2-2'], ['src/a.ts']],
])('%j', (globs, expected) => {
  expect(resolve(...globs)).toEqual(expected)
})

test.each([
  [['src/**', 'lib/**'], /"lib\/\*\*" matches no JavaScript/],
  [['src/types.d.ts'], /matches no/],
  [['src/node_modules/x/index.js'], /matches no/],
  [['src/a.ts', '!src'], /No file is left/],
  [['src/a.ts:3-2'], /has no lines/],
  [['src/a.ts:9-12'], /begins after the last line/],
  [['src', '!src/a.ts:1-2'], /can't have lines/],
])('%j is refused', (globs, message) => {
  expect(() => resolve(...globs)).toThrow(message)
})
