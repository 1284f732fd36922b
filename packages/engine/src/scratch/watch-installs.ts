import { type FSWatcher, realpathSync, rmSync, watch, writeFileSync } from 'node:fs'
import path from 'node:path'
import { attempt, listFolder } from '@redproof/base'
import type { WriteLog } from './watch.ts'

// After a burst, macOS may drop events without a word.
const mostTrustedEvents = 1024
const longestWaitMs = 1000
const markerName = /\.redproof-marker-\d+$/
/** Windows may report a file by its short name, as in `PACKAG~1.JSO`. */
const shortName = /~\d/
/** On macOS all watchers share one stream, which has a gap each time that one is added or closed. */
let gaps = 0

/**
 * Learns from macOS or Windows what a command wrote into large `node_modules` folders, which hold most files of a copy
 * and are seldom written. These systems promise less than Linux does, so the project's own files are always searched.
 */
export function logInstallWrites(installs: string[]): WriteLog {
  let touched: Set<string> | undefined
  const watchers: FSWatcher[] = []
  let gapsAtLastTake = gaps
  let markers = 0
  const awaited = new Map<string, () => void>()

  function close() {
    if (watchers.length > 0) gaps++
    for (const watcher of watchers.splice(0)) watcher.close()
  }

  function note(install: string, name: string | null) {
    // No name means that Windows had no room for the events.
    if (!name || shortName.test(name) || touched?.size === mostTrustedEvents) touched = undefined
    else if (markerName.test(name)) awaited.get(path.join(install, name))?.()
    else touched?.add(path.join(install, name))
  }

  /** Events come in order, so those before the marker's are here. It lies in a subfolder, to show that those are heard. */
  async function catchUp(install: string): Promise<boolean> {
    const folder = path.join(install, listFolder(install).find((item) => item.isDirectory())?.name ?? '')
    // A command may have left a link on the way, and it may lead to the user's own folder.
    if (attempt(() => realpathSync.native(folder)) !== folder) return false
    const marker = path.join(folder, `.redproof-marker-${markers++}`)
    const write = () => attempt(() => writeFileSync(marker, ''))
    // A new watcher takes a moment to start.
    const again = setInterval(write, longestWaitMs / 5)
    let limit: NodeJS.Timeout | undefined
    const isHeard = await new Promise<boolean>((resolve) => {
      awaited.set(marker, () => resolve(true))
      limit = setTimeout(resolve, longestWaitMs, false)
      write()
    })
    clearInterval(again)
    clearTimeout(limit)
    awaited.delete(marker)
    attempt(() => rmSync(marker))
    return isHeard
  }

  try {
    for (const install of installs) {
      gaps++
      const watcher = watch(install, { persistent: false, recursive: true }, (_, name) => note(install, name))
      watchers.push(watcher.on('error', close))
    }
  } catch {
    close()
  }

  return {
    only: installs,
    close,
    watch() {},
    async take() {
      if (watchers.length === 0) return undefined
      if ((await Promise.all(installs.map(catchUp))).includes(false)) close()
      const taken = watchers.length > 0 && gaps === gapsAtLastTake ? touched : undefined
      touched = new Set()
      gapsAtLastTake = gaps
      return taken
    },
  }
}
