import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { RedproofError } from './errors.ts'

const oldest = { vitest: '4.1', jest: '29', node: '20.19' }

export type RunnerName = 'vitest' | 'jest'

export function refuseIfTooOld(name: keyof typeof oldest, version: string): void {
  if (version.localeCompare(oldest[name], 'en', { numeric: true }) < 0) {
    throw new RedproofError(
      'old-runner',
      `Redproof needs ${name} ${oldest[name]} or later, and this is ${name} ${version}.`,
    )
  }
}

/** The runner that the project in `folder` has installed. */
export function findRunner(name: RunnerName, folder: string): { bin: string; version: string } {
  refuseIfTooOld('node', process.versions.node)
  let manifestFile: string
  try {
    manifestFile = createRequire(path.join(folder, 'package.json')).resolve(`${name}/package.json`)
  } catch (cause) {
    throw new RedproofError('no-runner', `${name} is not installed in ${folder}. Add it as a dev dependency.`, {
      cause,
    })
  }
  const { bin, version } = JSON.parse(readFileSync(manifestFile, 'utf8')) as {
    bin: string | Record<string, string>
    version: string
  }
  refuseIfTooOld(name, version)
  return { bin: path.resolve(path.dirname(manifestFile), typeof bin === 'string' ? bin : bin[name]!), version }
}
