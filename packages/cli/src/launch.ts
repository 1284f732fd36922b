import Module from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { flagsHelp, parseMutateFlags, splitMutateFlags } from '@redproof/engine'
import { findRunner, mutateVariable, type RunnerName } from '@redproof/base'

/** Runs the project's own runner in this process: no start-up is paid twice, and signals reach it directly. */
export async function launch(name: RunnerName, args: string[]): Promise<number> {
  const { flags, rest } = splitMutateFlags(args)
  if (rest.includes('--help') || rest.includes('-h')) console.log(`${flagsHelp}\n\nAll other options go to ${name}.\n`)
  if (flags.length > 0) {
    parseMutateFlags(flags)
    process.env[mutateVariable] = JSON.stringify(flags)
  }
  const { bin } = findRunner(name, path.resolve())
  ;(Module as { enableCompileCache?(): void }).enableCompileCache?.()
  process.argv = [process.execPath, bin, ...rest]
  await import(pathToFileURL(bin).href)
  // The runner is still at work, and sets the exit code when it ends.
  return Number(process.exitCode ?? 0)
}
