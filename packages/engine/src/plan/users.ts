// A barrel file makes every test load every module. Following names, and not files, tells which modules can set a
// mutant's code running: the others only hand it on, or hold it in functions of their own.
import { isDeepStrictEqual } from 'node:util'
import { addTo, memoize } from '@redproof/base'
import type { Edges } from '@redproof/syntax'
import type { Mutation } from '../mutation.ts'
import { outlineOf } from './module-outline.ts'

/** How a name leads to a mutant: by itself, or as the namespace of this file, through some of its exports. */
type Lead = true | string

export interface Users {
  /** The modules that may run a mutant when they load, or arrange for that, as a test file does. */
  active: Set<string>
  /** The modules that hold or export something that leads to a mutant. */
  holders: string[]
}

/** `graph` has all files that are loaded together. The mutations must be an operator's, which leave imports and exports alone. */
export function usersOf(mutations: Mutation[], graph: Map<string, Edges>): Users {
  const offsets = new Map<string, number[]>()
  for (const { file, splices } of mutations.flatMap(({ changes }) => changes))
    for (const { start } of splices) addTo(offsets, file, start)
  const importers = new Map<string, string[]>()
  for (const [file, edges] of graph) for (const target of edges.files) addTo(importers, target, file)
  const outline = memoize((file: string) => outlineOf(graph.get(file)!.text, file))
  const exportsOf = new Map<string, Map<string, Lead>>()
  const active = new Set<string>()

  function leads(lead: Lead | undefined, [next, ...rest]: string[]): boolean {
    if (typeof lead !== 'string') return lead === true
    return next === undefined || leads(exportsOf.get(lead)!.get(next), rest)
  }

  /** Undefined if the module is active. */
  function leadingExports(file: string): Map<string, Lead> | undefined {
    const { files, byName } = graph.get(file)!
    const isUnfollowed = (target: string) => exportsOf.get(target)?.size && byName.otherwise.has(target)
    if (files.some((target) => active.has(target) || isUnfollowed(target)) || !outline(file)) return undefined
    const { statements, imports, exports, stars } = outline(file)!
    const names = new Map<string, Lead>()
    for (const { local, specifier, imported } of imports) {
      const target = byName.specifiers.get(specifier)!
      const lead = imported === '*' ? exportsOf.get(target)?.size && target : exportsOf.get(target)?.get(imported)
      if (lead) names.set(local, lead)
    }
    const waiting = new Set(statements)
    for (let before = Infinity; waiting.size < before;) {
      before = waiting.size
      for (const statement of waiting) {
        const { start, end, uses, usesAll, declares } = statement
        const holdsMutant = offsets.get(file)?.some((offset) => start <= offset && offset < end)
        const usesOne = usesAll ? names.size > 0 : uses.some(([name, ...rest]) => leads(names.get(name!), rest))
        if (!holdsMutant && !usesOne) continue
        if (!declares) return undefined
        waiting.delete(statement)
        for (const name of declares) names.set(name, true)
      }
    }
    const handedOn = stars.flatMap((specifier) => [...(exportsOf.get(byName.specifiers.get(specifier)!) ?? [])])
    const own = exports.flatMap(({ exported, local }) =>
      names.has(local) ? [[exported, names.get(local)!] as const] : [],
    )
    return new Map([...handedOn, ...own])
  }

  // A set's loop also visits what is added to it, again if it was deleted.
  const queue = new Set([...offsets.keys()].filter((file) => graph.has(file)))
  const handedOnBy = new Map<string, string[]>()
  for (const file of queue) {
    queue.delete(file)
    const [before, now] = [exportsOf.get(file) ?? new Map<string, Lead>(), leadingExports(file)]
    if (now) exportsOf.set(file, now)
    else active.add(file)
    if (now && isDeepStrictEqual(now, before)) continue
    for (const lead of now?.values() ?? []) if (lead !== true) addTo(handedOnBy, lead, file)
    // What changed can also be read through its namespace, wherever that is handed on.
    const changed = new Set([file])
    for (const one of changed) {
      for (const other of handedOnBy.get(one) ?? []) changed.add(other)
      for (const importer of importers.get(one) ?? []) if (!active.has(importer)) queue.add(importer)
    }
  }

  const holders = [...exportsOf].filter(([file, exported]) => exported.size > 0 || offsets.has(file))
  return { active, holders: holders.map(([file]) => file) }
}
