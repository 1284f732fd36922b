// Tears down the projects' `globalSetup` in the middle of a run, and runs it again.
import { distFile, isInside } from '@redproof/base'
import type { GlobalSetUp } from '@redproof/engine'
import type { TestProject, Vitest } from 'vitest/node'

/** Internals, the same from 3.2 to 5. */
interface Project {
  /** Set once they have run. Without it, Vitest skips the teardown and sets up again for its next run. */
  _globalSetups?: unknown[]
  /** In Vitest 5, the project that declares this browser instance. */
  _instanceParent?: TestProject
  _initializeGlobalSetup(): Promise<void>
  _teardownGlobalSetup(): Promise<void>
  runner: { clearCache?(): void; moduleCache?: Map<string, unknown> }
}

const inside = (project: TestProject) => project as unknown as Project

export function globalSetUpOf(vitest: Vitest): GlobalSetUp | undefined {
  const all = [
    vitest.getRootProject(),
    ...vitest.projects.flatMap((each) => [inside(each)._instanceParent ?? each, each]),
  ]
  const hasOwn = ({ config }: TestProject) => [config.globalSetup].flat().some((file) => !isInside(file, distFile('.')))
  const projects = [...new Set(all)].filter((project) => hasOwn(project) && inside(project)._globalSetups).map(inside)
  if (projects.length === 0) return undefined
  return {
    async start() {
      for (const project of projects) await project._initializeGlobalSetup()
    },
    async stop() {
      for (const project of projects.toReversed()) {
        await project._teardownGlobalSetup().finally(() => (project._globalSetups = undefined))
      }
      // Vitest runs a set-up only once, so its module may keep state that would spoil a second time.
      for (const { runner } of projects) {
        runner.clearCache?.()
        runner.moduleCache?.clear()
      }
    },
  }
}
