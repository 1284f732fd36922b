import { EventEmitter } from 'node:events'
import type { PoolOptions, PoolWorker, TestSpecification, Vitest } from 'vitest/node'
import {
  asPoolReply,
  isPoolRequest,
  poolPicksShard,
  poolReplies,
  type PoolNote,
  type PoolRequest,
  type ProcessPool,
} from '../internals.ts'
import type { Launch } from '../messages.ts'
import { noteTasks } from '../vitest-3/main.ts'
import { isVitest3 } from '../vitest-3/packages.ts'
import { whyOnlyOnDisk } from './test-files.ts'

export interface Planned {
  specification: TestSpecification
  options: Pick<PoolOptions, 'env' | 'execArgv'>
  launch: Launch
}

const poolName = 'redproof'

/** The files of this shard: those that our workers can run, and the others. */
export async function planRun(vitest: Vitest, pool: ProcessPool | undefined, all: TestSpecification[]) {
  const { shard, sequence } = vitest.config
  const isUnpicked = shard && all.length > 0 && poolPicksShard(vitest)
  const mine = isUnpicked ? await new sequence.sequencer(vitest).shard(all) : all
  const warm = mine.filter((specification) => !whyOnlyOnDisk(specification))
  vitest.config.shard = undefined
  try {
    return {
      planned: pool && warm.length > 0 ? await planLaunches(vitest, pool, warm) : [],
      onDisk: mine.filter(whyOnlyOnDisk),
    }
  } finally {
    vitest.config.shard = shard
  }
}

/**
 * Has Vitest's own pool plan the run, with workers that only take notes. So docblocks, filters, variables
 * and Node's options are exactly those of a plain run, in any version.
 */
async function planLaunches(vitest: Vitest, pool: ProcessPool, all: TestSpecification[]): Promise<Planned[]> {
  const { distPath, config } = vitest
  const byFile = new Map(all.map((each) => [`${each.project.name}\0${each.moduleId}`, each]))
  const notes = isVitest3(distPath) ? await noteTasks(vitest, pool, all) : await noteRequests(pool, all)
  return notes.flatMap(({ projectName, options, start, run }) =>
    run.context.files.map((file) => {
      const specification = byFile.get(`${projectName}\0${file.filepath}`)!
      // Some releases of Vitest 4.0 name the environment only at the start.
      const environment = run.context.environment ?? start.context.environment
      const context = { ...start.context, environment, pool: specification.pool }
      const launch = {
        distPath,
        filtersErrors: Boolean(config.dangerouslyIgnoreUnhandledErrors || config.onUnhandledError),
        start: { ...start, context },
        run: { ...run, context: { ...run.context, files: [file] } },
      }
      return { specification, options, launch }
    }),
  )
}

async function noteRequests(pool: ProcessPool, specifications: TestSpecification[]): Promise<PoolNote[]> {
  const notes: PoolNote[] = []
  const pools = new Map(specifications.map((specification) => [specification, specification.pool]))
  const runners = new Map(specifications.map(({ project }) => [project, project.config.poolRunner]))

  function createPoolWorker(options: PoolOptions): PoolWorker {
    const events = new EventEmitter()
    let start: PoolRequest
    function note(request: PoolRequest) {
      if (request.type === 'start') start = request
      if (request.type === 'run') notes.push({ projectName: options.project.name, options, start, run: request })
      events.emit('message', asPoolReply(poolReplies[request.type]))
    }
    return {
      name: poolName,
      on: (event, listener) => events.on(event, listener),
      off: (event, listener) => events.off(event, listener),
      send: (message) => isPoolRequest(message) && queueMicrotask(() => note(message)),
      deserialize: (data) => data,
      start: async () => {},
      stop: async () => {},
    }
  }

  for (const project of runners.keys()) project.config.poolRunner = { name: poolName, createPoolWorker }
  for (const specification of specifications) Object.assign(specification, { pool: poolName })
  try {
    await pool.runTests(specifications)
  } finally {
    for (const [project, runner] of runners) project.config.poolRunner = runner
    for (const [specification, name] of pools) Object.assign(specification, { pool: name })
  }
  return notes
}
