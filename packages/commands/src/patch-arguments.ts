// What `redproof patch` and `redproof guard` read alike from the command line.
import { existsSync } from 'node:fs'
import path from 'node:path'
import { foldersUpFrom, isInside, RedproofError, runnerNames } from '@redproof/base'
import { projectTop } from '@redproof/engine/command'

export function oneOf<Name extends string>(option: string, value: string, names: Name[]): Name {
  const name = names.find((each) => each === value.toLowerCase())
  if (!name) throw new RedproofError('usage', `${option} is one of ${names.join(', ')}, not "${value}".`)
  return name
}

export const runnerNamed = (value: string | undefined) =>
  value === undefined ? undefined : oneOf('--runner', value, runnerNames)

/** What follows `--` is the runner's. */
export function splitArguments(args: string[]): { own: string[]; runnerArgs: string[] } {
  const at = args.includes('--') ? args.indexOf('--') : args.length
  return { own: args.slice(0, at), runnerArgs: args.slice(at + 1) }
}

/** `<base> [head]`, or `<base>..[head]`. */
export function readRange(positionals: string[], usage: string): { base: string; head: string | undefined } {
  const [base, head] = positionals.length === 1 ? positionals[0]!.split(/\.{2,3}/) : positionals
  if (!base || positionals.length > 2) throw new RedproofError('usage', usage)
  return { base, head: head === '' ? 'HEAD' : head }
}

export function packageAround(cwd: string): string {
  const inProject = foldersUpFrom(cwd).filter((folder) => isInside(folder, projectTop(cwd)))
  return inProject.find((folder) => existsSync(path.join(folder, 'package.json'))) ?? cwd
}
