import { realpathSync } from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { RedproofError, relativePath, writeAtomically } from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'
import { copyPatch } from '@redproof/engine/stock'
import { packageAround, readRange, runnerNamed, splitArguments } from '../patch-arguments.ts'
import { describeOutcomes, isUnguarded } from './output.ts'
import { planGuards } from './plan.ts'
import { isInstalled } from './prove.ts'
import { readFile } from './read-file.ts'
import type { TestFile } from './render.ts'

const usage = `Usage: redproof guard <base> [head] [--write] [--runner <name>] [-- <options for Vitest or Jest>]

Turns a fix into guards. For each of its hunks it prints the mustCatch that puts the bug back, once that is proved in
the test that notices. The patch runs from the merge base to head, which by default is the working tree. The guards
are always for the working tree, so \`redproof guard abc123~ abc123\` guards a past commit.

  --write          add each guard, and its import, to its test file
  --runner <name>  vitest or jest, if the project has both

Exits with 0 if every hunk has a guard, 1 if one has none, and 2 if the patch could not be judged.`

function write(texts: Map<TestFile, string>): void {
  for (const { file, text } of texts.keys()) {
    if (readFile(file) !== text)
      throw new RedproofError('unwritable', `${file} changed while its guards were proved, so nothing was written.`)
  }
  for (const [{ file }, text] of texts) writeAtomically(file, text)
}

export async function run(args: string[]): Promise<number> {
  const { own, runnerArgs } = splitArguments(args)
  const { values, positionals } = parseArgs({
    args: own,
    allowPositionals: true,
    options: { write: { type: 'boolean' }, runner: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  })
  if (values.help) {
    console.log(usage)
    return 0
  }
  const { base, head } = readRange(positionals, usage)
  const runner = runnerNamed(values.runner)
  const cwd = realpathSync.native('.')
  const folder = packageAround(cwd)
  const { settings, folder: settingsFolder } = loadSettings(cwd)
  const tests = settings.patch?.tests?.map((glob) => path.posix.join(relativePath(settingsFolder, folder), glob))

  const copy = await copyPatch(cwd, base, head)
  const { outcomes, texts } = await planGuards(copy, {
    folder,
    runner,
    runnerArgs,
    tests,
    assertions: settings.assertions ?? {},
  })
  copy.dispose()
  if (values.write) write(texts)
  console.log(describeOutcomes(outcomes, copy.patch.root, values.write === true))
  if (texts.size > 0 && !isInstalled(folder))
    console.log('The guards import Redproof. Add it as a dev dependency, and run `npx redproof init`.')
  if (outcomes.some(({ problem }) => problem)) return 2
  return outcomes.some(isUnguarded) ? 1 : 0
}
