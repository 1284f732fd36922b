import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import path from 'node:path'
import { distFile } from '../paths.ts'

/** What the reaper is told, one on each line. */
export type Order = [type: 'kill' | 'spare', pid: number] | [type: 'clear', folder: string]

let reaper: ChildProcess | undefined

/**
 * A killed process can tidy nothing, and a spinning worker can't notice that it is gone. So a small process does both,
 * when its input ends. On Windows, Node puts its children in a job that ends with it, so only `clear` needs one.
 */
export function orderReaper(...order: Order): void {
  if (process.platform === 'win32' && order[0] !== 'clear') return
  reaper ??= startReaper()
  reaper.stdin?.write(`${JSON.stringify(order)}\n`)
}

/** Has a process group killed when this process ends, even by SIGKILL. Returns a function that withdraws the order. */
export function killWithThisProcess(pid: number): () => void {
  orderReaper('kill', pid)
  return () => orderReaper('spare', pid)
}

function startReaper(): ChildProcess {
  const child = spawn(process.execPath, [distFile('reaper.js'), String(process.pid)], {
    // It outlives this process, and on Windows a folder that is in use can't be removed.
    cwd: path.parse(process.execPath).root,
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...process.env, NODE_OPTIONS: '' },
  })
  child.on('error', () => {}).unref()
  ;(child.stdin as Socket | null)?.unref().on('error', () => {})
  return child
}
