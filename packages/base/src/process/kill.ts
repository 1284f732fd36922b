import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'

/** Set for each command, so that a process that has left both its group and its parent can still be found. */
export const markVariable = 'REDPROOF_COMMAND'

interface Process {
  pid: number
  parent: number
  isMarked?: boolean
}

/** Cheap enough to follow every command. */
export function killGroup(pid: number): void {
  if (process.platform !== 'win32') kill(-pid)
}

/** Also ends the descendants that made a group or session of their own. */
export function killTree(pid: number, mark: string, isRunning: boolean): void {
  if (process.platform === 'win32') {
    if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
    return
  }
  const all = process.platform === 'linux' ? processesInProc(`${mark}\0`) : processesByPs()
  const doomed = new Set(all.filter(({ isMarked }) => isMarked).map((each) => each.pid))
  if (isRunning) doomed.add(pid)
  for (const parent of doomed) for (const each of all) if (each.parent === parent) doomed.add(each.pid)
  killGroup(pid)
  for (const each of doomed) kill(each)
}

/** Ends the commands that a run left behind when it was killed outright. Each mark begins with its run's id. */
export function killCommandsOf(deadPid: number): void {
  if (process.platform !== 'linux') return
  for (const { pid, isMarked } of processesInProc(`${deadPid}-`)) if (isMarked && pid !== process.pid) kill(pid)
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL')
  } catch {
    // It has ended already.
  }
}

function processesInProc(markStart: string): Process[] {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name))
  return pids.flatMap((pid) => {
    try {
      const parent = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1])
      const isMarked = readFileSync(`/proc/${pid}/environ`).includes(`${markVariable}=${markStart}`)
      return [{ pid: Number(pid), parent, isMarked }]
    } catch {
      return [] // It has ended, or is another user's.
    }
  })
}

function processesByPs(): Process[] {
  const table = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout ?? ''
  return [...table.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }))
}
