import { isDeepStrictEqual } from 'node:util'
import type { AssertionSettings } from '@redproof/base'
import type { TestFile, WorkerCommand } from './adapter.ts'
import type { Observation, Trial, WorkerOptions } from './protocol.ts'
import { type Budget, type Ending, startWorker, type WorkerProcess } from './worker-process.ts'

const mebibyte = 2 ** 20
/** A worker is replaced once it has grown by this much since its first trial. */
const allowedGrowth = 500 * mebibyte
/** A new or renewed worker first loads the runner or the environment. */
const startUpMs = 5000
export const never = new Promise<never>(() => {})

export interface SlotOptions {
  /** In a worker that has run nothing yet. */
  fresh?: boolean
  /** For a fresh worker: the most memory that its heap may take. */
  heapLimitMb?: number
}

export interface DiskOptions {
  /** Only the catchers run, and not the whole file. */
  alone?: boolean
  /** The copy runs a global set-up of its own. Otherwise its tests use the one of this run. */
  rerunsSetUp: boolean
}

/** "Write these texts into a copy of the project, and have the stock runner run this file in a new process." */
export interface DiskTrial extends DiskOptions {
  testFile: TestFile
  baseline: Observation
  texts: Record<string, string>
  catchers: number[]
}

/** A slot's own copy of the project. */
export interface Disk {
  run(trial: DiskTrial): Promise<Ending>
  /** For a file that no worker can run. */
  baseline(testFile: TestFile): Promise<Observation>
  /** Runs many files at once, and gives those that stayed green. Any other needs a trial of its own. */
  screen(baselines: Map<TestFile, Observation>, texts: DiskTrial['texts'], rerunsSetUp: boolean): Promise<Set<string>>
  close(): void
}

/** One of the places in which trials run, one after another. It keeps its worker for as long as that is sound. */
export interface Slot {
  /** The key of the worker that it holds. */
  readonly workerKey: string | undefined
  run(
    testFile: TestFile,
    trial: Trial,
    budget: Budget,
    options: SlotOptions & { baseline?: Observation },
  ): Promise<Ending & { wasFresh: boolean }>
  onDisk<Value>(use: (disk: Disk) => Promise<Value>): Promise<Value>
  /** The baselines of the files that its worker has run, and what those have left in it. */
  history(): { baselines: Observation[]; usedBuiltIns: string[] }
  /** Ends its worker. The next trial gets a new one. */
  retire(): void
  /** Ends its worker for good. A trial that is running, or asked for later, never ends. */
  close(): void
}

interface HeldWorker {
  worker: WorkerProcess
  key: string
  command: WorkerCommand
  baselines: Set<Observation>
  usedBuiltIns?: string[]
  hasResidue?: boolean
  firstMemory?: number
}

/** The workers that one run has left for the next, by their ids. */
export type IdleWorkers = Map<number, HeldWorker>

/** With `idle`, it takes its first worker from there, and leaves its last one there. */
export function createSlot(
  workerId: number,
  options: WorkerOptions,
  assertionSettings: AssertionSettings,
  openDisk: () => Promise<Disk>,
  idle?: IdleWorkers,
): Slot {
  let disk: Promise<Disk> | undefined
  let held = idle?.get(workerId)
  idle?.delete(workerId)
  let isInherited = held !== undefined
  let isBusy = false
  let isClosed = false

  function retire() {
    held?.worker.kill()
    held = undefined
    isInherited = false
  }

  return {
    get workerKey() {
      return held?.key
    },
    history: () => ({
      baselines: [...(held?.baselines ?? [])],
      usedBuiltIns: held?.usedBuiltIns ?? [],
    }),
    retire,
    close() {
      isClosed = true
      if (idle && held && !isBusy) idle.set(workerId, held)
      else retire()
      held = undefined
      disk?.then(({ close }) => close()).catch(() => {})
    },
    async onDisk(use) {
      const value = isClosed ? never : await use(await (disk ??= openDisk()))
      return isClosed ? never : value
    },
    async run(testFile, trial, budget, { fresh, heapLimitMb, baseline }) {
      if (isClosed) return never
      if (fresh || testFile.needsFreshWorker || held?.key !== testFile.workerKey) retire()
      if (held?.hasResidue && (trial.renew || isInherited)) retire()
      const command = held && !isInherited ? held.command : testFile.command(workerId, assertionSettings)
      // A global set-up that runs again may give the workers other variables.
      if (isInherited && !isDeepStrictEqual(held!.command, command)) retire()
      const wasFresh = !held
      if (isInherited) trial = { ...trial, isNewRun: true, renew: true }
      isInherited = false
      const mine = (held ??= {
        worker: startWorker(command, options, heapLimitMb),
        key: testFile.workerKey,
        command,
        baselines: new Set<Observation>(),
      })
      const limits = wasFresh || trial.renew ? { ...budget, setUpMs: budget.setUpMs + startUpMs } : budget
      isBusy = true
      const ending = await mine.worker.run(trial, limits, (question) => testFile.answer(question, trial))
      isBusy = false
      if (isClosed) return never
      if (ending.type === 'observed') {
        mine.firstMemory ??= ending.observation.memoryBytes
        mine.usedBuiltIns = ending.observation.usedBuiltIns
        mine.hasResidue = ending.observation.leftResidue
        mine.baselines.add(baseline ?? ending.observation)
      }
      const isSound =
        ending.type === 'observed' &&
        !ending.observation.mustRetire &&
        ending.observation.memoryBytes < mine.firstMemory! + allowedGrowth
      if (!isSound) retire()
      return { ...ending, wasFresh }
    },
  }
}
