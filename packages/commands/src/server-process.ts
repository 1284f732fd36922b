// What `redproof serve` and `redproof mcp` do alike, around their protocols.
import { realpathSync } from 'node:fs'
import { constants } from 'node:os'
import { parseArgs } from 'node:util'
import { RedproofError } from '@redproof/base'
import { type Resident, startResident } from '@redproof/engine/stock'
import { runnerNamed, splitArguments } from './patch-arguments.ts'

export interface Server {
  usage: string
  /** The words that must follow the command's name. */
  words: string[]
  /** Starts to listen on stdio. `runnerOptions` are the arguments that chose the runner. */
  listen(resident: Resident, runnerOptions: string[]): Promise<void>
}

/** Serves the project in the working folder until the client goes away, and then stops all that it started. */
export async function runServer(args: string[], { usage, words, listen }: Server): Promise<number> {
  const { own, runnerArgs } = splitArguments(args)
  const options = { runner: { type: 'string' }, help: { type: 'boolean', short: 'h' } } as const
  const { values, positionals } = parseArgs({ args: own, options, allowPositionals: true })
  if (values.help) {
    console.log(usage)
    return 0
  }
  if (positionals.join(' ') !== words.join(' ')) throw new RedproofError('usage', usage)
  const runner = runnerNamed(values.runner)
  const resident = startResident(realpathSync.native('.'), runner, runnerArgs)
  const ended = new Promise<number>((resolve) => {
    process.stdin.on('end', () => resolve(0))
    for (const stream of [process.stdin, process.stdout, process.stderr]) stream.on('error', () => resolve(0))
    // Clients end a server with this. Left to the usual handler, it would skip the project's global teardown.
    process.on('SIGTERM', () => resolve(128 + constants.signals.SIGTERM))
  })
  await listen(resident, [...(runner ? ['--runner', runner] : []), '--', ...runnerArgs])
  const code = await ended
  await resident.close()
  process.stdin.destroy()
  return code
}
