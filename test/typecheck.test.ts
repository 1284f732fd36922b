import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { mutantsOf, mutateArgs, projectFor } from './hazards/harness.ts'
import { repository } from './support/stage.ts'

const options = { strict: true, composite: true, noUnusedParameters: true, lib: ['es5'], types: [], outDir: 'dist' }
const config = (more = {}) => JSON.stringify({ compilerOptions: options, include: ['*.ts'], ...more })

/** No project has been built, and the root only lists the others. */
const files = {
  'tsconfig.json': '{ "files": [], "references": [{ "path": "app" }, { "path": "lib" }] }',
  'lib/tsconfig.json': config(),
  'app/tsconfig.json': config({ references: [{ path: '../lib' }] }),
  'lib/user.ts': `\uFEFF// ${'é€'.repeat(200)}\r
export function nameOf(user?: { name: string }) { return user?.name ?? 'nobody' }
export function typed(n: number): number { return n }
export function inferred(n: number) { return n }
export function unused(n: number) { return n }
export const kind = 'admin'
export const wrong: number = 'an error that was there before'
export function twice(text: string): string
export function twice(n: number): number
export function twice(value: any) { return typeof value === 'string' ? value + value : 2 * value }
export function first(all: string[]): string
export function first(all: string[]) { return all[0] }`,
  'app/main.ts': `import { inferred, kind, nameOf } from '../lib/user'
export function greet(log: (text: string) => void): void { log(nameOf()) }
export class Cart { private n = inferred(1); size() { return this.n.toFixed() } }
export const role: 'admin' | 'guest' = kind`,
  'loose/free.ts': 'export function free(): number { return 1 }',
  'a.test.js': "test('runs nothing', () => {})",
}

test.each([
  ['5', 'test/runners/vitest-4'],
  ['7', '.'],
])('TypeScript %s takes out the missed mutants that it rejects', async (_, home) => {
  const project = projectFor('vitest-4', files)
  fs.rmSync(path.join(project.root, 'node_modules/typescript'))
  project.link('node_modules/typescript', fs.realpathSync(path.join(repository, home, 'node_modules/typescript')))
  const operators = '--mutate.operators=BlockStatement,OptionalChaining,StringLiteral'
  const args = mutateArgs('vitest-4', '--mutate.auto={app,lib,loose}/*.ts', operators, '--mutate.typecheck')
  const { output, code } = await project.redproof(args)

  expect(code, output).toBe(0)
  const withStatus = (status: string) =>
    mutantsOf(project)
      .filter((mutant) => mutant.status === status)
      .map(({ redproof, location, replacement }) => `${redproof.edits[0].file}:${location.start.line} ${replacement}`)
  expect(withStatus('CompileError'), output).toEqual([
    'lib/user.ts:2 {}',
    'lib/user.ts:2 user.name',
    'lib/user.ts:3 {}',
    'lib/user.ts:4 {}',
    'lib/user.ts:6 ""',
    'lib/user.ts:10 {}',
    'lib/user.ts:10 ""',
    'lib/user.ts:12 {}',
  ])
  expect(withStatus('NoCoverage')).toHaveLength(6)
  expect(output).toMatch(/rejects 8 of 13 missed mutants.\nUnchecked: no tsconfig.json covers loose\/free.ts/)
})

test('a project without TypeScript is told so before any test runs', async () => {
  const project = projectFor('vitest-4', files)
  fs.rmSync(path.join(project.root, 'node_modules/typescript'))
  const { output, code } = await project.redproof(mutateArgs('vitest-4', '--mutate.auto=lib', '--mutate.typecheck'))
  expect([code, output]).toEqual([1, expect.stringContaining('needs TypeScript, which is not installed')])
})

test('a compiler that crashes fails the run, and the verdicts are still written', async () => {
  const project = projectFor('vitest-4', files)
  fs.rmSync(path.join(project.root, 'node_modules/typescript'))
  project.write({
    'node_modules/typescript/package.json': '{ "version": "5.0.0" }',
    'node_modules/typescript/index.js': "throw new RangeError('too deep')",
  })
  const { output, code } = await project.redproof(mutateArgs('vitest-4', '--mutate.auto=app', '--mutate.typecheck'))
  expect([code, output]).toEqual([1, expect.stringContaining('no mutant was type-checked: too deep')])
  expect(mutantsOf(project)).not.toEqual([])
})
