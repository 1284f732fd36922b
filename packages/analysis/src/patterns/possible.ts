import {
  type Binding,
  type Call,
  isCall,
  isMember,
  isPromiseMethod,
  membersOf,
  methodOf,
  type Node,
} from '@redproof/syntax'
import { definitionOf, isOwner } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { anyNames, nameMatches, splitAlternatives } from './callee.ts'
import { sitesOf, unionOf } from './calls.ts'
import { alternativesOf, endOfChain, isComputed, type Link, linksOf, namesFor, spellingsOf } from './chain.ts'
import { defaultOf, valuesGivenTo } from './changes.ts'
import { linksMatch } from './match.ts'
import { parseCallee } from './parse.ts'

const mostReadings = 32

/**
 * The sites of a pattern, and the calls that may be one: `db[method]()`, `(hard ? db : trash).remove()`, or a call of a
 * variable that is sometimes `db.remove`.
 */
export function possibleSitesOf(files: LinkedFiles, pattern: string): ReadonlySet<Node> {
  return files.memo(possibleSitesOf, pattern, () => {
    const alternatives = splitAlternatives(pattern)
    if (alternatives.length > 1) return unionOf(alternatives.map((one) => possibleSitesOf(files, one)))
    const wanted = parseCallee(pattern)
    const mayMatch = (links: Link[]) => {
      const offset = links.length - wanted.length
      const guessed = links.map((link, at) => {
        const name = wanted[at - offset]?.name
        const mayBe = name && isComputed(link) && namesFor(files, link)?.some((one) => nameMatches(name, one)) !== false
        return mayBe ? { ...link, name } : link
      })
      // With no name in common, `handlers[type]()` would match every pattern.
      const isAnchored =
        links.some((link) => {
          const names = isComputed(link) ? (namesFor(files, link) ?? []) : [link.name]
          return wanted.some(({ name }) => name !== anyNames && names.some((one) => nameMatches(name, one)))
        }) || !links.some(isComputed)
      return isAnchored && linksMatch(files, wanted, guessed, links.length - 1)
    }
    const sites = sitesOf(files, pattern)
    const others = openCallsOf(files).flatMap(([call, readings]) =>
      readings.some(mayMatch) ? endOfChain(files, call) : [],
    )
    return others.every((site) => sites.has(site)) ? sites : unionOf([sites, others])
  })
}

/** The calls whose callee the syntax leaves open, with the ways to read each. */
function openCallsOf(files: LinkedFiles): [Call, Link[][]][] {
  return files.memo(openCallsOf, '', () =>
    files.calls.flatMap((call): [Call, Link[][]][] => {
      if (isPromiseMethod(methodOf(call))) return []
      const spellings = spellingsOf(files, call)
      const readings = [...spellings]
      for (const links of readings)
        if (readings.length < mostReadings)
          readings.push(...otherReadings(files, links), ...tableReadings(files, links))
      const open = readings.filter((links, at) => at >= spellings.length || links.some(isComputed))
      return open.length > 0 ? [[call, open]] : []
    }),
  )
}

/** What a table holds that is written out in the project. */
function entriesOf(files: LinkedFiles, table: Node): Node[] | undefined {
  const node = definitionOf(files, table)
  if (node.type === 'ArrayExpression') return node.elements.flatMap((item) => item ?? [])
  return node.type === 'ObjectExpression' ? membersOf(node).map(({ value }) => value) : undefined
}

/** `handlers[type]()` as a call of each entry of `handlers`. */
function tableReadings(files: LinkedFiles, links: Link[]): Link[][] {
  const at = links.findLastIndex(isComputed)
  const { node, call } = links[at] ?? {}
  if (!isMember(node)) return []
  return (entriesOf(files, node.object) ?? [])
    .flatMap(alternativesOf)
    .filter((entry) => entry.type === 'Identifier' || isMember(entry) || (isCall(entry) && methodOf(entry) === 'bind'))
    .flatMap((entry) => spellingsOf(files, entry))
    .map((meaning) => [...meaning.slice(0, -1), { ...meaning.at(-1)!, call }, ...links.slice(at + 1)])
}

/** The calls such as `client[method]()` that may have the pattern's one name, since nothing shows what `client` holds. */
export function unnamedSitesOf(files: LinkedFiles, pattern: string): Node[] {
  const names = splitAlternatives(pattern)
    .map(parseCallee)
    .flatMap((links) => (links.length === 1 ? links[0]!.name : []))
  const mayBeNamed = (link: Link) => {
    const { node } = link
    if (!isComputed(link) || !isMember(node) || linksOf(node.property)[0]!.name === 'Symbol') return false
    if (entriesOf(files, node.object) || isOwner(definitionOf(files, node.object))) return false
    return names.some((name) => namesFor(files, link)?.some((one) => nameMatches(name, one)) !== false)
  }
  return openCallsOf(files).flatMap(([call]) =>
    spellingsOf(files, call).some((links) => mayBeNamed(links.at(-1)!)) ? endOfChain(files, call) : [],
  )
}

/** The chain with its first name, or a member of an object of this file, replaced by each thing that it may hold. */
function otherReadings(files: LinkedFiles, links: Link[]): Link[][] {
  const held = links.findIndex(({ node }) => isMember(node) && definitionOf(files, node) !== node)
  const at = Math.max(held, 0)
  const { node, call } = links[at]!
  const binding = files.bindingOf(node)
  const values = binding ? openValuesOf(files, binding) : [definitionOf(files, node)]
  return values
    .flatMap(alternativesOf)
    .filter((value) => value !== node)
    .map(linksOf)
    .filter((meaning) => !(call && meaning.at(-1)!.call) && (!binding || files.bindingOf(meaning[0]!.node) !== binding))
    .map((meaning) => [
      ...meaning.slice(0, -1),
      call ? { ...meaning.at(-1)!, call } : meaning.at(-1)!,
      ...links.slice(at + 1),
    ])
}

/** A variable with one value has that among its spellings already. */
function openValuesOf(files: LinkedFiles, binding: Binding): Node[] {
  const values = files.memo(openValuesOf, binding, () => valuesGivenTo(files, binding))
  const fallback = defaultOf(files, binding)
  return fallback ? [...values, fallback] : values.length > 1 ? values : []
}
