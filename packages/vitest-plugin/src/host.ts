import { createRequire } from 'node:module'
import { type AssertionSettings, type Host, installHost } from '@redproof/base'
import type { RunnerTestCase } from 'vitest'
import { localExpectOf, vitestApiOf, workerStateOf } from './internals.ts'
import { createLoader } from './load.ts'

/** Under this key the main process provides the assertions' settings to the tests. */
export const settingsKey = 'redproof:assertions'
export const aliasesKey = 'redproof:aliases'

/** `currentTest` knows the async context. Vitest's own current test is only right if no other runs beside it. */
export function installVitestHost(
  realm: object,
  currentTest: () => RunnerTestCase | undefined,
  trial?: Host['trial'],
): void {
  const { config, providedContext } = workerStateOf(realm)
  const host: Host = {
    root: config.root,
    assertionSettings: (providedContext[settingsKey] ?? {}) as AssertionSettings,
    aliases: providedContext[aliasesKey] as Host['aliases'],
    countAssertion() {
      const { expect } = vitestApiOf(realm)
      for (const counter of [
        expect,
        localExpectOf(currentTest() ?? (workerStateOf(realm).current as RunnerTestCase | undefined)),
      ]) {
        counter?.setState({ assertionCalls: counter.getState().assertionCalls + 1 })
      }
    },
    requireNative: createRequire(import.meta.filename),
    load: createLoader(realm),
    trial,
  }
  installHost(host, realm)
}
