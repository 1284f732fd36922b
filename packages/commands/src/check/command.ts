import { parseArgs } from 'node:util'
import { distFile, RedproofError, requireLazily } from '@redproof/base'
import { printReport } from './print.ts'

const help = `Usage: redproof check [options] [--list <file>...]

Finds guards that nothing runs, that git doesn't track or that have no mutation, and edits that no longer match.
It runs no test. It exits with 0 for no findings, 1 for findings and 2 if it could not judge.

  --list        also print every guard, with the names of its mutations; given files, only their guards
  --json        print the guards and the findings as JSON
  --record      record today's unproven guards in redproof.unproven.json; later, only take out the proven ones
  --base <ref>  the record may not have grown since this git ref (default: HEAD)`

export async function run(args: string[]): Promise<number> {
  const flag = { type: 'boolean' } as const
  const options = {
    list: flag,
    json: flag,
    record: flag,
    base: { type: 'string' },
    help: { ...flag, short: 'h' },
  } as const
  const { values, positionals: files } = parseArgs({ args, options, allowPositionals: true })
  if (values.help) {
    console.log(help)
    return 0
  }
  if (files[0] && !values.list) throw new RedproofError('usage', `For the guards of a file, write --list ${files[0]}.`)
  // One CommonJS file: Node takes longer to import the same code as thirty ES modules than the check itself takes.
  const { check } = requireLazily<typeof import('./check.ts')>(distFile('check.cjs'))
  const report = await check(process.cwd(), { ...values, files })
  console.log(values.json ? JSON.stringify(report, null, 2) : printReport(report, values.list ?? false))
  return report.findings.length > 0 ? 1 : 0
}
