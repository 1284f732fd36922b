import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { createProject } from './support/project.ts'
import { repository } from './support/stage.ts'

const example = path.join(repository, 'examples/workspace')

/** A copy, linked as a package manager would link it. */
function workspace() {
  const project = createProject({ '.gitignore': 'node_modules\nreports\n.turbo\n' })
  const isSource = (file: string) => !/^(node_modules|reports|\.turbo)$/.test(path.basename(file))
  fs.cpSync(example, project.root, { recursive: true, filter: isSource })
  for (const name of ['turbo', 'vitest', '../packages/mailer/node_modules/jest']) {
    project.link(`node_modules/${path.basename(name)}`, fs.realpathSync(path.join(example, 'node_modules', name)))
  }
  project.link('node_modules/@shop/money', path.join(project.root, 'packages/money'))
  for (const [name, bin] of Object.entries({ redproof: 'redproof/bin/redproof.js', turbo: 'turbo/bin/turbo' })) {
    project.link(`node_modules/.bin/${name}`, path.join(project.root, 'node_modules', bin))
  }
  return project
}

test('one run at the root covers both Vitest packages', async () => {
  const { output, code } = await workspace().redproof(['vitest', 'run', '--mutate'])
  expect(output).toMatch(/Mutations +3 caught \(3\)\s+@shop\/checkout +2 caught \(2\)\s+@shop\/money +1 caught/)
  expect(code).toBe(0)
})

test("Turborepo runs each package, and runs it again when a dependency's source changes", async () => {
  const project = workspace()
  await project.run('git', ['init'])
  const mutate = () => project.run('pnpm', ['mutate'])
  expect((await mutate()).output).toMatch(/3 successful, 3 total/)
  expect((await project.run('pnpm', ['merge'])).output).toMatch(/Mutations +4 caught \(4\)/)
  expect((await mutate()).output).toMatch(/3 cached, 3 total/)

  const tax = 'packages/money/src/tax.ts'
  project.write({ [tax]: project.read(tax).replace('return cents', 'return +cents') })
  const { output, code } = await mutate()
  expect(output).toMatch(/@shop\/checkout:mutate:.*invalid: "the exemption is lost"/)
  expect(code).toBe(1)
})
