import { existsSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { projectTop } from '@redproof/engine/command'
import { checkPatch } from './check.ts'
import { brief } from './output/brief.ts'
import { json } from './output/json.ts'
import { markdown } from './output/markdown.ts'
import { terminal } from './output/terminal.ts'
import { isInside, foldersUpFrom, RedproofError, relativePath } from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'

const usage = `Usage: redproof patch <base> [head] [options] [-- <options for Vitest or Jest>]

Checks that the tests of a patch notice its fix, and that it loosens no assertion. The patch runs from the
merge base to head, which by default is the working tree with its uncommitted files.

  --refactor           the patch changes no behaviour, so it needs no failing test
  --all                run every test, not only the affected ones
  --tests <glob>       the files that are tests, in place of the runner's config; repeatable
  --retries <n>        how often to run new and failing tests again, to expose flaky ones
  --runner <name>      vitest or jest, if the project has both
  --command <command>  any other runner, as in "pytest --junitxml={junit}"
  --format <format>    terminal (the default), markdown, json, or brief: a prompt for a language model

Exits with 0 for no findings, 1 for findings, and 2 if the patch could not be judged.`

const formats = { terminal, markdown, json, brief }

function oneOf<Name extends string>(option: string, value: string, names: Name[]): Name {
  const name = names.find((each) => each === value.toLowerCase())
  if (!name) throw new RedproofError('usage', `${option} is one of ${names.join(', ')}, not "${value}".`)
  return name
}

export async function run(args: string[]): Promise<number> {
  const split = args.includes('--') ? args.indexOf('--') : args.length
  const { values, positionals } = parseArgs({
    args: args.slice(0, split),
    allowPositionals: true,
    options: {
      refactor: { type: 'boolean' },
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
  const [base, head] = positionals.length === 1 ? positionals[0]!.split(/\.{2,3}/) : positionals
  if (!base || positionals.length > 2) throw new RedproofError('usage', usage)
  const format = formats[oneOf('--format', values.format, Object.keys(formats) as (keyof typeof formats)[])]
  if (!/^\d+$/.test(values.retries ?? '0'))
    throw new RedproofError('usage', `--retries is a whole number, not "${values.retries}".`)

  const cwd = realpathSync.native('.')
  const loaded = loadSettings(cwd)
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

  const report = await checkPatch({
    folder,
    base,
    head: head === '' ? 'HEAD' : head,
    command,
    runner: values.runner === undefined ? undefined : oneOf('--runner', values.runner, ['vitest', 'jest'] as const),
    runnerArgs: args.slice(split + 1),
    tests: values.tests?.map(rebase(cwd)) ?? settings.tests?.map(rebase(loaded.folder)),
    all: values.all,
    refactor: values.refactor,
    retries: values.retries === undefined ? settings.retries : Number(values.retries),
    notes: settings.notes,
    onStep: process.stderr.isTTY ? (step) => console.error(`${step}…`) : undefined,
  })
  console.log(await format(report))
  return report.findings.length > 0 ? 1 : 0
}

function packageAround(cwd: string): string {
  const inProject = foldersUpFrom(cwd).filter((folder) => isInside(folder, projectTop(cwd)))
  return inProject.find((folder) => existsSync(path.join(folder, 'package.json'))) ?? cwd
}
