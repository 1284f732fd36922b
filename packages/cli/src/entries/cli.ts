#!/usr/bin/env node
import { isRedproofError, RedproofError } from '@redproof/sdk/errors.ts'

/** Each file in `commands/` is one. It resolves to the exit code: 0, 1 for findings, 2 for "could not judge". */
interface Command {
  run(args: string[]): Promise<number>
}

const commands: Record<string, string> = {
  init: 'set up a project or workspace',
  vitest: 'run Vitest, with the --mutate flags',
  jest: 'run Jest, with the --mutate flags',
  check: 'find guards that nothing runs or proves, without running a test',
  run: 'prove script guards with the mutations of their job files',
  gate: 'find rules that nothing tests',
  patch: "check that a patch's tests notice its fix",
  merge: 'join the JSON reports of several shards',
}

const usage = [
  'Usage: redproof <command> [options]\n',
  ...Object.entries(commands).map(([name, job]) => `  ${name.padEnd(8)}${job}`),
  '\nRun `redproof <command> --help` for its options.',
].join('\n')

async function main([name, ...args]: string[]): Promise<number> {
  if (name === '--help' || name === '-h' || name === 'help') {
    console.log(usage)
    return 0
  }
  if (name === '--version' || name === '-v') {
    console.log((await import('@redproof/engine/version.ts')).version())
    return 0
  }
  if (name === undefined) throw new RedproofError(usage)
  if (!Object.hasOwn(commands, name)) throw new RedproofError(`There is no command "${name}".\n\n${usage}`)
  const command: Command = await import(`../commands/${name}.ts`)
  return command.run(args)
}

try {
  process.exitCode = await main(process.argv.slice(2))
} catch (error) {
  const isUsage = (error as NodeJS.ErrnoException).code?.startsWith?.('ERR_PARSE_ARGS')
  console.error(isRedproofError(error) || isUsage ? (error as Error).message : error)
  process.exitCode = 2
}
