import { existsSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fillPlaceholders } from '../src/command/placeholders.ts'
import { runCommand } from '../src/command/run.ts'
import { usesSameNames } from '../src/command/same-names.ts'
import { codeProblem } from '../src/plan/code-validity.ts'
import { simpleCommands } from '../src/command/words.ts'

const cwd = tmpdir()

test.each(['{x}', '"{x}"', "'{x}'", '"$(printf %s {x})"', `''"{x}"''`])('any value passes through %s', async (form) => {
  const value = fc.string({ unit: fc.constantFrom(...' \'"$`\\;&|()*?~#!{}xé'), minLength: 1 })
  await fc.assert(
    fc.asyncProperty(value, async (x) => {
      expect((await runCommand(fillPlaceholders(`printf [%s] ${form}`, { x }), { cwd })).output).toBe(`[${x}]`)
    }),
    { seed: 7, numRuns: 25 },
  )
})

test('other braces are left alone', () => {
  expect(fillPlaceholders("awk '{print}' ${x} {x}", { x: 'a' })).toBe("awk '{print}' ${x} a")
})

test('tells a failure from a command that could not start', async () => {
  expect(await runCommand('exit 3', { cwd })).toMatchObject({ ending: 'failed', code: 3 })
  expect(await runCommand('no-such-program-here', { cwd })).toMatchObject({ ending: 'could not start' })
  expect(await runCommand('true', { cwd: '/no/such/folder' })).toMatchObject({ ending: 'could not start' })
})

test('keeps both ends of a long output', async () => {
  const { output } = await runCommand('echo first; head -c 5000000 /dev/zero; echo last', { cwd })
  expect(output).toMatch(/^first\n[^]*bytes left out[^]*last\n$/)
  expect(output.length).toBeLessThan(140_000)
})

const isAlive = (pid: string) =>
  existsSync(`/proc/${pid}`) && !/State:\s+Z/.test(readFileSync(`/proc/${pid}/status`, 'utf8'))

test.runIf(process.platform === 'linux').each([
  ['timed out', 'sleep 60'],
  ['passed', 'true'],
])('a command that has %s leaves no process', async (ending, last) => {
  const line = `sleep 60 & echo $!; (setsid sleep 60 & echo $!); ${last}`
  const outcome = await runCommand(line, { cwd, timeoutMs: 2000 })
  expect(outcome.ending).toBe(ending)
  expect(outcome.output).toMatch(/^\d+\n\d+\n$/)
  await expect.poll(() => outcome.output.trim().split('\n').filter(isAlive), { timeout: 10_000 }).toEqual([])
})

test('splits a line into commands and words', () => {
  expect(simpleCommands(`A=1 node "my qa"/a.mjs && sh 'b c.sh' d\\ e | cat`)).toEqual([
    ['A=1', 'node', 'my qa/a.mjs'],
    ['sh', 'b c.sh', 'd e'],
    ['cat'],
  ])
})

test.each([
  ['a.mjs', 'import "b"\na()\nb()\nc(1)'],
  ['a.cjs', '"use strict"\na()\nb()\nc(1)'],
])('in %s, the quick check is as strict as the whole file', (file, original) => {
  const start = original.lastIndexOf('1')
  const passes = (text: string) => usesSameNames({ file, original, splices: [{ start, end: start + 1, text }] })
  expect([passes('10'), passes('010')]).toEqual([true, false])
})

test('the quick check of names never passes an edit that the full check refuses', () => {
  const original = `import { db } from './db'
export async function save(user, { limit = 5 }) {
  const over = user.items.some((item) => item.size >= limit)
  if (over && !user.admin) throw new Error('too big')
  try { await db.save({ user, at: now() }) } catch (error) { return error.code }
  function now() { return 1 }
}
const first = () => {}
first(1) + db
let size = [first]
size++
export default size`
  const words = [...original.matchAll(/\w+|=>|\S/g)]
  const text = fc.constantFrom(
    '',
    ' ',
    'false',
    '0',
    'item',
    'error',
    'size',
    'nowhere',
    '>',
    '=>',
    '.',
    ',',
    ') + (',
    '010',
    '`',
    '/*',
  )
  let passed = 0
  fc.assert(
    fc.property(fc.nat(words.length - 5), fc.nat(4), text, (first, count, to) => {
      const splices = [{ start: words[first]!.index, end: words[first + count]!.index, text: to }]
      if (!usesSameNames({ file: 'a.ts', original, splices })) return
      passed++
      expect(codeProblem({ file: 'a.ts', original, splices })).toBeUndefined()
    }),
    { seed: 7, numRuns: 4000 },
  )
  expect(passed).toBeGreaterThan(100)
})
