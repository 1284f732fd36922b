import {
  type Binding,
  type Call,
  definitionOf,
  isMember,
  isPromiseMethod,
  methodOf,
  type Node,
  type SourceFile,
} from '@redproof/syntax'
import { nameMatches, splitAlternatives } from './callee.ts'
import { sitesOf, unionOf } from './calls.ts'
import { alternativesOf, endOfChain, isComputed, type Link, linksOf, namesFor, spellingsOf } from './chain.ts'
import { valuesGivenTo } from './changes.ts'
import { linksMatch } from './match.ts'
import { parseCallee } from './parse.ts'

const mostReadings = 32

/**
 * The sites of a pattern, and the calls that may be one: `db[method]()`, `(hard ? db : trash).remove()`, or a call of a
 * variable that is sometimes `db.remove`.
 */
export function possibleSitesOf(file: SourceFile, pattern: string): ReadonlySet<Node> {
  return file.memo(possibleSitesOf, pattern, () => {
    const alternatives = splitAlternatives(pattern)
    if (alternatives.length > 1) return unionOf(alternatives.map((one) => possibleSitesOf(file, one)))
    const wanted = parseCallee(pattern)
    const mayMatch = (links: Link[]) => {
      const offset = links.length - wanted.length
      const guessed = links.map((link, at) => {
        const name = wanted[at - offset]?.name
        const mayBe = name && isComputed(link) && namesFor(file, link)?.some((one) => nameMatches(name, one)) !== false
        return mayBe ? { ...link, name } : link
      })
      // With no name in common, `handlers[type]()` would match every pattern.
      const isAnchored = links.slice(-wanted.length).some((link) => !isComputed(link) || namesFor(file, link))
      return isAnchored && linksMatch(file, wanted, guessed, links.length - 1)
    }
    const sites = sitesOf(file, pattern)
    const others = openCallsOf(file).flatMap(([call, readings]) =>
      readings.some(mayMatch) ? endOfChain(file, call) : [],
    )
    return others.every((site) => sites.has(site)) ? sites : unionOf([sites, others])
  })
}

/** The calls whose callee the syntax leaves open, with the ways to read each. */
function openCallsOf(file: SourceFile): [Call, Link[][]][] {
  return file.memo(openCallsOf, '', () =>
    file.calls.flatMap((call): [Call, Link[][]][] => {
      if (isPromiseMethod(methodOf(call))) return []
      const spellings = spellingsOf(file, call)
      const readings = [...spellings]
      for (const links of readings) if (readings.length < mostReadings) readings.push(...otherReadings(file, links))
      const open = readings.filter((links, at) => at >= spellings.length || links.some(isComputed))
      return open.length > 0 ? [[call, open]] : []
    }),
  )
}

/** The chain with its first name, or a member of an object of this file, replaced by each thing that it may hold. */
function otherReadings(file: SourceFile, links: Link[]): Link[][] {
  const held = links.findIndex(({ node }) => isMember(node) && definitionOf(file, node) !== node)
  const at = Math.max(held, 0)
  const { node, call } = links[at]!
  const binding = file.bindingOf(node)
  const values = binding ? openValuesOf(file, binding) : [definitionOf(file, node)]
  return values
    .flatMap(alternativesOf)
    .filter((value) => value !== node)
    .map(linksOf)
    .filter((meaning) => !(call && meaning.at(-1)!.call) && (!binding || file.bindingOf(meaning[0]!.node) !== binding))
    .map((meaning) => [
      ...meaning.slice(0, -1),
      call ? { ...meaning.at(-1)!, call } : meaning.at(-1)!,
      ...links.slice(at + 1),
    ])
}

/** A variable with one value has that among its spellings already. */
function openValuesOf(file: SourceFile, binding: Binding): Node[] {
  const values = file.memo(openValuesOf, binding, () => valuesGivenTo(file, binding))
  return values.length > 1 ? values : []
}
