import { syncBuiltinESMExports } from 'node:module'
import { guardChildren } from './guard-children.ts'
import { guardDatabases } from './guard-databases.ts'
import { guardFiles } from './guard-files.ts'
import { guardNetwork } from './guard-network.ts'
import type { Guard } from './guard.ts'

/** `currentGuard` is asked at each call, so that one installation serves every trial of a worker. */
export function installGuard(currentGuard: () => Guard | undefined): void {
  guardFiles(currentGuard)
  guardDatabases(currentGuard)
  guardNetwork(currentGuard)
  guardChildren(currentGuard)
  syncBuiltinESMExports()
}
