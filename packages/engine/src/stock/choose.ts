import path from 'node:path'
import { findRunner, readManifest, RedproofError, type RunnerName, runnerNames, signsOfRunner } from '@redproof/base'
import { simpleCommands } from '@redproof/base/process'

export interface RunnerChoice {
  name: RunnerName
  args: string[]
  env: Record<string, string>
}

const configOption = /^(-c|--config|--root|--dir|--rootDir|--env|--environment|--globals|--dom)(=|$)/

/** The runner of the project in `folder`, started with the config and the variables of its `test` script. */
export function chooseRunner(folder: string, wanted: RunnerName | undefined, args: string[]): RunnerChoice {
  const manifest = readManifest(folder)
  const signs = runnerNames.map((runner) => Object.values(signsOfRunner(runner, folder, manifest)))
  const bySign = signs[0]!.map((_, sign) => runnerNames.filter((_runner, at) => signs[at]![sign]))
  const name = wanted ?? bySign.find((found) => found.length === 1)?.[0]
  if (!name) {
    throw new RedproofError(
      'no-runner',
      `Can't tell whether ${folder} uses Vitest or Jest. Pass --runner vitest or --runner jest, ` +
        'or for any other runner --command "<command that writes JUnit XML to {junit}>".',
    )
  }
  findRunner(name, folder)
  const commands = simpleCommands(manifest?.scripts?.test ?? '')
  const words = commands.find((all) => all.some((word) => path.parse(word).name === name)) ?? []
  return { name, args: args.length > 0 ? args : configArguments(words), env: variablesOf(words) }
}

function configArguments(words: string[]): string[] {
  const takesValue = (word = '') => configOption.test(word) && !/=|^--(globals|dom)$/.test(word)
  return words.filter((word, at) => configOption.test(word) || takesValue(words[at - 1]))
}

function variablesOf(words: string[]): Record<string, string> {
  const pairs = words.map((word) => /^([A-Z_][A-Z\d_]*)=([^$`]*)$/.exec(word)).filter((match) => match !== null)
  const env: Record<string, string> = Object.fromEntries(pairs.map(([, name, value]) => [name, value]))
  if (words.some((word) => word.includes('--experimental-vm-modules'))) {
    env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? process.env.NODE_OPTIONS ?? ''} --experimental-vm-modules`
  }
  return env
}
