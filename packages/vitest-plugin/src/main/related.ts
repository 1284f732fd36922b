import { existsSync } from 'node:fs'
import { RedproofError } from '@redproof/base'
import { changedSince } from '@redproof/base/git'
import { guardsRestingOn } from '@redproof/engine/run'
import type { TestSpecification, Vitest } from 'vitest/node'
import { native } from './test-files.ts'
import { resolverOf } from './vite.ts'

/** The guards among these that `vitest related` and `--changed` must run, though they import no changed file. */
export async function relatedGuards(vitest: Vitest, specifications: TestSpecification[]): Promise<TestSpecification[]> {
  const tests = specifications.map((specification) => {
    const { config, name } = specification.project
    return {
      specification,
      file: native(specification.moduleId),
      root: native(config.root),
      setupFiles: [],
      workerKey: JSON.stringify([name, config.root]),
      resolve: resolverOf(specification.project),
    }
  })
  return (await guardsRestingOn(vitest.config.related!.map(native), tests)).map(({ specification }) => specification)
}

/** Vitest takes a ref or a file that doesn't exist for a change that affects no test. */
export async function refuseUnknownChange({ config: { changed, related = [], root } }: Vitest): Promise<void> {
  if (typeof changed === 'string') await changedSince(root, changed)
  const missing = changed ? undefined : related.find((file) => !existsSync(file))
  if (missing) throw new RedproofError('missing-file', `${missing} does not exist, and no test is related to it.`)
}
