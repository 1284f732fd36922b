import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { RedproofError } from './errors.ts'

const oldest = { vitest: '3.2', jest: '29', node: '20.19' }

export type RunnerName = 'vitest' | 'jest'

/** The versions whose internals our workers know: from the first, and below the second. */
const warm = { vitest: ['3.2', '6'], jest: ['29', '31'] } as const

const isBelow = (version: string, limit: string) => version.localeCompare(limit, 'en', { numeric: true }) < 0

/** Why this version's trials must be on disk, if so. */
export function whyNotWarm(name: RunnerName, version: string): string | undefined {
  const [first, next] = warm[name]
  if (isBelow(version, first)) return `Redproof's workers need ${name} ${first} or later, and this is ${version}`
  return isBelow(version, next)
    ? undefined
    : `${name} ${version} is newer than any that Redproof's workers were tested with`
}

export function refuseIfTooOld(name: keyof typeof oldest, version: string): void {
  if (isBelow(version, oldest[name])) {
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
