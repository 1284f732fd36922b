import {
  argumentsOf,
  byPosition,
  type Call,
  contains,
  isFunction,
  isMember,
  isPromiseMethod,
  methodOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { anyNames, nameMatches, splitAlternatives } from './callee.ts'
import { describeChain, endOfChain, type Link, linksOf, spellingsOf } from './chain.ts'
import { linksMatch } from './match.ts'
import { nearest } from './nearest.ts'
import { parseCallee } from './parse.ts'

/** The calls whose own name, and not a later one of their chain, is the pattern's last. */
export function callsOf(files: LinkedFiles, pattern: string): Call[] {
  return files.memo(callsOf, pattern, () => {
    const alternatives = splitAlternatives(pattern)
    if (alternatives.length > 1) return [...unionOf(alternatives.map((one) => callsOf(files, one)))]
    const wanted = parseCallee(pattern)
    const { name } = wanted.at(-1)!
    const candidates = name === anyNames ? files.calls : named(callsByName(files), name)
    // `const save = db.save.bind(db)` only makes another name.
    const isAlias = (call: Call) =>
      methodOf(call) === 'bind' && files.placeOf(call).parent?.type === 'VariableDeclarator'
    return candidates.filter((call) => endsWith(files, wanted, call) && !isAlias(call))
  })
}

export function unionOf<One extends Node>(lists: Iterable<One>[]): Set<One> {
  return new Set(lists.flatMap((nodes) => [...nodes]).sort(byPosition))
}

function named<One extends Node>(byName: Map<string, One[]>, wanted: string): One[] {
  if (!wanted.endsWith(anyNames)) return byName.get(wanted) ?? []
  return [...unionOf([...byName].flatMap(([name, nodes]) => (nameMatches(wanted, name) ? [nodes] : [])))]
}

export function endsWith(files: LinkedFiles, wanted: Link[], node: Node): boolean {
  const isWild = wanted.at(-1)!.name === anyNames && !wanted.some(({ call }) => call)
  return spellingsOf(files, node).some((all) => {
    // `db.*` is no call on the rows that `db` gave.
    const links = isWild ? all.slice(all.slice(0, -1).findLastIndex(({ isAwaited }) => isAwaited) + 1) : all
    return linksMatch(files, wanted, links, links.length - 1)
  })
}

function callsByName(files: LinkedFiles): Map<string, Call[]> {
  return files.memo(callsByName, '', () => {
    const byName = new Map<string, Call[]>()
    for (const call of files.calls) {
      for (const name of new Set(spellingsOf(files, call).map((links) => links.at(-1)!.name))) {
        if (!byName.get(name)?.push(call)) byName.set(name, [call])
      }
    }
    return byName
  })
}

/**
 * The places where a callee is called: the end of each chain, and each argument that hands the function itself on,
 * as in `items.forEach(db.save)`.
 */
export function sitesOf(files: LinkedFiles, pattern: string): ReadonlySet<Node> {
  return files.memo(sitesOf, pattern, () => {
    const alternatives = splitAlternatives(pattern)
    if (alternatives.length > 1) return unionOf(alternatives.map((one) => sitesOf(files, one)))
    const wanted = parseCallee(pattern)
    const isWild = wanted.at(-1)!.name === anyNames
    const calls = callsOf(files, pattern).filter((call) => !isWild || !isPromiseMethod(methodOf(call)))
    const sites: Node[] = calls.map((call) => endOfChain(files, call))
    if (!isWild && !wanted.at(-1)!.call) {
      for (const node of named(referencesByName(files), wanted.at(-1)!.name)) {
        if (endsWith(files, wanted, node) && (wanted.length > 1 || isSurelyFunction(files, node))) sites.push(node)
      }
    }
    return new Set(sites.sort(byPosition))
  })
}

function referencesByName(files: LinkedFiles): Map<string, Node[]> {
  return files.memo(referencesByName, '', () => {
    const byName = new Map<string, Node[]>()
    for (const node of files.calls.flatMap(argumentsOf).map(unwrap)) {
      if (node.type !== 'Identifier' && !isMember(node)) continue
      for (const last of spellingsOf(files, node).map((links) => links.at(-1)!)) {
        if (!last.call && !byName.get(last.name)?.push(node)) byName.set(last.name, [node])
      }
    }
    return byName
  })
}

/** One name alone also matches data, such as `input.update`. */
function isSurelyFunction(files: LinkedFiles, node: Node): boolean {
  const receiver = linksOf(files.placeOf(node).parent!).at(-1)!.name
  const takesFunction = /^(then|catch|finally|map|flatMap|forEach|set(Timeout|Interval|Immediate)|queueMicrotask)$/
  return takesFunction.test(receiver) || isFunction(definitionOf(files, node))
}

/** A sentence that lists the calls in `within` whose names are closest to the pattern's. */
export function nearCalls(files: LinkedFiles, within: Node, pattern: string): string {
  const wanted = parseCallee(splitAlternatives(pattern)[0]!)
  const calls = files.calls.filter((call) => contains(within, call))
  const shown = (call: Call) => {
    const [first] = argumentsOf(call)
    const name = describeChain(linksOf(call))
    const showsArgument = first && wanted.at(-1)!.call && first.end! - first.start! < 50
    return showsArgument ? `${name}(${files.textOf(first)})` : name
  }
  const near = nearest(pattern, calls.map(shown))
  return near.length > 0 ? `Nearest calls: ${near.join(', ')}.` : 'It has no calls.'
}
