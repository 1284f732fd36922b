import { expect, test } from 'vitest'
import { brief } from '../../src/patch/output/brief.ts'
import { unifiedDiff } from '../../src/patch/output/diff.ts'
import { markdown } from '../../src/patch/output/markdown.ts'
import { terminal } from '../../src/patch/output/terminal.ts'
import { readJunit } from '../../../engine/src/stock/junit.ts'

const title = '<img src=x> | @team [a](b)\n::error::x\u001B[2J'
const state = (log: string) => ({
  status: 'passed',
  log,
  tests: [{ file: 'a.test.js', title, line: 1, changed: true, status: 'passed' }],
})
const file = (name: string, after: string) => ({ file: name, oldPath: `/p/${name}`, status: 'added', after })
const report: any = {
  base: 'abcdef012',
  states: { base: state('log one'), patched: state('log two'), reverted: state('log ``` three'), old: state('') },
  findings: [{ kind: 'loosened-assertion', file: 'a.test.js', line: 3, message: title, before: '```', after: 'b' }],
  codeNotes: [],
  notes: [],
  unjudged: [],
  diff: async () => unifiedDiff({ root: '/p', files: [file('a.js', 'fix\n'), file('.env', 'KEY=hidden\n')] } as any),
}

test("a test's title stays text in a comment and on a terminal", () => {
  expect(markdown(report)).toContain('&lt;img src=x&gt; \\| @&#8203;team \\[a\\](b) ::error::x')
  expect(markdown(report)).toContain('````diff\n- ```\n+ b\n````')
  expect(terminal(report)).not.toMatch(/^\s*::/m)
  expect(terminal(report)).not.toContain('\u001B[2J')
})

test('the brief holds the diff and the three logs, and no secret or decision', async () => {
  const text = await brief(report)
  for (const part of ['+fix', 'log one', 'log two', '````text\nlog ``` three', '"unknown"'])
    expect(text).toContain(part)
  expect(text).not.toMatch(/hidden|merge/)
})

test('JUnit: nested suites, entities, a BOM, skips and each kind of failure', () => {
  const { tests, errors } = readJunit(
    `\uFEFF<?xml version="1.0"?>\r\n<testsuites><testsuite name="all"><testsuite name="inner">
      <testcase name="007 &amp; &#233;" time="0.5"/>
      <testcase classname="c" name="red"><failure message="no"><![CDATA[a < b]]></failure></testcase>
      <testcase classname="c" name="bare"><failure/></testcase>
      <testcase classname="c" name="off"><skipped/></testcase>
      <testcase classname="c" name="fixture"><error message="failed on setup with x"/></testcase>
      <testcase name="test_b"><error message="collection failure">E   ImportError</error></testcase>
    </testsuite></testsuite></testsuites>`,
    '/p',
  )
  expect(tests).toMatchObject([
    { titles: ['inner', '007 & é'], status: 'passed', durationMs: 500 },
    { titles: ['c', 'red'], status: 'failed', error: 'no\na < b', inHook: false },
    { status: 'failed' },
    { status: 'skipped' },
    { status: 'failed', inHook: true },
  ])
  expect(errors).toMatchObject([{ message: expect.stringContaining('ImportError') }])
})

test.each(['<testsuite><testcase name="cut', '<html></html>', ''])('%j is refused as a JUnit report', (xml) => {
  expect(() => readJunit(xml, '/p')).toThrow(/not (valid|JUnit) XML/)
})
