// Each tool as a user starts it. All three write mutation-testing-report-schema.
import fs from 'node:fs'
import { withKeys } from './mutants.mjs'
import { run, runWatched } from './process.mjs'

/** A tool that is stopped after `mostSeconds` gives no mutants. */
async function runTool({ root, at }, [command, ...args], reportFile, mostSeconds = Infinity) {
  fs.rmSync(at(reportFile), { force: true })
  const timeoutMs = mostSeconds < Infinity && Math.max(1, mostSeconds * 1000)
  const { seconds, output, code, timedOut, megabytes } = await runWatched(command, args, { cwd: root, timeoutMs })
  const measured = { seconds, megabytes, peakMb: Math.max(0, ...megabytes) }
  if (timedOut) return { ...measured, output }
  if (!fs.existsSync(at(reportFile)))
    throw new Error(`${command} ${args.join(' ')} ended with ${code} and no report:\n${output.slice(-2000)}`)
  return { ...measured, mutants: mutantsIn(JSON.parse(fs.readFileSync(at(reportFile), 'utf8'))) }
}

function mutantsIn({ files, testFiles = {} }) {
  const testOf = new Map(
    Object.entries(testFiles).flatMap(([file, { tests }]) => tests.map(({ id, name }) => [id, { file, name }])),
  )
  const testsOf = (ids) => ids.flatMap((id) => testOf.get(id) ?? [])
  const listed = Object.entries(files).flatMap(([file, { mutants }]) => mutants.map((mutant) => ({ ...mutant, file })))
  return withKeys(listed).map((mutant) => {
    const { key, file, description, status, statusReason, killedBy = [], coveredBy = [], static: isStatic } = mutant
    const [catcher] = testsOf(killedBy)
    return {
      key,
      file,
      description,
      status,
      reason: statusReason?.slice(0, 300),
      catcher: catcher?.file,
      covering: [...new Set(testsOf(coveredBy).map((test) => test.file))],
      deciding: (catcher ? [catcher] : testsOf(coveredBy)).map((test) => `${test.file} ${test.name}`),
      isStatic,
    }
  })
}

/** A `redproof.*.config.*` adds Redproof to the runner's config. Without one, the project's own config must have it. */
export function withPlugin({ runner, root }) {
  const config = fs.readdirSync(root).find((name) => name.startsWith(`redproof.${runner}.config.`))
  return [...(runner === 'vitest' ? ['run'] : []), ...(config ? [`--config=${config}`] : [])]
}

export const launcherOf = (subject) => [
  subject.at('node_modules/redproof/bin/redproof.js'),
  subject.runner,
  ...withPlugin(subject),
]

export const runPlain = (subject, files) =>
  run(process.execPath, [...launcherOf(subject), ...files], { cwd: subject.root })

export async function runRedproof(subject, args, workers, mostSeconds) {
  const command = [process.execPath, ...launcherOf(subject), ...args, '--mutate.report=json', `--maxWorkers=${workers}`]
  const result = await runTool(subject, command, 'reports/redproof/mutation.json', mostSeconds)
  if (!result.mutants) throw new Error(`Redproof was stopped after ${Math.round(result.seconds)} s.`)
  return result
}

export const autoFlags = (patterns) => [
  ...patterns.map((glob) => `--mutate.auto=${glob}`),
  '--mutate.operators=stryker',
]

/** Both peers read `stryker.config.json`. */
export function runPeer(subject, peer, mutate, concurrency, mostSeconds) {
  const reporters = ['json', 'clear-text', 'progress-append-only']
  const config = { ...subject.strykerConfig, mutate, concurrency, reporters }
  fs.writeFileSync(subject.at('stryker.config.json'), JSON.stringify(config))
  // By default oxmutate waits while the machine's load is high, which it still is after another tool's run.
  const args = peer === 'oxmutate' ? ['--stryker-compat', '--max-load=1000', `--concurrency=${concurrency}`] : []
  const command = [subject.at(`node_modules/.bin/${peer}`), 'run', ...args]
  return runTool(subject, command, 'reports/mutation/mutation.json', mostSeconds)
}

/** Those that it has installed. oxmutate runs only Vitest. */
export const peersOf = ({ runner, at }) =>
  ['stryker', ...(runner === 'vitest' ? ['oxmutate'] : [])].filter((bin) =>
    fs.existsSync(at(`node_modules/.bin/${bin}`)),
  )
