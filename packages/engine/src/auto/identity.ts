import type { Site } from '@redproof/base'
import type { Node } from '@babel/types'
import { isFunction } from '@redproof/syntax'
import { stableId } from '../mutation.ts'

const holdsCode = /Statement$|Declaration$|Declarator$|Property$|Method$|^SwitchCase$/

/** How a node begins, up to any body, in a form that line ends and indentation don't change. */
function headOf(node: Node, source: string): string {
  const start = source.slice(node.start!, Math.min(node.end!, node.start! + 400))
  return start.split('{', 1)[0]!.replace(/\s+/g, '').slice(0, 80)
}

/**
 * Gives a function that names the mutants of a file by what they are and what they are in, never by where
 * they are. It must see every mutant of an operator in source order, since it numbers those that look alike.
 */
export function createIdentifier(file: string): (site: Site, operator: string, variant: number) => () => string {
  const contexts = new Map<Site, string>()
  const seen = new Map<string, number>()

  /** The heads of the functions, statements and members around a node, hashed so that depth costs nothing. */
  function contextOf(site: Site | undefined): string {
    while (site && !holdsCode.test(site.node.type) && !isFunction(site.node)) site = site.parent
    if (!site) return file
    if (!contexts.has(site)) contexts.set(site, stableId(contextOf(site.parent), headOf(site.node, site.source)))
    return contexts.get(site)!
  }

  return (site, operator, variant) => {
    const key = [contextOf(site.parent), operator, variant, site.key, headOf(site.node, site.source)].join('\n')
    const occurrence = seen.get(key) ?? 0
    seen.set(key, occurrence + 1)
    return () => stableId(key, occurrence)
  }
}
