import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { attempt } from '../errors.ts'

/** Set for each process that we start, so that one that has left both its group and its parent can still be found. */
export const markVariable = 'REDPROOF_COMMAND'

const marksPattern = new RegExp(`${markVariable}=([\\d[\\]-]*)`)

interface Process {
  pid: number
  parent: number
  marks: string
}

/**
 * Windows has no process groups, and gives the id of a process that has ended to another. There, Node puts its
 * children in a job that ends with it.
 */
export function killGroup(pid: number, isRunning: boolean): void {
  if (process.platform !== 'win32') kill(-pid)
  else if (isRunning) kill(pid)
}

/** Also ends the descendants that made a group or session of their own. */
export function killTree(pid: number, mark: string, isRunning: boolean): void {
  // Only this reaches the children of a shell. Where it is missing or fails, the process itself is still ended.
  if (process.platform === 'win32' && isRunning)
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', timeout: 5000, windowsHide: true })
  const all = listProcesses()
  const targets = new Set(all.filter(({ marks }) => marks.includes(mark)).map((each) => each.pid))
  if (isRunning) targets.add(pid)
  for (const parent of targets) for (const each of all) if (each.parent === parent) targets.add(each.pid)
  killGroup(pid, isRunning)
  for (const each of targets) kill(each)
}

/** Ends what is left of all that a run started. Each mark begins with its run's id. */
export function killCommandsOf(runPid: number): void {
  for (const { pid, marks } of listProcesses()) if (marks.includes(`[${runPid}-`) && pid !== process.pid) kill(pid)
}

// Taken now, because a worker asks in the middle of a test, which may have replaced it.
const signal = process.kill.bind(process)

/** It may have ended already. */
const kill = (pid: number) => attempt(() => signal(pid, 'SIGKILL'))

/** One of another user's counts too. */
export function isAlive(pid: number): boolean {
  try {
    return signal(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}

const marksIn = (environment: string) => marksPattern.exec(environment)?.[1] ?? ''

function listProcesses(): Process[] {
  if (process.platform === 'win32') return []
  return process.platform === 'linux' ? processesInProc() : processesByPs()
}

function processesInProc(): Process[] {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name))
  return pids.flatMap((pid) => {
    try {
      const parent = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1])
      return [{ pid: Number(pid), parent, marks: marksIn(readFileSync(`/proc/${pid}/environ`, 'latin1')) }]
    } catch {
      return [] // It has ended, or is another user's.
    }
  })
}

/** With options in the old style, which have no dash, `e` adds the environment on macOS too. */
function processesByPs(): Process[] {
  const options = { encoding: 'latin1', maxBuffer: Infinity } as const
  const table = spawnSync('ps', ['axeww', '-o', 'pid=,ppid=,command='], options).stdout ?? ''
  return Array.from(table.matchAll(/^ *(\d+) +(\d+) (.*)/gm), ([, pid, parent, command]) => ({
    pid: Number(pid),
    parent: Number(parent),
    marks: marksIn(command!),
  }))
}
