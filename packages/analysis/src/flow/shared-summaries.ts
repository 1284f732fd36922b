// The handlers of one rule mostly share their helpers. One that leads to nothing watched ends the same way for all.
import type { Node } from '@redproof/syntax'
import type { Hooks, Machine, Summary } from './machine.ts'
import type { State } from './state.ts'
import { holdsAnyFunction } from './values.ts'

/** The hooks that are only told of watched nodes, or that the key of a summary covers. Any other may act in a helper. */
const covered = new Set<string>([
  'sites',
  'nodes',
  'follows',
  'call',
  'evaluated',
  'assigned',
  'handler',
  'acceptsKeptAlive',
  'entersAllBut',
] satisfies (keyof Hooks)[])

/** The summary of a function that can reach nothing watched, and no variable or function of its caller. */
export function acrossScopes(machine: Machine, node: Node, start: State, context: string, activate: () => Summary) {
  const { files, frames, hooks, idioms } = machine
  // `assigned` takes away what is known of a condition, by names that differ from scope to scope.
  const isWatching =
    Object.entries(hooks).some(([name, hook]) => hook && !covered.has(name)) || (hooks.assigned && start.known !== 0)
  if (isWatching || machine.wrapped || files.fileOf(node) === files.home) return activate()
  const byHandler = files.project.memo(acrossScopes, node, () => new WeakMap<object, Map<string, Summary>>())
  const summaries = byHandler.get(hooks.handler ?? covered) ?? new Map<string, Summary>()
  byHandler.set(hooks.handler ?? covered, summaries)
  const depth = frames.filter(({ isRelevant }) => !isRelevant).length
  const key = [context, depth, hooks.acceptsKeptAlive, idioms.key].join()
  const summary = summaries.get(key) ?? activate()
  const standsAlone =
    summary.dependsOn.length === 0 &&
    summary.paths.every(({ state, value }) => state.variables.size === 0 && !holdsAnyFunction(value))
  if (standsAlone) summaries.set(key, summary)
  machine.entered.add(node)
  return summary
}
