import { execFileSync, spawn } from 'node:child_process'
import path from 'node:path'

const running = new Set()

function stop({ pid }) {
  try {
    process.kill(-pid, 'SIGKILL')
  } catch {
    // Its whole group has ended.
  }
}

process.on('exit', () => running.forEach(stop))
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130))

/** Runs a command in a process group of its own, which is ended with it, and times the whole process. */
export function run(command, args, { cwd, timeoutMs, onStart, env, keptOutput = 20_000 } = {}) {
  const PATH = [path.dirname(process.execPath), process.env.PATH].join(path.delimiter)
  const startedAt = performance.now()
  const child = spawn(command, args, {
    cwd,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, PATH, ...env },
  })
  running.add(child)
  onStart?.(child)
  const result = { output: '', timedOut: false }
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (result.output = (result.output + text).slice(-keptOutput)))
  }
  const timer = timeoutMs && setTimeout(() => ((result.timedOut = true), stop(child)), timeoutMs)
  child.on('exit', () => {
    result.seconds = (performance.now() - startedAt) / 1000
    stop(child)
  })
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      clearTimeout(timer)
      running.delete(child)
      resolve({ ...result, code })
    })
  })
}

/** Also gives the resident memory of the process and its descendants, every half second. */
export async function runWatched(command, args, options) {
  const megabytes = []
  let timer
  const onStart = ({ pid }) => (timer = setInterval(() => megabytes.push(megabytesOfTree(pid)), 500))
  const result = await run(command, args, { ...options, onStart }).finally(() => clearInterval(timer))
  return { ...result, megabytes }
}

export async function mustRun(command, args, options) {
  const result = await run(command, args, options)
  if (result.code !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${result.output}`)
  return result
}

export function megabytesOfTree(top) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
  const processes = table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
  const tree = new Set([top])
  for (const member of tree) for (const [pid, parent] of processes) if (parent === member) tree.add(pid)
  return Math.round(processes.reduce((sum, [pid, , kilobytes]) => sum + (tree.has(pid) ? kilobytes : 0), 0) / 1024)
}
