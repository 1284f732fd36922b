import { execFile } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { promisify, stripVTControlCharacters } from 'node:util'
import { findRunner, type Invocation, isInside, messageOf, mutateVariable, RedproofError } from '@redproof/base'
import { createHome } from '@redproof/engine/command'
import { type Listing, startDriverProcess } from '@redproof/engine/stock'

const timeout = 120_000
const tooSlow = `It gave no answer in ${timeout / 1000} s.`

/** The files that the project's own runner would run. It loads the configs, and no test. */
export async function askRunner(invocation: Invocation): Promise<Listing> {
  if (invocation.runner === 'vitest') return askVitest(invocation)
  const { bin } = findRunner(invocation.runner, invocation.folder)
  const [files, { configs }] = await Promise.all([
    readOutput<string[]>(invocation, [bin, '--listTests', '--json', '--no-watchman'], /^\[(".*")?\]$/m),
    readOutput<{ configs: { rootDir: string }[] }>(invocation, [bin, '--showConfig'], /^\{\n {2}"configs"[^]*^\}$/m),
  ])
  const roots = configs.map(({ rootDir }) => rootDir).sort((a, b) => b.length - a.length)
  return files.map((file) => [realpathSync(file), roots.find((root) => isInside(file, root)) ?? roots.at(-1)!])
}

const argumentsOf = ({ options }: Invocation) => options.map(([name, value]) => `--${name}=${value}`)

function failure({ runner, folder }: Invocation, reason: string, cause?: unknown) {
  const message = `${runner} could not list its test files in ${folder}:\n${stripVTControlCharacters(reason)}`
  return new RedproofError('runner-failed', message, { cause })
}

/** `vitest list` would do, but it doesn't tell the projects' roots. */
async function askVitest(invocation: Invocation): Promise<Listing> {
  const home = createHome()
  const launch = { name: invocation.runner, args: argumentsOf(invocation), env: { ...process.env, ...invocation.env } }
  const driver = startDriverProcess(launch, invocation.folder, home.folder)
  const { value, unfinished, log } = await driver.call('list', undefined, timeout)
  await driver.kill()
  home.dispose()
  if (!value) throw failure(invocation, unfinished === 'timed out' ? tooSlow : log.trim())
  return value
}

/** `json` finds the answer among whatever the configs print. */
async function readOutput<Value>(invocation: Invocation, command: string[], json: RegExp): Promise<Value> {
  const { folder: cwd } = invocation
  const args = [...command, ...argumentsOf(invocation)]
  const env = { ...process.env, ...invocation.env, [mutateVariable]: '' }
  try {
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, env, timeout, maxBuffer: Infinity })
    return JSON.parse(stdout.match(new RegExp(json, 'gm'))?.at(-1) ?? '') as Value
  } catch (cause) {
    const { stderr, killed } = cause as { stderr?: string; killed?: boolean }
    throw failure(invocation, killed ? tooSlow : stderr?.trim() || messageOf(cause), cause)
  }
}
