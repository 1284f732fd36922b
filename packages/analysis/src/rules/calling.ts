// Which entry points of a scope can reach a call.
import type { AssertionSettings } from '@redproof/base'
import { contains, isFunction, type Node } from '@redproof/syntax'
import { run } from '../flow/run.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import { entryPointsOf, narrow } from '../scopes/entry-points.ts'
import { namesOf, targetOf } from '../scopes/names.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { liveSites } from './violation.ts'

/** A way in that has no name makes the scope itself one of them, so that nothing drops out of a rule unseen. */
export function entryPointsCalling(scope: ResolvedScope, callee: string, settings: AssertionSettings): ResolvedScope[] {
  const { files } = scope
  const sites = possibleSitesOf(files, callee)
  if (sites.size === 0) return []
  const { named, handlers } = entryPointsOf(scope)
  const handlerNodes = new Set(handlers.map(({ node }) => node))
  const covered = new Set<Node>()

  /** A function that only adds routes doesn't make the calls of their handlers. */
  function reaches(entry: ResolvedScope): boolean {
    let isReached = false
    const { machine } = run(entry, settings, {
      sites: [sites],
      call({ state, proceed }, { frames }) {
        isReached ||= !frames.some(({ node }) => node !== entry.node && handlerNodes.has(node))
        return proceed(state)
      },
    })
    for (const node of [entry.node, ...machine.entered, ...machine.reached.keys()]) covered.add(node)
    return isReached
  }

  const found = [...named, ...handlers].filter(reaches)
  if (isFunction(scope.node)) return found
  const { machine, exits } = run(scope, settings, { sites: [sites] })
  for (const entry of new Set(exits.map((exit) => exit.entry))) {
    if (!isFunction(entry) || covered.has(entry) || !reaches({ ...scope, node: entry })) continue
    const name = [...namesOf(files).values()]
      .flat()
      .find(({ holder, value }) => contains(holder, entry) && targetOf(files, value)?.node === entry)
    const byName = name && narrow(scope, { fn: name.path.join('.') })
    found.push(byName?.node === entry ? byName : scope)
  }
  const isWhole = liveSites(machine, sites).every((site) => covered.has(site))
  return [...new Set(isWhole ? found : [...found, scope])]
}
