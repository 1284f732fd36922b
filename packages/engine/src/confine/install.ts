import { syncBuiltinESMExports } from 'node:module'
import { guardChildren } from './guard-children.ts'
import { guardDatabases } from './guard-databases.ts'
import { guardFiles } from './guard-files.ts'
import { guardNetwork } from './guard-network.ts'
import type { Enforcer } from './enforcer.ts'

/** `currentEnforcer` is asked at each call, so that one installation serves every trial of a worker. */
export function installEnforcer(currentEnforcer: () => Enforcer | undefined): void {
  guardFiles(currentEnforcer)
  guardDatabases(currentEnforcer)
  guardNetwork(currentEnforcer)
  guardChildren(currentEnforcer)
  syncBuiltinESMExports()
}
