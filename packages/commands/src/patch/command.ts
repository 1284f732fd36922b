import { realpathSync } from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { RedproofError, relativePath } from '@redproof/base'
import { printable } from '@redproof/engine/reports'
import { copyPatch } from '@redproof/engine/stock'
import { oneOf, packageAround, readRange, runnerNamed, splitArguments } from '../patch-arguments.ts'
import { checkPatch } from './check.ts'
import { brief } from './output/brief.ts'
import { json } from './output/json.ts'
import { markdown } from './output/markdown.ts'
import { terminal } from './output/terminal.ts'

const usage = `Usage: redproof patch <base> [head] [options] [-- <options for Vitest or Jest>]

Checks that the tests of a patch notice its fix, and that it breaks and loosens none of the old ones. The patch runs
from the merge base to head, which by default is the working tree with its uncommitted files.

  --refactor           the patch changes no behaviour, so it needs no failing test
  --accept-snapshots   the patch means to rewrite or delete snapshots
  --all                run every test, not only the affected ones
  --tests <glob>       the files that are tests, in place of the runner's config; repeatable
  --retries <n>        how often to run new and failing tests again, to expose flaky ones
  --runner <name>      vitest or jest, if the project has both
  --command <command>  any other runner, as in "pytest --junitxml={junit}"
  --format <format>    terminal (the default), markdown, json, or brief: a prompt for a language model

Exits with 0 for no findings, 1 for findings, and 2 if the patch could not be judged.`

const formats = { terminal, markdown, json, brief }

export async function run(args: string[]): Promise<number> {
  const { own, runnerArgs } = splitArguments(args)
  const { values, positionals } = parseArgs({
    args: own,
    allowPositionals: true,
    options: {
      refactor: { type: 'boolean' },
      'accept-snapshots': { type: 'boolean' },
      all: { type: 'boolean' },
      tests: { type: 'string', multiple: true },
      retries: { type: 'string' },
      runner: { type: 'string' },
      command: { type: 'string' },
      format: { type: 'string', default: 'terminal' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  if (values.help) {
    console.log(usage)
    return 0
  }
  const { base, head } = readRange(positionals, usage)
  const runner = runnerNamed(values.runner)
  const format = formats[oneOf('--format', values.format, Object.keys(formats) as (keyof typeof formats)[])]
  if (!/^\d+$/.test(values.retries ?? '0'))
    throw new RedproofError('usage', `--retries is a whole number, not "${values.retries}".`)

  const cwd = realpathSync.native('.')
  const copy = await copyPatch(cwd, base, head)
  const loaded = await copy.baseSettings()
  const settings = loaded.settings.patch ?? {}
  const command = values.command ?? (values.runner ? undefined : settings.command)
  if (command?.includes('{junit}') === false) {
    throw new RedproofError(
      'usage',
      'The command must write JUnit XML to {junit}, as in --command "pytest --junitxml={junit}".',
    )
  }
  const folder = values.command ? cwd : command ? loaded.folder : packageAround(cwd)
  const rebase = (from: string) => (glob: string) => path.posix.join(relativePath(from, folder), glob)

  const report = await checkPatch(copy, {
    folder,
    command,
    runner,
    runnerArgs,
    tests: values.tests?.map(rebase(cwd)) ?? settings.tests?.map(rebase(loaded.folder)),
    all: values.all,
    refactor: values.refactor,
    acceptsSnapshots: values['accept-snapshots'],
    retries: values.retries === undefined ? settings.retries : Number(values.retries),
    notes: settings.notes,
    onStep: process.stderr.isTTY ? (step) => console.error(`${step}…`) : undefined,
  })
  copy.dispose()
  console.log(await format(report))
  if (report.findings.length > 0) return 1
  if (report.unjudged[0])
    throw new RedproofError('nothing-proved', `The patch could not be judged: ${printable(report.unjudged[0])}`)
  return 0
}
