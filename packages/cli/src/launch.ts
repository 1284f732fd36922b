import Module from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { flagsHelp, holdExit, notAttached, parseMutateFlags, requestedFlags, splitMutateFlags } from '@redproof/engine'
import { findRunner, mutateVariable, type RunnerName } from '@redproof/base'

/**
 * Runs the project's own runner in this process: no start-up is paid twice, and signals reach it directly.
 * It gives no exit code. The runner is still at work, and sets its own only where there is none yet.
 */
export async function launch(name: RunnerName, args: string[]): Promise<undefined> {
  const { rest } = splitMutateFlags(args)
  const asksHelp = rest.includes('--help') || rest.includes('-h')
  if (asksHelp) console.log(`${flagsHelp}\n\nAll other options go to ${name}.\n`)
  const flags = requestedFlags()
  const { bin } = findRunner(name, path.resolve())
  if (flags.length > 0) {
    parseMutateFlags(flags)
    process.env[mutateVariable] = JSON.stringify(flags)
    if (!asksHelp && !rest.includes('--version') && !rest.includes('-v')) holdExit(notAttached)
  }
  ;(Module as { enableCompileCache?(): void }).enableCompileCache?.()
  process.argv = [process.execPath, bin, ...rest]
  await import(pathToFileURL(bin).href)
}
