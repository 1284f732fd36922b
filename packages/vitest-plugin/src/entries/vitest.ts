import path from 'node:path'
import { distFile, findRunner, isMutateFlag, isRedproofError, mutateRequested } from '@redproof/base'
import { holdExit, notAttached, releaseExit, requestedFlags, watchSetUp } from '@redproof/engine'
import type { Plugin } from 'vitest/config'
import { attach, attachKey } from '../main/attach.ts'
import { beforeStart } from '../start-up.ts'

// A config imports this before its own code runs.
if (mutateRequested()) watchSetUp()
// It may import the plugin and then leave it out, as under a condition.
if (process.env.VITEST && (mutateRequested() || process.argv.some(isMutateFlag))) holdExit(notAttached)

/** Gives the SDK its host, and under `--mutate` runs the mutations. In a root config it covers every project. */
export function redproof(): Plugin {
  return {
    name: 'redproof',
    async config({ test, root = '.' }) {
      // A Vitest that is too old is refused here, since it would never call `configureVitest`. Vite's own commands
      // may share the config.
      const isNeeded = process.env.VITEST && (test?.projects || requestedFlags().length > 0)
      const home = isNeeded && vitestHome(path.resolve(root))
      if (!test?.projects) return
      releaseExit()
      // The root of several projects is no project itself, so that hook is not called for it. An editor, which never
      // calls `start`, hands the instance to the global set-up.
      if (home) await beforeStart(home, attach)
      Reflect.set(globalThis, attachKey, attach)
      test.globalSetup = [distFile('vitest-global-setup.js'), test.globalSetup ?? []].flat()
    },
    configureVitest: ({ vitest }) => attach(vitest),
  }
}

function vitestHome(root: string): string | undefined {
  try {
    return path.dirname(findRunner('vitest', root).bin)
  } catch (error) {
    if (isRedproofError(error, 'no-runner')) return undefined
    throw error
  }
}
