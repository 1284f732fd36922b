import {
  argumentsOf,
  byPosition,
  type Call,
  contains,
  definitionOf,
  isFunction,
  isMember,
  isPromiseMethod,
  methodOf,
  type Node,
  type SourceFile,
  unwrap,
} from '@redproof/syntax'
import { anyNames, nameMatches, splitAlternatives } from './callee.ts'
import { describeChain, endOfChain, type Link, linksOf, spellingsOf } from './chain.ts'
import { linksMatch } from './match.ts'
import { nearest } from './nearest.ts'
import { parseCallee } from './parse.ts'

/** The calls whose own name, and not a later one of their chain, is the pattern's last. */
export function callsOf(file: SourceFile, pattern: string): Call[] {
  return file.memo(callsOf, pattern, () => {
    const alternatives = splitAlternatives(pattern)
    if (alternatives.length > 1) return [...unionOf(alternatives.map((one) => callsOf(file, one)))]
    const wanted = parseCallee(pattern)
    const { name } = wanted.at(-1)!
    const candidates = name === anyNames ? file.calls : named(callsByName(file), name)
    // `const save = db.save.bind(db)` only makes another name.
    const isAlias = (call: Call) =>
      methodOf(call) === 'bind' && file.placeOf(call).parent?.type === 'VariableDeclarator'
    return candidates.filter((call) => endsWith(file, wanted, call) && !isAlias(call))
  })
}

export function unionOf<One extends Node>(lists: Iterable<One>[]): Set<One> {
  return new Set(lists.flatMap((nodes) => [...nodes]).sort(byPosition))
}

function named<One extends Node>(byName: Map<string, One[]>, wanted: string): One[] {
  if (!wanted.endsWith(anyNames)) return byName.get(wanted) ?? []
  return [...unionOf([...byName].flatMap(([name, nodes]) => (nameMatches(wanted, name) ? [nodes] : [])))]
}

export function endsWith(file: SourceFile, wanted: Link[], node: Node): boolean {
  return spellingsOf(file, node).some((links) => linksMatch(file, wanted, links, links.length - 1))
}

function callsByName(file: SourceFile): Map<string, Call[]> {
  return file.memo(callsByName, '', () => {
    const byName = new Map<string, Call[]>()
    for (const call of file.calls) {
      for (const name of new Set(spellingsOf(file, call).map((links) => links.at(-1)!.name))) {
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
export function sitesOf(file: SourceFile, pattern: string): ReadonlySet<Node> {
  return file.memo(sitesOf, pattern, () => {
    const alternatives = splitAlternatives(pattern)
    if (alternatives.length > 1) return unionOf(alternatives.map((one) => sitesOf(file, one)))
    const wanted = parseCallee(pattern)
    const isWild = wanted.at(-1)!.name === anyNames
    const calls = callsOf(file, pattern).filter((call) => !isWild || !isPromiseMethod(methodOf(call)))
    const sites: Node[] = calls.map((call) => endOfChain(file, call))
    if (!isWild && !wanted.at(-1)!.call) {
      for (const node of named(referencesByName(file), wanted.at(-1)!.name)) {
        if (endsWith(file, wanted, node) && (wanted.length > 1 || isSurelyFunction(file, node))) sites.push(node)
      }
    }
    return new Set(sites.sort(byPosition))
  })
}

function referencesByName(file: SourceFile): Map<string, Node[]> {
  return file.memo(referencesByName, '', () => {
    const byName = new Map<string, Node[]>()
    for (const node of file.calls.flatMap(argumentsOf).map(unwrap)) {
      if (node.type !== 'Identifier' && !isMember(node)) continue
      for (const last of spellingsOf(file, node).map((links) => links.at(-1)!)) {
        if (!last.call && !byName.get(last.name)?.push(node)) byName.set(last.name, [node])
      }
    }
    return byName
  })
}

/** One name alone also matches data, such as `input.update`. */
function isSurelyFunction(file: SourceFile, node: Node): boolean {
  const receiver = linksOf(file.placeOf(node).parent!).at(-1)!.name
  const takesFunction = /^(then|catch|finally|map|flatMap|forEach|set(Timeout|Interval|Immediate)|queueMicrotask)$/
  return takesFunction.test(receiver) || isFunction(definitionOf(file, node))
}

/** A sentence that lists the calls in `within` whose names are closest to the pattern's. */
export function nearCalls(file: SourceFile, within: Node, pattern: string): string {
  const wanted = parseCallee(splitAlternatives(pattern)[0]!)
  const calls = file.calls.filter((call) => contains(within, call))
  const shown = (call: Call) => {
    const [first] = argumentsOf(call)
    const name = describeChain(linksOf(call))
    const showsArgument = first && wanted.at(-1)!.call && first.end! - first.start! < 50
    return showsArgument ? `${name}(${file.textOf(first)})` : name
  }
  const near = nearest(pattern, calls.map(shown))
  return near.length > 0 ? `Nearest calls: ${near.join(', ')}.` : 'It has no calls.'
}
