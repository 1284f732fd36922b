import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { distFile } from '../paths.ts'

let reaper: ChildProcess | undefined

/**
 * Has a process group killed when this process ends, even by SIGKILL. A spinning worker can't notice that by
 * itself, so a small process does, by the end of its input. Returns a function that withdraws the order.
 */
export function killWithThisProcess(pid: number): () => void {
  // There, Node puts its children in a job that ends with it.
  if (process.platform === 'win32') return () => {}
  reaper ??= startReaper()
  reaper.stdin!.write(`${pid}\n`)
  return () => void reaper!.stdin!.write(`-${pid}\n`)
}

function startReaper(): ChildProcess {
  const child = spawn(process.execPath, [distFile('reaper.js')], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...process.env, NODE_OPTIONS: '' },
  })
  child.unref()
  ;(child.stdin as Socket).unref().on('error', () => {})
  return child
}
