import { readdirSync, readlinkSync } from 'node:fs'

/** The ids of the processes that work in this folder. Empty where there is no /proc. */
export function processesIn(folder: string): string[] {
  return (process.platform === 'linux' ? readdirSync('/proc') : []).filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readlinkSync(`/proc/${pid}/cwd`).startsWith(folder)
    } catch {
      return false
    }
  })
}
