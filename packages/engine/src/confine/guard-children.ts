// Checks each process that is about to start, and passes the preload on to processes and threads.
import childProcess, { type ChildProcess, type SpawnOptions } from 'node:child_process'
import threads, { type WorkerOptions } from 'node:worker_threads'
import { from } from './disk.ts'
import { pathText, wrapMethod } from './fs-patch.ts'
import type { Guard } from './guard.ts'
import { preloadFile, preloadVariables, ticketsVariable } from './preload-env.ts'
import { checkLaunch, checkShellLine, type Launch, refusesPreload } from './programs.ts'

/** What every asynchronous function of `node:child_process` makes of its arguments. */
interface Normalized extends SpawnOptions {
  file: string
  args: string[]
  envPairs: string[]
}

const cwd = process.cwd.bind(process)
const { getEnvironmentData, setEnvironmentData, SHARE_ENV } = threads

function launchOf(words: unknown[], folder: unknown, env: NodeJS.ProcessEnv): Launch {
  return { words: words.map((word) => ({ text: String(word) })), cwd: from(cwd(), pathText(folder) || '.'), env }
}

const variablesFor = ({ journal }: Guard, launch: Launch) =>
  refusesPreload(launch) ? {} : preloadVariables(launch.env, { folder: journal.folder() })

/** Node also passes on the variables that an object inherits. */
function flatten(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const flat: NodeJS.ProcessEnv = {}
  for (const name in env) flat[name] = env[name]
  return flat
}

export function guardChildren(currentGuard: () => Guard | undefined): void {
  wrapMethod(childProcess.ChildProcess.prototype, 'spawn', (original, args, child: ChildProcess) => {
    const guard = currentGuard()
    if (!guard) return original(...args)
    const options = args[0] as Normalized
    const env = Object.fromEntries(options.envPairs.map((pair) => pair.split(/(?<=.)=([^]*)/, 2)))
    const launch = launchOf([options.file, ...options.args.slice(1)], options.cwd, env)
    if (checkLaunch(guard, launch) === 'other') guard.journal.add('escaped', options.file)
    const envPairs = Object.entries({ ...env, ...variablesFor(guard, launch) }).map((pair) => pair.join('='))
    const result = original({ ...options, envPairs })
    if (options.detached && child.pid) guard.journal.add('detached', child.pid)
    return result
  })

  for (const name of ['spawnSync', 'execFileSync', 'execSync']) {
    wrapMethod(childProcess, name, (original, args) => {
      const guard = currentGuard()
      if (!guard || typeof args[0] !== 'string') return original(...args)
      const optionsAt = name !== 'execSync' && (Array.isArray(args[1]) || args[1] == null) ? 2 : 1
      const options = (args[optionsAt] ?? {}) as SpawnOptions
      if (typeof options !== 'object') return original(...args)
      const words = [args[0], ...(Array.isArray(args[1]) ? args[1] : [])]
      const launch = launchOf(words, options.cwd, flatten(options.env || process.env))
      const isLine = name === 'execSync' || options.shell
      const runs = isLine ? checkShellLine(guard, words.join(' '), launch) : checkLaunch(guard, launch)
      if (runs === 'other') guard.journal.add('escaped', args[0])
      const env = { ...launch.env, ...variablesFor(guard, launch) }
      return original(...[args[0], args[1] ?? []].slice(0, optionsAt), { ...options, env })
    })
  }

  threads.Worker = new Proxy(threads.Worker, {
    construct(Worker, [file, options = {}]: [unknown, WorkerOptions?], target) {
      const guard = currentGuard()
      if (!guard) return Reflect.construct(Worker, [file, options], target)
      const inherited = getEnvironmentData(ticketsVariable)
      const env = options.env === SHARE_ENV ? undefined : ((options.env as NodeJS.ProcessEnv) ?? process.env)
      const variables = preloadVariables(env ?? {}, { folder: guard.journal.folder() })
      // A thread reads NODE_OPTIONS only from variables of its own.
      const preloaded = env
        ? { env: { ...env, ...variables } }
        : { execArgv: ['--require', preloadFile(), ...(options.execArgv ?? [])] }
      setEnvironmentData(ticketsVariable, variables[ticketsVariable]!)
      try {
        return Reflect.construct(Worker, [file, { ...options, ...preloaded }], target)
      } finally {
        setEnvironmentData(ticketsVariable, inherited)
      }
    },
  })
}
