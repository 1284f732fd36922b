import { expect, test } from 'vitest'
import { parseMutateFlags, splitMutateFlags } from '../src/flags.ts'
import { refuseIfTooOld } from '../src/runners.ts'

test("our flags are taken out, and the runner's are left in order", () => {
  const args = [
    'run',
    '--mutate',
    'a.test',
    '--mutate.name',
    'opted out',
    '--mutate.auto',
    'b.test',
    '--mutated',
    '-t',
    'x',
  ]
  expect(splitMutateFlags(args)).toEqual({
    flags: ['--mutate', '--mutate.name=opted out', '--mutate.auto'],
    rest: ['run', 'a.test', 'b.test', '--mutated', '-t', 'x'],
  })
})

test('flags become settings', () => {
  const flags = [
    'auto=a.ts:1-2',
    'auto=b/*.ts',
    'report=JSON, html',
    'report=sarif',
    'name=a=b',
    'cache',
    'isolate=false',
    'since=main',
    'operators=x,y',
  ]
  expect(parseMutateFlags(flags.map((flag) => `--mutate.${flag}`))).toEqual({
    auto: ['a.ts:1-2', 'b/*.ts'],
    report: ['json', 'html', 'sarif'],
    name: 'a=b',
    cache: true,
    isolate: false,
    since: 'main',
    operators: ['x', 'y'],
  })
  expect(parseMutateFlags(['--mutate.auto'])).toEqual({ auto: true })
})

test.each([
  ['--mutate=src/a.ts', /--mutate\.auto=src\/a\.ts/],
  ['--mutate.name', /needs a value/],
  ['--mutate.report=xml', /no report "xml"/],
  ['--mutate.cache=maybe', /true or false/],
])('refuses %s', (flag, message) => {
  expect(() => parseMutateFlags([flag])).toThrow(message)
})

test('older runners are refused by version, not by text', () => {
  expect(() => refuseIfTooOld('vitest', '4.0.18')).toThrow('needs vitest 4.1 or later')
  expect(() => refuseIfTooOld('node', '20.9.0')).toThrow('needs node 20.19 or later')
  for (const version of ['4.1.0', '4.10.0', '10.0.0']) expect(() => refuseIfTooOld('vitest', version)).not.toThrow()
})
