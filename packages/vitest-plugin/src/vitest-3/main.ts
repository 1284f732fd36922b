// Vitest 3.2 has Tinypool and vite-node where later versions have a pool and a module runner of their own. This puts
// its main process in the terms of those versions. All of it is internal to Vitest.
import { pathToFileURL } from 'node:url'
import type { TestProject, TestSpecification, Vitest } from 'vitest/node'
import type { Fetched, PoolNote, PoolRequest, ProcessPool } from '../internals.ts'
import { resolveFromVitest } from './packages.ts'

/** What Vitest hands Tinypool for a worker. */
type Task = PoolRequest['context'] & { projectName: string; providedContext: object }

interface Tinypool {
  options: PoolNote['options']
  run(task: Task, options?: { channel?: { onClose?(): void } }): Promise<unknown>
}

/** Has the pool plan these files, and notes what it would have told each worker. */
export async function noteTasks(vitest: Vitest, pool: ProcessPool, all: TestSpecification[]): Promise<PoolNote[]> {
  const url = pathToFileURL(resolveFromVitest(vitest.distPath, 'tinypool')).href
  const { prototype } = ((await import(url)) as { Tinypool: { prototype: Tinypool } }).Tinypool
  const { run } = prototype
  const notes: PoolNote[] = []
  prototype.run = async function (task, options) {
    // A plugin may use Tinypool too.
    if (!task?.files || !task.environment) return run.call(this, task, options)
    const { config, environment, projectName, providedContext } = task
    // The vmThreads pool gives only the paths.
    const files = task.files.map((file) => (typeof file === 'string' ? { filepath: file } : file))
    notes.push({
      projectName,
      options: this.options,
      start: { type: 'start', context: { config, environment, pool: task.pool, files: [] } },
      run: { type: 'run', context: { environment, files, projectName, providedContext } as Task },
    })
    return options?.channel?.onClose?.()
  }
  // The pool would start workers before it has a task.
  Object.assign(vitest.config, { minWorkers: 0 })
  await pool.runTests(all).finally(() => (prototype.run = run))
  return notes
}

interface PoolOptions {
  singleFork?: boolean
  singleThread?: boolean
  maxForks?: number
  maxThreads?: number
}

/** What `poolOptions` says of the number of workers. Only the root's may set a maximum. */
export function poolLimitOf({ config, vitest }: TestProject): number | undefined {
  const [own, root] = [config, vitest.config].map(
    (each) => (Reflect.get(each, 'poolOptions') as Record<string, PoolOptions> | undefined)?.[config.pool] ?? {},
  )
  const isSingle = [own!, root!].some(({ singleFork, singleThread }) => singleFork || singleThread)
  return isSingle || Reflect.get(vitest.config, 'fileParallelism') === false ? 1 : (root!.maxForks ?? root!.maxThreads)
}

interface ViteNode {
  fetchResult(url: string, mode: string): Promise<{ code?: string; externalize?: string }>
}

/** vite-node gives only the code. Which module that is, Vite's graph knows. */
export async function fetchByViteNode(project: TestProject, url: string, environment: string): Promise<Fetched> {
  const server = Reflect.get(project, 'vitenode') as ViteNode
  const { code, externalize } = await server.fetchResult(url, environment === 'client' ? 'web' : 'ssr')
  if (externalize) return { externalize }
  const [, id] = await project.vite.environments[environment]!.moduleGraph.resolveUrl(url)
  return { id, url, file: id.replace(/[?#].*$/, ''), code }
}
