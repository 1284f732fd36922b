// Each tool as a user starts it. All three write mutation-testing-report-schema.
import fs from 'node:fs'
import { withKeys } from './mutants.mjs'
import { run } from './process.mjs'

async function runTool({ root, at }, bin, args, reportFile, options) {
  fs.rmSync(at(reportFile), { force: true })
  const { seconds, output, code } = await run(at(`node_modules/.bin/${bin}`), args, { cwd: root, ...options })
  if (!fs.existsSync(at(reportFile)))
    throw new Error(`${bin} ${args.join(' ')} ended with ${code} and no report:\n${output}`)
  return { seconds, mutants: mutantsIn(JSON.parse(fs.readFileSync(at(reportFile), 'utf8'))) }
}

function mutantsIn({ files, testFiles = {} }) {
  const fileOfTest = new Map(
    Object.entries(testFiles).flatMap(([file, { tests }]) => tests.map(({ id }) => [id, file])),
  )
  const listed = Object.entries(files).flatMap(([file, { mutants }]) => mutants.map((mutant) => ({ ...mutant, file })))
  return withKeys(listed).map(
    ({ key, description, status, statusReason, killedBy, coveredBy = [], static: isStatic }) => ({
      key,
      description,
      status,
      reason: statusReason?.slice(0, 300),
      catcher: fileOfTest.get(killedBy?.[0]),
      covering: [...new Set(coveredBy.map((id) => fileOfTest.get(id)))],
      isStatic,
    }),
  )
}

const startOf = ({ runner }) =>
  runner === 'vitest'
    ? ['vitest', 'run', '--config=redproof.vitest.config.ts']
    : ['jest', '--config=redproof.jest.config.js']

export const runPlain = (subject, files) =>
  run(subject.at('node_modules/.bin/redproof'), [...startOf(subject), ...files], { cwd: subject.root })

export function runRedproof(subject, args, workers, options) {
  const all = [...startOf(subject), ...args, '--mutate.report=json', `--maxWorkers=${workers}`]
  return runTool(subject, 'redproof', all, 'reports/redproof/mutation.json', options)
}

export const autoFlags = (patterns) => [
  ...patterns.map((glob) => `--mutate.auto=${glob}`),
  '--mutate.operators=stryker',
]

/** Both peers read `stryker.config.json`. */
function runPeer(subject, mutate, concurrency, bin, args) {
  fs.writeFileSync(subject.at('stryker.config.json'), JSON.stringify({ ...subject.strykerConfig, mutate, concurrency }))
  return runTool(subject, bin, args, 'reports/mutation/mutation.json')
}

export const tools = {
  stryker: (subject, patterns, workers) => runPeer(subject, patterns, workers, 'stryker', ['run']),
  oxmutate: (subject, patterns, workers) =>
    runPeer(subject, patterns, workers, 'oxmutate', ['run', '--stryker-compat', `--concurrency=${workers}`]),
  redproof: (subject, patterns, workers) => runRedproof(subject, autoFlags(patterns), workers),
}

export const peersOf = ({ runner }) => (runner === 'vitest' ? ['stryker', 'oxmutate'] : ['stryker'])
