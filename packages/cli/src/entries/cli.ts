#!/usr/bin/env node
import { isRedproofError, RedproofError, type RunnerName, version } from '@redproof/base'
import { type Command, commands as ownCommands } from '@redproof/commands'
import { holdExit } from '@redproof/engine'
import { printable } from '@redproof/engine/reports'

const launcher = (name: RunnerName, title: string): Command => ({
  summary: `run ${title}, with the --mutate flags`,
  load: async () => ({ run: async (args) => (await import('../launch.ts')).launch(name, args) }),
})

const commands: Record<string, Command> = {
  vitest: launcher('vitest', 'Vitest'),
  jest: launcher('jest', 'Jest'),
  ...ownCommands,
}

const usage = [
  'Usage: redproof <command> [options]\n',
  ...Object.entries(commands).map(([name, { summary }]) => `  ${name.padEnd(8)}${summary}`),
  '\nRun `redproof <command> --help` for its options.',
].join('\n')

/** What a command prints is its report, and `console` hides a failed write. A reader may close its pipe early, though. */
function failIfOutputIsLost(): void {
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code !== 'EPIPE' && code !== 'EOF') holdExit(`The output could not be written: ${message}`)
  })
}

async function main([name, ...args]: string[]): Promise<number | undefined> {
  if (name === '--help' || name === '-h' || name === 'help') {
    console.log(usage)
    return 0
  }
  if (name === '--version' || name === '-v') {
    console.log(version())
    return 0
  }
  if (name === undefined) throw new RedproofError('usage', usage)
  if (!Object.hasOwn(commands, name)) throw new RedproofError('usage', `There is no command "${name}".\n\n${usage}`)
  if (Object.hasOwn(ownCommands, name)) failIfOutputIsLost()
  return (await commands[name]!.load()).run(args)
}

try {
  const code = await main(process.argv.slice(2))
  if (code !== undefined) process.exitCode = code
} catch (error) {
  const isUsage = (error as NodeJS.ErrnoException).code?.startsWith?.('ERR_PARSE_ARGS')
  console.error(isRedproofError(error) || isUsage ? printable((error as Error).message) : error)
  process.exitCode = 2
}
