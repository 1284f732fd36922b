import { execFile } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { promisify, stripVTControlCharacters } from 'node:util'
import {
  distFile,
  findRunner,
  type Invocation,
  isInside,
  messageOf,
  mutateVariable,
  RedproofError,
} from '@redproof/base'
import type { Listing } from './list-vitest.ts'

const timeout = 120_000

/** The files that the project's own runner would run. It loads the configs, and no test. */
export async function askRunner(invocation: Invocation): Promise<Listing> {
  const { bin } = findRunner(invocation.runner, invocation.folder)
  if (invocation.runner === 'vitest') return readOutput(invocation, [distFile('list-vitest.js')], /^\[.*\]$/m)
  const [files, { configs }] = await Promise.all([
    readOutput<string[]>(invocation, [bin, '--listTests', '--json', '--no-watchman'], /^\[(".*")?\]$/m),
    readOutput<{ configs: { rootDir: string }[] }>(invocation, [bin, '--showConfig'], /^\{\n {2}"configs"[^]*^\}$/m),
  ])
  const roots = configs.map(({ rootDir }) => rootDir).sort((a, b) => b.length - a.length)
  return files.map((file) => [realpathSync(file), roots.find((root) => isInside(file, root)) ?? roots.at(-1)!])
}

/** `json` finds the answer among whatever the configs print. */
async function readOutput<Value>(invocation: Invocation, command: string[], json: RegExp): Promise<Value> {
  const { runner, folder: cwd, options } = invocation
  const args = [...command, ...options.map(([name, value]) => `--${name}=${value}`)]
  const env = { ...process.env, ...invocation.env, [mutateVariable]: '' }
  try {
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, env, timeout, maxBuffer: Infinity })
    return JSON.parse(stdout.match(new RegExp(json, 'gm'))?.at(-1) ?? '') as Value
  } catch (cause) {
    const { stderr, killed } = cause as { stderr?: string; killed?: boolean }
    const reason = killed ? `It gave no answer in ${timeout / 1000} s.` : stderr?.trim() || messageOf(cause)
    const message = `${runner} could not list its test files in ${cwd}:\n${stripVTControlCharacters(reason)}`
    throw new RedproofError('runner-failed', message, { cause })
  }
}
