import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { findRunner, isRedproofError, RedproofError, type RunnerName } from '@redproof/base'
import { parse } from 'jsonc-parser'

import { simpleCommands } from '@redproof/base/process'

export interface RunnerChoice {
  name: RunnerName
  args: string[]
  env: Record<string, string>
}

interface Manifest {
  scripts?: Record<string, string>
  dependencies?: object
  devDependencies?: object
  peerDependencies?: object
  jest?: unknown
}

const names: RunnerName[] = ['vitest', 'jest']
const configOption = /^(-c|--config|--root|--dir|--rootDir|--env|--environment|--globals|--dom)(=|$)/

export function manifestIn(folder: string): Manifest | undefined {
  const file = path.join(folder, 'package.json')
  return existsSync(file) ? parse(readFileSync(file, 'utf8')) : undefined
}

/** The runner of the project in `folder`, started with the config and the variables of its `test` script. */
export function chooseRunner(folder: string, wanted: RunnerName | undefined, args: string[]): RunnerChoice {
  const manifest = manifestIn(folder) ?? {}
  const commands = simpleCommands(manifest.scripts?.test ?? '')
  const commandOf = (name: string) => commands.find((words) => words.some((word) => path.parse(word).name === name))
  const hasConfig = (name: string) =>
    ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'].some((end) =>
      existsSync(path.join(folder, `${name}.config.${end}`)),
    )
  const signs = [
    commandOf,
    (name: RunnerName) => hasConfig(name) || name in manifest,
    (name: RunnerName) => name in { ...manifest.dependencies, ...manifest.devDependencies },
    (name: RunnerName) => isInstalled(name, folder),
  ]
  const name =
    wanted ?? signs.map((sign) => names.filter((each) => sign(each))).find((found) => found.length === 1)?.[0]
  if (!name) {
    throw new RedproofError(
      'no-runner',
      `Can't tell whether ${folder} uses Vitest or Jest. Pass --runner vitest or --runner jest, ` +
        'or for any other runner --command "<command that writes JUnit XML to {junit}>".',
    )
  }
  findRunner(name, folder)
  const words = commandOf(name) ?? []
  return { name, args: args.length > 0 ? args : configArguments(words), env: variablesOf(words) }
}

function isInstalled(name: RunnerName, folder: string): boolean {
  try {
    return Boolean(findRunner(name, folder))
  } catch (error) {
    // One that is too old is there, and is refused by name later.
    return isRedproofError(error) && error.cause === undefined
  }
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
