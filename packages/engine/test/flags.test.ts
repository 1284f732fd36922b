import { afterEach, expect, test, vi } from 'vitest'
import { parseMutateFlags, requestedFlags, splitMutateFlags } from '../src/flags.ts'
import { refuseIfTooOld } from '../../base/src/runners.ts'

afterEach(() => void vi.unstubAllEnvs().restoreAllMocks())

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
  expect(() => refuseIfTooOld('vitest', '3.1.4')).toThrow('needs vitest 3.2 or later')
  expect(() => refuseIfTooOld('node', '20.9.0')).toThrow('needs node 20.19 or later')
  for (const version of ['4.1.0', '4.10.0', '10.0.0']) expect(() => refuseIfTooOld('vitest', version)).not.toThrow()
})

test.each([
  ['0', ['--mutate.cache']],
  ['1', ['--mutate', '--mutate.cache']],
  ['["--mutate.name=a"]', ['--mutate.name=a', '--mutate.cache']],
])('the variable %s joins the flags after `--`', (value, flags) => {
  vi.stubEnv('REDPROOF_MUTATE', value)
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', '--mutate.isolate', 'run', '--', '--mutate.cache'])
  expect(requestedFlags()).toEqual(flags)
})

test('a broken variable is refused, and another option is no value', () => {
  vi.stubEnv('REDPROOF_MUTATE', '[--mutate')
  expect(requestedFlags).toThrow('must be 1 or a JSON array')
  expect(splitMutateFlags(['--mutate.name', '-t', '--mutate.since'])).toEqual({
    flags: ['--mutate.name', '--mutate.since'],
    rest: ['-t'],
  })
  expect(parseMutateFlags(['--mutate', '--mutate=true'])).toEqual({})
  expect(() => parseMutateFlags(['--mutate.nmae=a'])).toThrow('no option --mutate.nmae')
})

test('a source path after a bare --mutate.auto is refused, and a test filter is not', () => {
  expect(() => splitMutateFlags(['--mutate.auto', 'src/billing'])).toThrow('write --mutate.auto=src/billing')
  expect(splitMutateFlags(['--mutate.auto', 'src/a.test.ts']).rest).toEqual(['src/a.test.ts'])
})
