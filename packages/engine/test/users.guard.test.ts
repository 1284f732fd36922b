import fs from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { execFileSync } from 'node:child_process'
import { createImportGraph } from '@redproof/syntax'
import fc from 'fast-check'
import { mustCatch } from 'redproof'
import { expect, onTestFinished, test } from 'vitest'
import { usersOf } from '../src/plan/users.ts'

/** Each module gets `a` and `b` from the one before it in some way, and exports an `a` and a `b` that can be called. */
const links = [
  "export * from 'FROM'",
  "export { a, b } from 'FROM'",
  "export { a as b, b as a } from 'FROM'",
  "import { a as x, b } from 'FROM'; export const a = () => x(); export { b }",
  "import * as all from 'FROM'; export function a() { all.b() }; export function b() { all.a() }",
  "import * as all from 'FROM'; export const { a, b } = all",
  "import * as all from 'FROM'; const key = 'a'; export const a = () => all[key](), b = () => {}",
  "import { a as x } from 'FROM'; let kept; export const b = () => kept?.(); export function a() { kept = x }",
  "import { a as x } from 'FROM'; const all = []; all.push(x); export const a = () => {}, b = () => all[0]()",
  "import { a as x } from 'FROM'; class A { static one = x() }; export const a = () => {}, b = a",
  "import { a as x } from 'FROM'; class A { one = x() }; export const a = () => {}, b = () => new A()",
  "import { a as x } from 'FROM'; const table = { x }; export const a = () => {}, b = () => table.x()",
  "import { a as x } from 'FROM'; const { one = x() } = {}; export const a = () => {}, b = a",
  "import { a as x } from 'FROM'; const table = { [x()]: 1 }; export const a = () => {}, b = a",
  "import { a as x } from 'FROM'; export const a = () => {}, b = () => eval('x()')",
  "export const { a, b } = await import('FROM')",
]
const chains = fc.tuple(
  fc.array(fc.constantFrom(...links), { maxLength: 3 }),
  fc.constantFrom('a()', 'b()', 'a(); b()'),
)

test('a test that runs the mutant is never left out, and many that cannot are', async () => {
  const users = 'packages/engine/src/plan/users.ts'
  mustCatch('a statement that hands the mutant to others is overlooked', {
    file: users,
    from: 'if (!declares) return undefined',
    to: 'if (!declares) continue',
  })
  mustCatch('a dynamic import is overlooked', { file: users, remove: ' || isUnfollowed(target)' })
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'redproof-users-')))
  onTestFinished(() => fs.rmSync(root, { recursive: true }))
  const target = 'export const a = () => void (globalThis.hasRun = true); export const b = () => {}'
  const projects = fc.sample(chains, { seed: 1, numRuns: 200 }).map(([chain, calls], project) =>
    [target, ...chain, `import { a, b } from 'FROM'; ${calls}`].map((text, at) => {
      const file = path.join(root, `${project}-${at}.mjs`)
      fs.writeFileSync(file, text.replace('FROM', `./${project}-${at - 1}.mjs`))
      return file
    }),
  )
  const script = `const seen = []
    for (const file of process.argv.slice(1)) { globalThis.hasRun = false; await import('./' + file); seen.push(hasRun) }
    console.log(JSON.stringify(seen))`
  const tests = projects.map((files) => path.basename(files.at(-1)!))
  const hasRun = JSON.parse(
    `${execFileSync(process.execPath, ['--input-type=module', '-e', script, ...tests], { cwd: root })}`,
  )

  const edgesOf = createImportGraph(async (specifier, importer) => createRequire(importer).resolve(specifier))
  const isChosen: boolean[] = []
  for (const files of projects) {
    const graph = new Map(await Promise.all(files.map(async (file) => [file, await edgesOf(file)] as const)))
    const mutation: any = { changes: [{ file: files[0], splices: [{ start: target.indexOf('true') }] }] }
    isChosen.push(usersOf([mutation], graph).active.has(files.at(-1)!))
  }
  expect(tests.filter((_, at) => hasRun[at] && !isChosen[at])).toEqual([])
  expect(isChosen.filter((one) => !one).length).toBeGreaterThan(20)
})
