import path from 'node:path'
import { isFile, messageOf, RedproofError } from '@redproof/base'
import { XMLParser } from 'fast-xml-parser'
import type { TestRun, TestResult } from './types.ts'

type Element = Record<string, unknown> & { '@'?: Record<string, string | undefined>; '#text'?: string }

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  attributesGroupName: '@',
  alwaysCreateTextNode: true,
  parseTagValue: false,
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
})

const childrenOf = (element: Element, ...names: string[]) => names.flatMap((name) => (element[name] ?? []) as Element[])

/** `folder` is where the command ran: a report names files from there, if at all. */
export function readJunit(xml: string, folder: string): TestRun {
  let document: Element
  try {
    document = parser.parse(xml, true) as Element
  } catch (cause) {
    throw new RedproofError('bad-file', `The command's JUnit report is not valid XML: ${messageOf(cause)}`, { cause })
  }
  const run: TestRun = { tests: [], errors: [] }
  const suites = childrenOf(document, 'testsuites', 'testsuite').map((element) => ({ element, titles: [] as string[] }))
  if (suites.length === 0)
    throw new RedproofError('bad-file', "The command's report has no <testsuite>, so it is not JUnit XML.")
  for (const { element, titles } of suites) {
    for (const inner of childrenOf(element, 'testsuite')) {
      suites.push({ element: inner, titles: [...titles, inner['@']?.name ?? ''] })
    }
    for (const testcase of childrenOf(element, 'testcase')) {
      const test = readCase(testcase, titles, element['@']?.file, folder)
      // A runner reports a file that didn't load as a test named after it.
      const isFileItself =
        test.error?.startsWith('collection failure') || isFile(path.resolve(folder, test.titles.at(-1)!))
      if (isFileItself && test.error) run.errors.push({ file: test.file, message: test.error })
      else run.tests.push(test)
    }
  }
  return run
}

function readCase(testcase: Element, suites: string[], suiteFile: string | undefined, folder: string): TestResult {
  const { name = '', classname = '', file = suiteFile, time } = testcase['@'] ?? {}
  const [problem] = childrenOf(testcase, 'failure', 'error')
  const error = problem && [problem['@']?.message, problem['@']?.type, problem['#text']].filter(Boolean).join('\n')
  const found = file ? path.resolve(folder, file) : (fileNamed(classname, folder) ?? fileNamed(name, folder))
  const group = classname || suites.at(-1)
  return {
    file: found ?? folder,
    titles: !group || isFile(path.resolve(folder, group)) ? [name] : [group, name],
    status: problem ? 'failed' : testcase.skipped ? 'skipped' : 'passed',
    durationMs: Number(time) * 1000 || 0,
    error: problem && (error || 'failed'),
    inHook: /^failed on (setup|teardown)|"before (each|all)" hook/.test(`${error} ${name}`),
    wasRetried: childrenOf(testcase, 'flakyFailure', 'flakyError').length > 0,
  }
}

/** A path, or a Python name such as `tests.test_pages.TestPages`. */
function fileNamed(name: string, folder: string): string | undefined {
  const parts = name.split('.')
  const modules = parts.map((_, at) => `${parts.slice(0, at + 1).join('/')}.py`)
  return [name, ...modules].map((each) => path.resolve(folder, each)).find(isFile)
}
