// What the plugin's two halves say to each other, inside the engine's messages.
import type { CliOptions } from 'vitest/node'
import type { Fetched, PoolRequest, RpcCall } from './internals.ts'

/** How a worker starts and runs one file, as Vitest's own pool would have told it. */
export interface Launch {
  distPath: string
  start: PoolRequest
  run: PoolRequest
  /** The config may ignore unhandled errors. */
  filtersErrors: boolean
}

export interface TrialContext {
  /** Names the file's `Launch`, which a worker asks for once. */
  launchKey: string
  /** The code of the modules that the variant changes, by id. */
  modules: Record<string, string>
}

export interface Module {
  fetched: Fetched
  /** The files that its code was made from. */
  inputs: string[]
}

export type Question =
  | { type: 'launch' }
  | { type: 'module'; url: string; importer: string | undefined; environment: string }
  | { type: 'variant'; id: string; environment: string }
  | { type: 'is-ignored'; error: unknown }
  | { type: 'rpc'; call: RpcCall }

/** The calls with which a baseline would have reported to Vitest. */
export type Report = RpcCall[]

/** Such a module is the file as a string, so importing it is a read. */
export const isText = (id: string) => /[?&]raw\b/.test(id)

/** What a trial on disk tells the driver. */
export interface DriverOptions {
  cli: CliOptions
  /** By project, what a global set-up that is already running provides. Then the driver runs none. */
  provided?: Record<string, object>
}
