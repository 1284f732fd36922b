// What outlives a trial in a warm worker: the packages that Node has loaded, the environment, and the globals.
import {
  type Dependencies,
  loadedBuiltIns,
  realNow as now,
  type Snapshot,
  takeSnapshot,
  trackDependencies,
} from '@redproof/engine/worker'
import { distFile, isDependency, isInside, slashed } from '@redproof/base'
import { externalImporter, isVitestKey, sharedPackages } from '../internals.ts'
import { isVitest3, viteNodeClient } from '../vitest-3/packages.ts'

/** Packages that load in less than this are simply loaded again for every trial. */
const cheapReloadMs = 12

export interface SharedState {
  /** Whether the next trial would meet packages that an earlier one has used. */
  holdsPackages(): boolean
  /** Whether a trial has left something for good, such as a global that was emptied and not defined again. */
  holdsResidue(): boolean
  /**
   * Call it as each module of the project starts, other than a set-up file. A global that is there before the first is
   * there for all of them in every trial, so none can tell that it was never deleted.
   */
  beforeModule(): void
  /** Those packages are quick to load, or one of them is a file that this trial edits. */
  shouldReload(edited: Record<string, string>): boolean
  /** With an environment, packages are only ever forgotten together with it. */
  forgetPackages(hasEnvironment: boolean): void
  /** Call it once no package is held. What can't be undone is residue. */
  restoreBuiltIns(): void
  /** The environment is new, so the globals are to be noted again. */
  forgetGlobals(): void
  /** Notes the globals, and these objects, unless that has been done. */
  watch(targets: unknown[]): void
  watchBuiltIn(name: string): void
  loadExternal(file: string, load: (isNew: boolean) => Promise<unknown>): Promise<unknown>
  /** Returns false if a change could not be undone. */
  restore(): boolean
}

export function createSharedState(distPath: string, editedText: (file: string) => string | undefined): SharedState {
  const importer = isVitest3(distPath) ? viteNodeClient(distPath) : externalImporter(distPath)
  const loaded = new Set<string>()
  let dependencies: Dependencies | undefined
  let snapshot: Snapshot | undefined
  let holdsRequired = false
  let residue: Set<string | symbol> | undefined
  const emptied = new Set<string | symbol>()
  let holdsResidue = false
  let loadMs = 0
  /** The last packages were quick to load, so these will be forgotten too, and what they change needs no record. */
  let areFleeting = false
  const isRunners = (file: string) => sharedPackages.test(slashed(file)) || isInside(file, distFile('.'))
  const watchBuiltIn = (name: string) => snapshot?.watchBuiltIn(name)

  return {
    holdsPackages: () => loaded.size > 0 || holdsRequired,
    holdsResidue: () => holdsResidue,
    beforeModule() {
      if (residue) return
      holdsResidue ||= [...emptied].some((key) => Reflect.get(globalThis, key) === undefined)
      residue = new Set(snapshot?.undeletable())
      for (const key of residue) emptied.add(key)
    },
    // The project's own files keep state like any other, and Node would serve them unedited.
    shouldReload: (edited) =>
      areFleeting ||
      loadMs < cheapReloadMs ||
      [...loaded].some((file) => !isDependency(file)) ||
      Object.keys(edited).some(isDependency),
    forgetPackages(hasEnvironment) {
      if (!areFleeting) snapshot?.restore(true)
      areFleeting = !hasEnvironment && loadMs < cheapReloadMs && loaded.size > 0
      dependencies?.forgetAll()
      loaded.clear()
      holdsRequired = false
      loadMs = 0
    },
    restoreBuiltIns() {
      if (snapshot?.restoreBuiltIns() === false) holdsResidue = true
    },
    forgetGlobals() {
      snapshot = undefined
    },
    watch(targets) {
      dependencies ??= trackDependencies(importer, sharedPackages, editedText, watchBuiltIn)
      snapshot ??= takeSnapshot(isVitestKey)
      snapshot.watch(...targets)
    },
    watchBuiltIn,
    loadExternal(file, load) {
      if (!snapshot || loaded.has(file) || isRunners(file)) return load(false)
      // What an ES package imports can't be seen from here.
      if (loaded.size === 0) loadedBuiltIns().forEach(watchBuiltIn)
      loaded.add(file)
      const loading = (startedAt = now()) => load(true).finally(() => (loadMs += now() - startedAt))
      return areFleeting ? loading() : snapshot.whileLoadingDependency(loading)
    },
    restore() {
      holdsRequired = dependencies?.forgetProjectFiles() ?? false
      if (holdsRequired && loaded.size === 0) loadMs = Infinity
      const isClean = snapshot?.restore(false, residue) ?? true
      residue = undefined
      return isClean
    },
  }
}
