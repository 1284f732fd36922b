import { realpathSync } from 'node:fs'
import { type Invocation, RedproofError } from '@redproof/base'
import { createHome } from '@redproof/engine/command'
import { type Listing, startDriverProcess } from '@redproof/engine/stock'

const timeout = 120_000

/** The files that the project's own runner would run, each with its project's root. It loads the configs, and no test. */
export async function askRunner({ runner, folder, options, env }: Invocation): Promise<Listing> {
  const home = createHome()
  const args = options.map(([name, value]) => `--${name}=${value}`)
  const driver = startDriverProcess({ name: runner, args, env: { ...process.env, ...env } }, folder, home.folder)
  const { value, unfinished, log } = await driver.call('list', undefined, timeout)
  await driver.kill()
  home.dispose()
  if (value) return value.map(([file, root]) => [realpathSync.native(file), root])
  const reason = unfinished === 'timed out' ? `It gave no answer in ${timeout / 1000} s.` : log.trim()
  throw new RedproofError('runner-failed', `${runner} could not list its test files in ${folder}:\n${reason}`)
}
