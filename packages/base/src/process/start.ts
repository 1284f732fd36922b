import { spawn, type SpawnOptions } from 'node:child_process'
import { killGroup, killTree, markVariable } from './kill.ts'

const markPrefix = `[${process.pid}-${Date.now()}`
let started = 0

/** Starts a process that can be ended together with all that it starts. */
export function startProcess(program: string, args: readonly string[], options: SpawnOptions) {
  const mark = `${markPrefix}-${started++}]`
  const env = options.env ?? process.env
  const child = spawn(program, args, {
    ...options,
    // The marks add up, so that a run inside a command is ended with that command.
    env: { ...env, [markVariable]: (env[markVariable] ?? '') + mark },
    // On Windows it shares our console, as a runner's own workers do. In a hidden one, `process.title` can abort Node.
    detached: process.platform !== 'win32',
  })
  const isRunning = () => child.pid !== undefined && child.exitCode === null && child.signalCode === null
  return {
    child,
    isRunning,
    /** Ends it and its process group, which costs nothing. */
    killGroup: () => void (child.pid && killGroup(child.pid, isRunning())),
    /** Also ends the descendants that left the group, which takes a look at every process. */
    killTree: () => void (child.pid && killTree(child.pid, mark, isRunning())),
  }
}
