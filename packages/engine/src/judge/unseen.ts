// Says what a test used in place of the file that it never loaded.
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { isInside, relativePath } from '@redproof/base'
import type { FileChange } from '../mutation.ts'
import type { Observation } from '../trial/protocol.ts'
import type { JudgedFile } from './judged-file.ts'

const builtFolder = /(^|\/)(dist|build|lib|out|esm|cjs|\.next|\.output)\//
const shortestCopy = 8

/** Whether it ran code that reads files past us: an addon, or one of Node's own loaders. */
export function hasUnseenReader({ baseline, testFile }: JudgedFile): boolean {
  const { usesAddon, external, imported, read } = baseline!
  const isAccountedFor = (file: string) =>
    [imported, read, testFile.configuration.files].some((files) => files.includes(file))
  return usesAddon === true || !external.every(isAccountedFor)
}

export function wasSeen({ file }: FileChange, { imported, read }: Observation): boolean {
  return imported.includes(file) || read.includes(file)
}

/** A mock may be why edited code that was loaded did not run. */
export function whatStoodIn({ file }: FileChange, { mocked }: Observation, root: string): string | undefined {
  return mocked.includes(file) ? `The test replaces ${relativePath(file, root)} with a mock.` : undefined
}

export function whyNotLoaded(change: FileChange, observation: Observation, root: string): string {
  const show = (file: string) => relativePath(file, root)
  const never = `The test never imported or read ${show(change.file)}.`
  const loaded = [...observation.imported, ...observation.read, ...observation.external]
  const built = builtOutput(change.file, loaded)
  if (built && !observation.mocked.includes(change.file))
    return `${never} It loaded built output instead: ${show(built)}.`
  const standIn = whatStoodIn(change, observation, root)
  if (standIn) return `${never} ${standIn}`
  const copy = loaded.find((file) => holdsCopy(file, change))
  return copy ? `${never} ${show(copy)} has a copy of the edited text.` : never
}

function builtOutput(source: string, loaded: string[]): string | undefined {
  let home = path.dirname(source)
  while (!existsSync(path.join(home, 'package.json')) && path.dirname(home) !== home) home = path.dirname(home)
  const stem = (file: string) => path.basename(file).replace(/\.[^.]*$/, '')
  const scripts = loaded.filter((file) => /\.[cm]?js$/.test(file) && isInside(file, home))
  const built = builtFolder.test(relativePath(source, home))
    ? []
    : scripts.filter((file) => builtFolder.test(relativePath(file, home)))
  const beside = scripts.filter((file) => path.dirname(file) === path.dirname(source))
  return [...beside, ...built].find((file) => stem(file) === stem(source)) ?? built[0]
}

/** The `mustCatch` itself holds the text once, so in its own file a copy is a second occurrence. */
function holdsCopy(file: string, { original, splices }: FileChange): boolean {
  const squeeze = (text: string) => text.replace(/\s+/g, '')
  try {
    const text = squeeze(readFileSync(file, 'utf8'))
    return splices.some(({ start, end }) => {
      const edited = squeeze(original.slice(start, end))
      return edited.length >= shortestCopy && text.split(edited).length > (text.includes('mustCatch') ? 2 : 1)
    })
  } catch {
    return false
  }
}
