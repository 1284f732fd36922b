import { distFile } from '@redproof/base'
import type { Plugin } from 'vitest/config'
import { attach, attachKey } from '../main/attach.ts'

/** Gives the SDK its host, and under `--mutate` runs the mutations. In a root config it covers every project. */
export function redproof(): Plugin {
  return {
    name: 'redproof',
    config({ test }) {
      if (!test?.projects) return undefined
      // The root of several projects is no project itself, so only its global set-up is handed the Vitest instance.
      Reflect.set(globalThis, attachKey, attach)
      test.globalSetup = [distFile('vitest-global-setup.js'), test.globalSetup ?? []].flat()
      return undefined
    },
    configureVitest: ({ vitest }) => attach(vitest),
  }
}
