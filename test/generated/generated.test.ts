// Compares every verdict on generated projects with the truth: the edit on disk, and the stock runner's own command.
// REDPROOF_SEEDS=100-140 runs more and larger projects.
import { expect, test } from 'vitest'
import { kindOf, mutateArgs, projectFor } from '../hazards/harness.ts'
import type { Runner } from '../support/project.ts'
import { generate, observeModule } from './generate.ts'

const [first = 1, last = first] = process.env.REDPROOF_SEEDS?.split('-').map(Number) ?? []
const seeds = Array.from({ length: last - first + 1 }, (_, at) => first + at)
const units = process.env.REDPROOF_SEEDS ? 8 : 3

type Project = ReturnType<typeof projectFor>

/** The stock runner's results, by test file. */
async function stockRun(project: Project, runner: Runner, args: string[], files: string[] = []) {
  const json = kindOf(runner) === 'jest' ? ['--json', '-i'] : ['run', '--reporter=json', '--maxWorkers=1']
  const { output } = await project.run(kindOf(runner), [...json, '--outputFile=stock.json', ...args, ...files])
  expect(project.exists('stock.json'), output).toBe(true)
  const { testResults } = JSON.parse(project.read('stock.json'))
  return new Map<string, any>(testResults.map((file: any) => [file.name.slice(project.root.length + 1), file]))
}

function truthOfTest(file: any, title: string): string[] {
  const found = file.assertionResults.find((one: any) => [...one.ancestorTitles, one.title].join(' > ') === title)
  if (found?.status === 'passed') return ['survived', 'not reached', 'not loaded']
  const isInBody = found?.status === 'failed' && found.failureMessages[0].includes('differs in body')
  // A row that is gone has no result. Another row may then have its place.
  return isInBody ? ['caught'] : found ? ['crashed'] : ['crashed', 'caught', 'survived', 'not reached']
}

function editedText(source: string, { location: { start, end }, replacement }: any): string {
  const offset = ({ line, column }: any) =>
    source.split('\n', line - 1).join('\n').length + Number(line > 1) + column - 1
  return source.slice(0, offset(start)) + replacement + source.slice(offset(end))
}

async function compare(runner: Runner, seed: number) {
  const { files, config, operators, args } = generate(seed, units, kindOf(runner))
  const project = projectFor(runner, { ...files, 'observe.ts': observeModule() }, config)
  await stockRun(project, runner, args)
  const observed = project.read('observed').trim().split('\n')
  project.write({ 'observe.ts': observeModule(Object.fromEntries(observed.map((line) => JSON.parse(line)))) })

  const automatic = ['--mutate.auto=src', `--mutate.operators=${operators}`, '--maxWorkers=1']
  const { output } = await project.redproof(mutateArgs(runner, ...automatic, ...args))
  expect(project.exists('reports/redproof/mutation.json'), output).toBe(true)
  const report = JSON.parse(project.read('reports/redproof/mutation.json'))

  // For each unit, its distinct edits, and the mutants that make each.
  const byUnit = new Map<string, Map<string, { file: string; text: string; mutants: any[] }>>()
  for (const [file, { source, mutants }] of Object.entries<any>(report.files)) {
    const testFile = `${/u\d+/.exec(file)![0]}.test.ts`
    const edits = byUnit.get(testFile) ?? byUnit.set(testFile, new Map()).get(testFile)!
    for (const mutant of mutants) {
      const text = editedText(source, mutant)
      ;(edits.get(text) ?? edits.set(text, { file, text, mutants: [] }).get(text)!).mutants.push(mutant)
    }
  }

  const wrong: string[] = []
  const counts: Record<string, number> = {}
  for (let round = 0; ; round++) {
    const edits = [...byUnit].flatMap(([testFile, all]) =>
      [...all.values()].slice(round, round + 1).map((edit) => ({ ...edit, testFile })),
    )
    if (edits.length === 0) break
    project.write(Object.fromEntries(edits.map(({ file, text }) => [file, text])))
    const results = await stockRun(
      project,
      runner,
      args,
      edits.map(({ testFile }) => testFile),
    )
    project.write(Object.fromEntries(edits.map(({ file }) => [file, report.files[file].source])))
    for (const { testFile, mutants } of edits) {
      for (const { redproof, replacement, statusReason } of mutants) {
        const result = results.get(testFile)
        const ofFile = result.status === 'failed' ? ['caught'] : ['survived', 'not reached', 'not loaded']
        const truth = redproof.owner ? truthOfTest(result, ownerTitle(report, testFile, redproof.owner)) : ofFile
        counts[redproof.verdict] = (counts[redproof.verdict] ?? 0) + 1
        if (!truth.includes(redproof.verdict))
          wrong.push(`${testFile} ${replacement}: ${redproof.verdict}, not ${truth[0]}. ${statusReason}`)
      }
    }
  }
  return { wrong, counts }
}

const ownerTitle = (report: any, testFile: string, id: string) =>
  report.testFiles[testFile].tests.find((one: any) => one.id === id).name

for (const runner of ['vitest-4', 'jest-30'] as const) {
  test.for(seeds)(
    `every verdict of seed %i equals the stock runner's (${runner})`,
    { timeout: 900_000 },
    async (seed) => {
      const { wrong, counts } = await compare(runner, seed)
      if (process.env.REDPROOF_SEEDS) console.log(`verdicts ${runner} ${seed} ${JSON.stringify(counts)}`, ...wrong)
      expect(wrong).toEqual([])
      expect(counts.caught).toBeGreaterThan(0)
      expect(counts.survived).toBeGreaterThan(0)
    },
  )
}
