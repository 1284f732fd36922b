import { existsSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fillPlaceholders } from '../src/process/placeholders.ts'
import { runCommand } from '../src/process/run.ts'
import { simpleCommands } from '../src/process/words.ts'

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
