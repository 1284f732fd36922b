import path from 'node:path'
import { expect, test } from 'vitest'
import { createRepository } from '../../../../test/support/git.ts'
import { createProject } from '../../../../test/support/project.ts'
import { sortPatch } from '../../src/patch/roles.ts'
import { testsThatLoad } from '../../src/stock/imports.ts'

test('tells source from tests and from what no test could notice', async () => {
  const expected = {
    'src/a.test.js': 'test',
    'src/a.js': 'source',
    'src/fixtures.js': 'source',
    'src/reports/unloaded.js': 'source',
    'scripts/tested.js': 'source',
    'rules.json': 'source',
    'src/render.js': 'support',
    'test/helper.js': 'support',
    'package.json': 'build',
    'scripts/release.js': 'inert',
    'tool.yaml': 'inert',
    'docs/demo.js': 'inert',
    '.github/ci.yml': 'inert',
  }
  const texts: Record<string, string> = {
    ...Object.fromEntries(Object.keys(expected).map((file) => [file, '{}'])),
    'src/a.test.js': "import './a.js'; import './render.js'; require('../test/helper.js'); run('scripts/tested.js')",
    'src/a.js': "import { league } from './fixtures.js'; read('rules.json')",
    'src/render.js': "import { expect } from 'vitest'",
    'src/reader.test.js': "read('rules.json')",
    'src/computed.test.js': 'require(`./reports/${name}.js`)',
    'src/spawns.test.js': "import { fork } from 'node:child_process'",
    'src/other.test.js': 'await import("node:path")',
  }
  const { root } = createProject(texts)
  createRepository(root)
  const at = (file: string) => path.join(root, file)
  const tests = Object.keys(texts).filter((file) => file.endsWith('.test.js'))
  const resolve = async (specifier: string, file: string) => path.resolve(file, '..', specifier)
  const project = { tests: tests.map(at), setup: [], resolve }
  const files = Object.keys(expected).map((file) => ({ file, path: at(file), oldPath: at(file), after: texts[file] }))

  const survey = async (asked: string[]) => ({ ...project, ...(await testsThatLoad(asked, [project])) })
  const { roleOf, affected } = await sortPatch({ root, files } as any, survey, { folder: root })
  expect(Object.fromEntries([...roleOf].map(([{ file }, role]) => [file, role]))).toEqual(expected)
  expect(affected).toEqual([
    at('src/a.test.js'),
    at('src/computed.test.js'),
    at('src/reader.test.js'),
    at('src/spawns.test.js'),
  ])
})
