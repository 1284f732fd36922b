// Slots whose trials take turns with the run's global set-up.
import { setUpAddresses } from '../disk/set-up-watch.ts'
import { takeTurns } from '../disk/set-up-turns.ts'
import type { GlobalSetUp } from '../stock/types.ts'
import type { TestFile } from '../trial/adapter.ts'
import type { Disk, Slot } from '../trial/slot.ts'
import { createDisks } from './disks.ts'
import type { RunOptions } from './options.ts'

const never = new Promise<never>(() => {})

export function shareSetUp(setUp: GlobalSetUp, slots: Slot[], options: RunOptions) {
  const stock = { ...options.stock, optionsFor: () => options.stock.optionsFor(true) }
  const openDisk = createDisks({ ...options, stock }, () => false)
  const turns = takeTurns(setUp, () => slots.forEach((slot) => slot.retire()))
  const firstEnv = { ...process.env }
  /** Made after the teardown, so it holds nothing that the run's own set-up wrote. */
  let ownDisk: Promise<Disk> | undefined
  let wasStopped = false
  let isClosed = false

  /** The slots' own copies have the files and variables of the first set-up, so they are of no use after it. */
  function onDisk<Value>(slot: Slot, rerunsSetUp: boolean, use: (disk: Disk) => Promise<Value>) {
    if (isClosed) return never
    wasStopped ||= rerunsSetUp
    if (!wasStopped) return turns.shared(() => slot.onDisk(use))
    return turns.alone(async () => {
      const value = isClosed ? never : await use(await (ownDisk ??= openDisk()))
      return isClosed ? never : value
    })
  }

  /** A set-up that ran again may have chosen another port, and says so in a variable. */
  const withNewVariables = (testFile: TestFile): TestFile => ({
    ...testFile,
    command(...args) {
      const command = testFile.command(...args)
      const names = Object.keys({ ...firstEnv, ...process.env })
      const changed = names.filter(
        (name) => process.env[name] !== firstEnv[name] && command.env[name] === firstEnv[name],
      )
      return {
        ...command,
        env: { ...command.env, ...Object.fromEntries(changed.map((name) => [name, process.env[name]])) },
      }
    },
  })

  const wrap = (slot: Slot): Slot => ({
    get workerKey() {
      return slot.workerKey
    },
    history: slot.history,
    retire: slot.retire,
    close() {
      if (!isClosed) ownDisk?.then(({ close }) => close()).catch(() => {})
      isClosed = true
      slot.close()
    },
    run(testFile, trial, ...rest) {
      if (isClosed) return never
      return turns.shared(() => {
        if (!wasStopped) return slot.run(testFile, trial, ...rest)
        const { allowed } = trial
        const widened = allowed && { ...allowed, addresses: [...allowed.addresses, ...setUpAddresses()] }
        return slot.run(withNewVariables(testFile), { ...trial, allowed: widened }, ...rest)
      })
    },
    onDisk: (use) =>
      use({
        run: (trial) => onDisk(slot, trial.rerunsSetUp, (disk) => disk.run(trial)),
        baseline: (testFile) => onDisk(slot, false, (disk) => disk.baseline(testFile)),
        screen: (baselines, texts, rerunsSetUp) =>
          onDisk(slot, rerunsSetUp, (disk) => disk.screen(baselines, texts, rerunsSetUp)),
        close() {},
      }),
  })

  return { slots: slots.map(wrap), wasBusyAt: turns.wasBusyAt }
}
