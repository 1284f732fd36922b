// What one run leaves for the next, and whether that is still sound.
import { readFileSync, rmSync } from 'node:fs'
import path from 'node:path'
import { isDependency } from '@redproof/base'
import { isCode } from '@redproof/syntax'
import { setUpInputs } from '../disk/set-up-watch.ts'
import type { Run } from '../run/context.ts'
import type { IdleWorkers } from '../trial/slot.ts'
import type { Change, ChangeTracker } from './changes.ts'

/** A runner was not made to run for days. Its process is replaced once it has grown by this much. */
const allowedGrowth = 400 * 2 ** 20

export type Warmth = ReturnType<typeof createWarmth>

export function createWarmth(tracker: ChangeTracker, temporary: string) {
  const workers: IdleWorkers = new Map()
  const cacheFolder = path.join(temporary, 'verdicts')
  /** The files that tests import, and those of them that Node itself has loaded, for good. */
  const [imported, native] = [new Set<string>(), new Set<string>()]
  /** Tells whether a config or a global set-up may have seen a file. One for each of them. */
  const setUps = new Map<string, (file: string) => boolean>()
  let hasTypeChecker = false
  let firstMemory: number | undefined

  /** Only an edit of a module that each trial evaluates afresh. Of any other change, we can't tell who has seen it. */
  function isForgettable({ file, isEdit }: Change): boolean {
    if (!isEdit || !isCode(file) || isDependency(file) || !imported.has(file) || native.has(file)) return false
    // That would make it a test file, and those are listed once.
    if (readFileSync(file, 'utf8').includes('import.meta.vitest')) return false
    return ![...setUps.values()].some((sees) => sees(file))
  }

  function endWorkers() {
    for (const { worker } of workers.values()) worker.kill()
    workers.clear()
  }

  const forgetVerdicts = () => rmSync(cacheFolder, { recursive: true, force: true })

  return {
    lent: { workers, cacheFolder },
    forgetVerdicts,
    close() {
      endWorkers()
      forgetVerdicts()
    },
    /** False if only a new start is sure to be right after these changes. */
    forget(changes: Change[]): boolean {
      if (process.memoryUsage.rss() > (firstMemory ?? Infinity) + allowedGrowth) return false
      if (!changes.every(isForgettable)) return false
      if (hasTypeChecker && changes.length > 0) endWorkers()
      return true
    },
    /** Notes what a run that began at `since` has loaded. */
    learn({ options, imports, judgedFiles, seenBySetUp, loaded }: Run, since: number): void {
      firstMemory ??= process.memoryUsage.rss()
      const inputs = new Set([...(setUpInputs()?.files ?? []), ...(loaded.file ? [loaded.file] : [])])
      for (const [testFile, { files, packages }] of imports) {
        for (const file of files.keys()) imported.add(file)
        for (const file of [...files.keys(), ...packages, ...testFile.configuration.files]) inputs.add(file)
        // Jest compiles in its workers, where ts-jest keeps a view of every file.
        hasTypeChecker ||= options.stock.name === 'jest' && testFile.hasOwnCompiler
        setUps.set(testFile.configuration.files.join(), (file) => {
          const changes = [{ file, original: '', splices: [] }]
          return seenBySetUp(testFile, { id: '', name: '', mode: 'automatic', changes }) !== undefined
        })
      }
      for (const judged of judgedFiles.values()) {
        const { external = [], written = [] } = judged.baseline ?? {}
        for (const file of external) native.add(file)
        for (const input of judged.inputs) if (path.isAbsolute(input) && !written.includes(input)) inputs.add(input)
      }
      tracker.add(inputs, since)
    },
  }
}
