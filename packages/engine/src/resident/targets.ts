// From the files, folders and ranges that a client names to their automatic mutants.
import { existsSync, realpathSync, statSync } from 'node:fs'
import {
  isFile,
  isInside,
  isRedproofError,
  messageOf,
  type Position,
  RedproofError,
  relativePath,
} from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'
import { isCode } from '@redproof/syntax'
import { resolveAutoTargets } from '../auto/targets.ts'
import type { Mutation } from '../mutation.ts'
import { isSupportLike } from '../patch/file-names.ts'
import { createPlacer } from '../place.ts'
import { mutantsOfSource, targetsOfGlobs } from '../run/mutants.ts'
import type { DriverMethods } from '../stock/types.ts'
import type { RunRecord } from '../verdict.ts'
import type { Target } from './protocol.ts'

export interface Project {
  folder: string
  driver: DriverMethods
  files: string[]
  tests: Set<string>
}

export interface Selected {
  mutations: Mutation[]
  ignored: RunRecord['ignored']
  /** Why some of the files can't be mutated. */
  refusals: RedproofError[]
}

const isFolder = (file: string) => existsSync(file) && statSync(file).isDirectory()
const isNoLater = (a: Position, b: Position) => (a.line - b.line || a.column - b.column) <= 0

/** The files that the `auto` setting names. Without one, those that a test imports, but for its helpers. */
async function sourcesAmong(files: string[], { folder, driver }: Project): Promise<string[]> {
  const loaded = loadSettings(folder)
  const { auto } = loaded.settings
  if (Array.isArray(auto)) {
    const named = new Set(resolveAutoTargets(auto, loaded.folder).map(({ file }) => file))
    return files.filter((file) => named.has(file))
  }
  const { loadedBy, setup } = await driver.survey(files)
  return files.filter(
    (file) => loadedBy[file]?.length && !setup.includes(file) && !isSupportLike(relativePath(file, folder)),
  )
}

/** A folder stands for the sources in it. `onlySources`: a file that is named must be one too. */
export async function selectMutants(targets: Target[], project: Project, onlySources: boolean): Promise<Selected> {
  const { folder, files, tests } = project
  const byFile = new Map<string, Target[]>()
  const add = (file: string, target: Target) => byFile.get(file)?.push(target) ?? byFile.set(file, [target])
  const searched = targets.filter((target) => onlySources || isFolder(target.path))
  const within = ({ path }: Target, all: string[]) => all.filter((file) => isInside(file, path))
  // A link may lead out of the project, and what one inside it leads to is listed anyway.
  const candidates = [...new Set(searched.flatMap((target) => within(target, files)))].filter(
    (file) => isCode(file) && isFile(file) && realpathSync.native(file) === file,
  )
  const sources = candidates.length > 0 ? await sourcesAmong(candidates, project) : []
  for (const target of targets)
    for (const file of searched.includes(target) ? within(target, sources) : [target.path]) add(file, target)

  const { operators } = loadSettings(folder).settings
  const placeOf = createPlacer()
  const selected: Selected = { mutations: [], ignored: [], refusals: [] }
  for (const [file, wanted] of byFile) {
    function isWanted(mutation: Mutation) {
      const { start, end } = placeOf(mutation)!
      return wanted.some(
        ({ range, ids }) =>
          (ids?.includes(mutation.id) ?? true) &&
          (!range || (isNoLater(range.start, start) && isNoLater(end, range.end))),
      )
    }
    try {
      const [target] = targetsOfGlobs([relativePath(file, folder)], folder, (each) => tests.has(each))
      if (!target && !sources.includes(file))
        throw new RedproofError('usage', `${relativePath(file, folder)} is a test. Name the code that it tests.`)
      if (!target) continue
      const { mutations, ignored } = mutantsOfSource({ ...target, root: folder, operators })
      for (const mutation of mutations.filter(isWanted)) selected.mutations.push(mutation)
      selected.ignored.push(...ignored.filter(({ mutation }) => isWanted(mutation)))
    } catch (error) {
      if (!isRedproofError(error)) throw error
      // Without the advice on flags, which a client can't pass.
      const unparsed = `${relativePath(file, folder)} does not parse: ${messageOf(error.cause)}`
      selected.refusals.push(error.code === 'syntax-error' ? new RedproofError(error.code, unparsed) : error)
    }
  }
  return selected
}
