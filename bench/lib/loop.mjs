// The truth, the slow way: write the edit, run the tests in a new process, restore the file.
import fs from 'node:fs'
import { generator } from './mutants.mjs'
import { run } from './process.mjs'

/** How much longer than without a mutation a run may take before it counts as a spin. */
export const spinSeconds = 15

/** `tests` is `{ file }` for one test file or a list of them, or `{ relatedTo }` for all that can load such sources. */
async function runTests({ runner, root, at }, { file, relatedTo }, timeoutSeconds) {
  const outputFile = at('node_modules/.bench-tests.json')
  const files = [file ?? relatedTo].flat()
  const args =
    runner === 'vitest'
      ? [file ? 'run' : 'related', ...files, '--run', '--bail=1', '--reporter=json']
      : [file ? '--runTestsByPath' : '--findRelatedTests', ...files, '--bail', '--json']
  fs.rmSync(outputFile, { force: true })
  const options = { cwd: root, timeoutMs: timeoutSeconds && timeoutSeconds * 1000 }
  const all = [...args, '--maxWorkers=1', `--outputFile=${outputFile}`]
  const ended = await run(at(`node_modules/.bin/${runner}`), all, options)
  const report = fs.existsSync(outputFile) ? JSON.parse(fs.readFileSync(outputFile, 'utf8')) : undefined
  return { ...verdictOf(ended, report), seconds: ended.seconds, report }
}

function verdictOf({ code, timedOut, output }, report) {
  const files = report?.testResults ?? []
  const tests = files.flatMap(({ assertionResults }) => assertionResults)
  const failed = tests.find(({ status }) => status === 'failed')
  if (failed) return { verdict: 'caught', detail: `${failed.fullName}: ${failed.failureMessages?.[0]?.slice(0, 200)}` }
  if (timedOut) return { verdict: 'timeout' }
  if (!report) return { verdict: 'died', detail: output.slice(-300) }
  const broken = files.find(({ status }) => status === 'failed')
  if (broken) return { verdict: 'crashed', detail: broken.message?.slice(0, 300) }
  if (!tests.some(({ status }) => status === 'passed')) return { verdict: 'died', detail: 'no test ran' }
  return code === 0 ? { verdict: 'survived' } : { verdict: 'caught', detail: 'an unhandled error' }
}

/** Runs the tests without a mutation, which also warms the runner's caches. */
export async function baseline(subject, tests) {
  const { verdict, detail, seconds, report } = await runTests(subject, tests)
  if (verdict !== 'survived') throw new Error(`${subject.name} is red without a mutation (${verdict}): ${detail}`)
  return { seconds, report }
}

export async function judgeByLoop(subject, { mutation }, tests, timeoutSeconds) {
  const [change] = mutation.changes
  fs.writeFileSync(change.file, generator.mutatedText(change))
  try {
    const { verdict, detail, seconds } = await runTests(subject, tests, timeoutSeconds)
    return { verdict, detail, seconds }
  } finally {
    fs.writeFileSync(change.file, change.original)
  }
}

/**
 * The statuses of a report that each outcome of the loop bears out. A hung test is a failure to the runner and
 * a timeout to a mutation tool, and from outside, a process that spins or dies doesn't tell where it was.
 */
const borneOut = {
  survived: ['Survived', 'NoCoverage'],
  caught: ['Killed', 'Timeout'],
  crashed: ['RuntimeError', 'CompileError'],
  timeout: ['Timeout', 'Killed', 'RuntimeError'],
  died: ['Killed', 'Timeout', 'RuntimeError'],
}

export const agrees = (status, verdict) => borneOut[verdict].includes(status)
