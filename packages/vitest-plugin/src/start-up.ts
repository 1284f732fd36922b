// The internals by which Redproof takes part in Vitest's start-up and in its choice of tests.
import { readdirSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import type { TestSpecification, Vitest } from 'vitest/node'

type Specifications = TestSpecification[]

/** Adds to what `related` and `--changed` select. `choose` is given the test files that they left out. */
export function widenRelated(vitest: Vitest, choose: (left: Specifications) => Promise<Specifications>): void {
  const owner = Reflect.get(vitest, 'specifications') as {
    filterTestsBySource(all: Specifications): Promise<Specifications>
  }
  const filter = owner.filterTestsBySource.bind(owner)
  owner.filterTestsBySource = async (all) => {
    const selected = new Set(await filter(all))
    const left = vitest.config.related?.length ? all.filter((each) => !selected.has(each)) : []
    return [...selected, ...(left.length > 0 ? await choose(left) : [])]
  }
}

/** Calls `listener` as a run starts, even one that has no test file. */
export function beforeEachRun(vitest: Vitest, listener: (specifications: Specifications) => Promise<void>): void {
  const testRun = Reflect.get(vitest, '_testRun') as { start(specifications: Specifications): Promise<void> }
  const start = testRun.start.bind(testRun)
  testRun.start = async (specifications) => {
    await start(specifications)
    await listener(specifications)
  }
}

const wrapped = Symbol.for('redproof.wrapped')

/**
 * Hands each instance that has the plugin to `listener` before it chooses its tests. No hook of a root config with
 * `projects` is that early, and the class is exported only by a chunk. `home` is the folder of the package.
 */
export async function beforeStart(home: string, listener: (vitest: Vitest) => void): Promise<void> {
  const chunks = path.join(home, 'dist/chunks')
  for (const name of readdirSync(chunks).filter((each) => /^cli-api\..*\.js$/.test(each))) {
    const exports = (await import(pathToFileURL(path.join(chunks, name)).href)) as Record<string, typeof Vitest>
    const prototype = Object.values(exports).find((value) => value?.name === 'Vitest')?.prototype
    if (!prototype || wrapped in prototype) continue
    const { start } = Object.assign(prototype, { [wrapped]: true })
    prototype.start = function (...args) {
      if (this.vite.config.plugins.some((plugin) => plugin.name === 'redproof')) listener(this)
      return start.apply(this, args)
    }
  }
}
