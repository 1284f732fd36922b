// What the runner's own process reads for the project: by its config, its global set-up or a server that they start.
// No worker's edit reaches that code, so a mutation of such a file is judged on disk.
import childProcess, { type ChildProcess } from 'node:child_process'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import net from 'node:net'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import threads from 'node:worker_threads'
import { distFile, isDependency } from '@redproof/base'
import { type AnyFunction, pathOf, wrapMethod } from '../confine/fs-patch.ts'
import { callSites } from '../call-sites.ts'

export interface SetUpInputs {
  files: Set<string>
  /** The first program that it started, which may have read anything. */
  program?: string
  /** The variables as they were before it ran. */
  env: NodeJS.ProcessEnv
  traces?: SetUpTraces
  /** Whether this process is compiling for a worker. A compiler's stack can be too deep to show who called it. */
  isCompiling?(): boolean
}

/** What the global set-up has added to the process. */
export interface SetUpTraces {
  /** As the config left them. */
  env: NodeJS.ProcessEnv
  servers: net.Server[]
  children: ChildProcess[]
}

/** On the global object, because each bundle has its own module state. */
const key = Symbol.for('redproof.set-up-inputs')

const runnersOwn =
  /[\\/]node_modules[\\/](vite|vitest|@vitest|vite-node|rolldown|rollup|esbuild|jest|jest-[\w-]+|@jest|fb-watchman)[\\/]/
/** These ask git about its history, and not about the files. */
const readsNoFile = /^git (rev-parse|rev-list|log|branch|tag|config|describe(?!.*--dirty))\b[^;&|`$]*$/

export const setUpInputs = () => Reflect.get(globalThis, key) as SetUpInputs | undefined

function callers(): string[] {
  const files = callSites(40)
    .map((site) => site.getFileName() ?? '')
    .map((name) => (name.startsWith('file:') ? fileURLToPath(name) : name))
  return files.filter((file) => path.isAbsolute(file))
}

/** Only a call that the runner or Redproof makes with no code of the project's in between is known to be theirs. */
function isForProject(): boolean {
  if (setUpInputs()?.isCompiling?.()) return false
  const ownFolder = distFile('.')
  const isOurs = (file: string) => file.startsWith(ownFolder)
  const all = callers()
  // The first frames are those of our own wrappers.
  const first = all.findIndex((file) => !isOurs(file))
  if (first === -1) return false
  const frames = all.slice(first)
  const nearest = frames.find(
    (file) => isOurs(file) || runnersOwn.test(file) || !isDependency(file) || file.includes('.vite-temp'),
  )
  return nearest === undefined || !(isOurs(nearest) || runnersOwn.test(nearest))
}

/** Call it as early as can be, in the runner's own process. */
export function watchSetUp(): void {
  if (setUpInputs()) return
  const inputs: SetUpInputs = { files: new Set(), env: { ...process.env } }
  Object.defineProperty(globalThis, key, { value: inputs })

  for (const name of ['readFile', 'open', 'copyFile', 'cp', 'createReadStream', 'openAsBlob']) {
    for (const [owner, method] of [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ] as const) {
      wrapMethod(owner, method, (original, args) => {
        const file = !isDependency(String(args[0])) && isForProject() && pathOf(args[0])
        if (file) inputs.files.add(file)
        return original(...args)
      })
    }
  }

  function noteProgram([program, args]: unknown[]) {
    const line = [program, ...(Array.isArray(args) ? args : [])].join(' ')
    if (!readsNoFile.test(line) && isForProject()) inputs.program ??= line
  }
  for (const name of ['spawn', 'spawnSync', 'exec', 'execSync', 'execFile', 'execFileSync', 'fork'])
    wrapMethod(childProcess, name, (original, args) => (noteProgram(args), original(...args)))
  threads.Worker = new Proxy(threads.Worker, {
    construct: (target, args, derived) => (noteProgram(args), Reflect.construct(target, args, derived) as object),
  })
  syncBuiltinESMExports()
}

/** Call it after the config has been read, and before the global set-up runs. */
export function traceGlobalSetUp(): void {
  const inputs = setUpInputs()
  if (!inputs || inputs.traces) return
  const traces: SetUpTraces = (inputs.traces = { env: { ...process.env }, servers: [], children: [] })
  const noteIn =
    <Self>(list: Self[]) =>
    (original: AnyFunction, args: unknown[], self: Self) => (isForProject() && list.push(self), original(...args))
  wrapMethod(net.Server.prototype, 'listen', noteIn(traces.servers))
  wrapMethod(childProcess.ChildProcess.prototype, 'spawn', noteIn(traces.children))
}

/** Where the global set-up's own servers now listen, as `Effects` names them. */
export function setUpAddresses(): string[] {
  const bound = (setUpInputs()?.traces?.servers ?? []).flatMap((server) => server.address() ?? [])
  return bound.map((address) => (typeof address === 'string' ? address : `localhost:${address.port}`))
}
