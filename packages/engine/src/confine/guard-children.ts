// Checks each process that is about to start, and passes the preload on to processes and threads.
import childProcess, { type ChildProcess, type SpawnOptions, type SpawnSyncOptions } from 'node:child_process'
import threads, { type WorkerOptions } from 'node:worker_threads'
import { attempt } from '@redproof/base'
import { from } from './disk.ts'
import { pathText, wrapMethod } from './fs-patch.ts'
import type { Enforcer, Runs } from './enforcer.ts'
import { preloadFile, preloadVariables, scriptVariables, type Ticket, ticketsVariable } from './preload-env.ts'
import { asksToBuild, checkLaunch, checkShellLine, isCompilerService, type Launch, refusesPreload } from './programs.ts'

/** What every asynchronous function of `node:child_process` makes of its arguments. */
interface Normalized extends SpawnOptions {
  file: string
  args: string[]
  envPairs: string[]
}

const cwd = process.cwd.bind(process)
const { getEnvironmentData, setEnvironmentData } = threads

function launchOf(words: unknown[], folder: unknown, env: NodeJS.ProcessEnv): Launch {
  return { words: words.map((word) => ({ text: String(word) })), cwd: from(cwd(), pathText(folder) || '.'), env }
}

function envFor(enforcer: Enforcer, launch: Launch, runs: Runs, ticket: Ticket): NodeJS.ProcessEnv {
  const { env } = launch
  if (refusesPreload(launch)) return env
  return {
    ...env,
    ...preloadVariables(env, ticket),
    ...(runs === 'other' && scriptVariables(env, ticket, enforcer.ownFolders())),
  }
}

/** Node also passes on the variables that an object inherits. */
function flatten(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const flat: NodeJS.ProcessEnv = {}
  for (const name in env) flat[name] = env[name]
  return flat
}

function guardSpawn(currentEnforcer: () => Enforcer | undefined): void {
  wrapMethod(childProcess.ChildProcess.prototype, 'spawn', (original, args, child: ChildProcess) => {
    const enforcer = currentEnforcer()
    const options = args[0] as Normalized
    const env = Object.fromEntries(options.envPairs.map((pair) => pair.split(/(?<=.)=([^]*)/, 2)))
    const launch = launchOf([options.file, ...options.args.slice(1)], options.cwd, env)
    if (isCompilerService(launch)) {
      // It serves trial after trial.
      const result = original(...args)
      wrapMethod(child.stdin ?? {}, 'write', (write, written) => {
        if (asksToBuild(written[0])) currentEnforcer()?.journal.add('program', options.file)
        return write(...written)
      })
      return result
    }
    if (!enforcer) return original(...args)
    const runs = checkLaunch(enforcer, launch)
    const { ticket, onEnd } = enforcer.launch(runs, options.file)
    try {
      return original({
        ...options,
        envPairs: Object.entries(envFor(enforcer, launch, runs, ticket)).map((pair) => pair.join('=')),
      })
    } finally {
      if (!child.pid) onEnd?.()
      else if (onEnd) child.prependOnceListener('exit', onEnd)
      if (child.pid) enforcer.journal.add('started', child.pid)
      if (child.pid && options.detached) enforcer.journal.add('detached', child.pid)
    }
  })
}

function guardSpawnSync(currentEnforcer: () => Enforcer | undefined): void {
  for (const name of ['spawnSync', 'execFileSync', 'execSync']) {
    wrapMethod(childProcess, name, (original, args) => {
      const enforcer = currentEnforcer()
      const optionsAt = name !== 'execSync' && (Array.isArray(args[1]) || args[1] == null) ? 2 : 1
      const options = (args[optionsAt] ?? {}) as SpawnSyncOptions
      // Node refuses arguments of other types.
      if (!enforcer || typeof args[0] !== 'string' || typeof options !== 'object') return original(...args)
      const words = [args[0], ...(Array.isArray(args[1]) ? args[1] : [])]
      const launch = launchOf(words, options.cwd, flatten(options.env || process.env))
      const isLine = name === 'execSync' || options.shell
      const runs = isLine ? checkShellLine(enforcer, words.join(' '), launch) : checkLaunch(enforcer, launch)
      const isBuild = isCompilerService(launch) && asksToBuild(options.input)
      const { ticket, onEnd } = enforcer.launch(isBuild ? 'tool' : runs, args[0])
      try {
        return original(...[args[0], args[1] ?? []].slice(0, optionsAt), {
          ...options,
          env: envFor(enforcer, launch, runs, ticket),
        })
      } finally {
        onEnd?.()
      }
    })
  }
}

/**
 * The ways to give a thread the preload, the most faithful first. It reads NODE_OPTIONS only from variables of its
 * own, and refuses the flags of a whole process unless it has inherited them.
 */
function preloadings({ env = process.env, execArgv }: WorkerOptions, ticket: Ticket): WorkerOptions[] {
  const byFlag = (others: string[]) => ({ execArgv: ['--require', preloadFile(), ...others] })
  const byVariable = typeof env === 'symbol' ? [] : [{ env: { ...env, ...preloadVariables(env ?? {}, ticket) } }]
  return [...byVariable, byFlag(execArgv ?? process.execArgv), byFlag(execArgv ?? [])]
}

function guardThreads(currentEnforcer: () => Enforcer | undefined): void {
  threads.Worker = new Proxy(threads.Worker, {
    construct(Worker, [file, options = {}]: [unknown, WorkerOptions?], target) {
      const enforcer = currentEnforcer()
      if (!enforcer) return Reflect.construct(Worker, [file, options], target)
      const { ticket, onEnd } = enforcer.launch('node', 'a thread')
      const inherited = getEnvironmentData(ticketsVariable)
      setEnvironmentData(ticketsVariable, preloadVariables({}, ticket)[ticketsVariable]!)
      const untried = preloadings(options, ticket)
      try {
        for (;;) {
          try {
            const thread: threads.Worker = Reflect.construct(Worker, [file, { ...options, ...untried.shift() }], target)
            return onEnd ? thread.prependOnceListener('exit', onEnd) : thread
          } catch (error) {
            if (untried.length > 0 && (error as NodeJS.ErrnoException).code === 'ERR_WORKER_INVALID_EXEC_ARGV') continue
            onEnd?.()
            throw error
          }
        }
      } finally {
        setEnvironmentData(ticketsVariable, inherited)
      }
    },
  })
}

/** Signal 0 only asks, and a call for a process that has ended is left to fail. */
function guardSignals(currentEnforcer: () => Enforcer | undefined): void {
  wrapMethod(process, 'kill', (original, [pid, signal]) => {
    const enforcer = signal === 0 ? undefined : currentEnforcer()
    if (enforcer && attempt(() => original(pid, 0))) enforcer.signal(Number(pid))
    return original(pid, signal)
  })
}

export function guardChildren(currentEnforcer: () => Enforcer | undefined): void {
  guardSpawn(currentEnforcer)
  guardSpawnSync(currentEnforcer)
  guardThreads(currentEnforcer)
  guardSignals(currentEnforcer)
}
