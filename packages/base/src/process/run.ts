import { onExit } from './exit.ts'
import { killCommandsOf } from './kill.ts'
import { startProcess } from './start.ts'
import { withoutShell } from './windows.ts'

const keptBytes = 64 * 1024
const pipeGraceMs = 100
const longestTimerMs = 2 ** 31 - 1

/** A daemon that let go of its pipes is only found by a look at every process, which is too slow for each command. */
const killDaemons = () => killCommandsOf(process.pid)

export interface CommandOptions {
  cwd: string
  env?: NodeJS.ProcessEnv
  timeoutMs?: number
}

/** What was seen of a command. It holds no verdict. */
export interface Outcome {
  ending: 'passed' | 'failed' | 'timed out' | 'could not start'
  /** Null if a signal ended it. */
  code: number | null
  signal: NodeJS.Signals | null
  /** Standard output and error as they came. Of a long output, the first and last 64 KiB. */
  output: string
  durationMs: number
}

/** Runs a line in the system's shell. Its process group ends with the call, and a daemon with this process. */
export function runCommand(command: string, { cwd, env, timeoutMs }: CommandOptions): Promise<Outcome> {
  const startedAt = performance.now()
  const direct = process.platform === 'win32' ? withoutShell(command, cwd, env ?? process.env) : undefined
  const { child, isRunning, killGroup, killTree } = startProcess(direct?.program ?? command, direct?.args ?? [], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    ...(direct ? { argv0: direct.argv0, windowsVerbatimArguments: true } : { shell: true }),
  })
  onExit(killDaemons)
  const withdraw = onExit(killTree)
  const output = boundedOutput()
  child.stdout?.on('data', output.add)
  child.stderr?.on('data', output.add)

  let timedOut = false
  let timer: NodeJS.Timeout | undefined
  // By way of setImmediate, so that an exit that came while this process was busy is seen first.
  const expire = () => setImmediate(() => (timedOut = isRunning()) && killTree())
  if (timeoutMs !== undefined) timer = setTimeout(expire, Math.min(timeoutMs, longestTimerMs))

  return new Promise((resolve) => {
    function finish(ending: Outcome['ending'], text: string) {
      clearTimeout(timer)
      withdraw()
      const durationMs = performance.now() - startedAt
      resolve({ ending, code: child.exitCode, signal: child.signalCode, output: text, durationMs })
    }
    child.on('error', (error) => finish('could not start', error.message))
    child.on('exit', () => {
      clearTimeout(timer)
      killGroup()
      // Only a process that left the group can still hold the pipes open.
      timer = setTimeout(() => {
        killTree()
        setImmediate(() => [child.stdout, child.stderr].forEach((pipe) => pipe!.destroy()))
      }, pipeGraceMs)
    })
    child.on('close', (code) => finish(timedOut ? 'timed out' : endingOf(code), output.text()))
  })
}

/** A shell exits with 126 for a program that it can't run, and with 127 (cmd.exe: 9009) for one it can't find. */
function endingOf(code: number | null): Outcome['ending'] {
  if (code === 0) return 'passed'
  return code === 126 || code === 127 || code === 9009 ? 'could not start' : 'failed'
}

function boundedOutput() {
  let head = Buffer.alloc(0)
  let tail = Buffer.alloc(0)
  let total = 0
  return {
    add(chunk: Buffer) {
      total += chunk.length
      const room = keptBytes - head.length
      if (room > 0) head = Buffer.concat([head, chunk.subarray(0, room)])
      if (chunk.length > room) tail = Buffer.concat([tail, chunk.subarray(room)]).subarray(-keptBytes)
    },
    text() {
      const leftOut = total - head.length - tail.length
      return leftOut > 0 ? `${head}\n… ${leftOut} bytes left out …\n${tail}` : String(Buffer.concat([head, tail]))
    },
  }
}
