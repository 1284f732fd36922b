import { killGroup, killTree } from './kill.ts'

/** Ends a worker and whatever its tests started. Windows has no process groups. */
export function killProcessGroup(pid: number): void {
  if (process.platform === 'win32') killTree(pid, '', true)
  else killGroup(pid)
}
