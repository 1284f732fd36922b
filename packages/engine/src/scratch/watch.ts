import { type FSWatcher, mkdirSync, watch, writeFileSync } from 'node:fs'
import path from 'node:path'

// The kernel drops events without a word when its queue, of 16,384 by default, is full. All watchers share it.
const mostTrustedEvents = 4096
const longestWaitMs = 1000
let allEvents = 0

export interface WriteLog {
  /** The folders that it covers, if not the whole copy. */
  only?: string[]
  watch(folder: string): void
  /** The paths touched since the last call, or undefined if that can't be known. */
  take(): Promise<Set<string> | undefined>
  close(): void
}

/**
 * Learns from inotify what a command wrote, so that a large copy need not be searched after each trial.
 * Events come in order: once the event of our own marker file is here, so are all earlier ones.
 */
export function logWrites(markerFolder: string): WriteLog {
  const watchers = new Map<string, FSWatcher>()
  let touched = new Set<string>()
  let eventsAtLastTake = allEvents
  let isOpen = true
  let markers = 0
  let arrived: (() => void) | undefined

  function close() {
    isOpen = false
    for (const watcher of watchers.values()) watcher.close()
    watchers.clear()
  }

  function listen(folder: string, listener: (name: string) => void) {
    if (!isOpen) return
    watchers.get(folder)?.close()
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        allEvents++
        listener(name ?? '')
      })
      watchers.set(folder, watcher.on('error', close))
    } catch {
      close() // The system has no more watches to give.
    }
  }

  // Two names take turns, so that a late event of the last marker isn't taken for this one's.
  const markerName = () => String(markers % 2)
  mkdirSync(markerFolder)
  listen(markerFolder, (name) => name === markerName() && arrived?.())

  return {
    close,
    watch: (folder) => listen(folder, (name) => touched.add(folder + path.sep + name)),
    async take() {
      if (!isOpen) return undefined
      markers++
      const isComplete = await new Promise<boolean>((resolve) => {
        const timer = setTimeout(resolve, longestWaitMs, false)
        arrived = () => {
          clearTimeout(timer)
          resolve(true)
        }
        writeFileSync(path.join(markerFolder, markerName()), '')
      })
      if (!isComplete) close()
      const taken = isOpen && allEvents - eventsAtLastTake < mostTrustedEvents ? touched : undefined
      touched = new Set()
      eventsAtLastTake = allEvents
      return taken
    },
  }
}
