// A fenced block marked `file=<path>` is written to a new project, and one marked `run` is run there, in page order.
import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { vitestConfig } from './hazards/harness.ts'
import { createProject } from './support/project.ts'
import { repository } from './support/stage.ts'

const pages = ['README.md', ...globSync('docs/**/*.md', { cwd: repository })]
const textOf = (page: string) => fs.readFileSync(path.join(repository, page), 'utf8')
const examplesOf = (page: string) => [...textOf(page).matchAll(/^```\w+ ((?:file=|run).*)\n([^]*?)^```$/gm)]

test.each(pages.filter((page) => examplesOf(page).length > 0))('the examples of %s work', async (page) => {
  const isJest = examplesOf(page).some(([, marks]) => marks.includes('runner=jest'))
  const base = isJest
    ? { 'package.json': '{}' }
    : { 'package.json': '{ "type": "module" }', '.gitignore': 'node_modules\n' }
  const project = createProject(base, { runner: isJest ? 'jest-30' : 'vitest-4' })
  const needsPlugin = !isJest && !/file=vitest\.config|redproof init/.test(textOf(page))
  if (needsPlugin) project.write({ 'vitest.config.js': vitestConfig() })
  const env = Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((who) => [
      [`GIT_${who}_NAME`, 'test'],
      [`GIT_${who}_EMAIL`, 'test@example.com'],
    ]),
  )

  for (const [, marks, text] of examplesOf(page)) {
    const file = /file=(\S+)/.exec(marks)?.[1]
    if (file) project.write({ [file]: text })
    else {
      const { code, output } = await project.run('sh', ['-ec', text], { env })
      expect(code, `${text}\n${output}`).toBe(Number(/exit=(\d+)/.exec(marks)?.[1] ?? 0))
    }
  }
})

test.each(pages)('the links of %s lead somewhere', (page) => {
  const prose = textOf(page).replace(/^```[^]*?^```$|`[^`\n]*`/gm, '')
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target)
  expect(targets.filter((target) => !fs.existsSync(path.join(repository, path.dirname(page), target)))).toEqual([])
})
