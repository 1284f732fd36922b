import type * as t from '@babel/types'
import {
  argumentsOf,
  type Binding,
  type Call,
  calleeOf,
  isCall,
  isFunction,
  isMember,
  isPromiseMethod,
  literalOf,
  methodOf,
  nameOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { importedBy, importedNode } from '../project/modules.ts'
import { callersOf, mentionsByTarget } from '../project/reach.ts'

/** One name of `a.b(x).c()`, with its call if it has one. */
export interface Link {
  name: string
  node: Node
  call?: Call
  /** Made before this expression: in a variable that it starts from, or behind an `await`. */
  earlier?: boolean
  /** Its result is awaited, so the names after it are those of that result. */
  isAwaited?: boolean
}

const unnamed = '?'
const mostSpellings = 12
const asEarlier = (links: Link[]) => links.map((link) => (link.call ? { ...link, earlier: true } : link))

export function linksOf(expression: Node): Link[] {
  const node = unwrap(expression)
  if (node.type === 'Identifier') return [{ name: node.name, node }]
  if (node.type === 'ThisExpression') return [{ name: 'this', node }]
  if (node.type === 'Super') return [{ name: 'super', node }]
  if (node.type === 'Import') return [{ name: 'import', node }]
  if (node.type === 'MetaProperty') return [node.meta, node.property].map(({ name }) => ({ name, node }))
  if (node.type === 'AwaitExpression') {
    const links = asEarlier(linksOf(node.argument))
    return links.with(-1, { ...links.at(-1)!, isAwaited: Boolean(links.at(-1)!.call) })
  }
  if (isMember(node)) return [...linksOf(node.object), { name: nameOf(node) ?? unnamed, node }]
  if (!isCall(node)) return [{ name: unnamed, node }]
  const links = linksOf(calleeOf(node))
  const method = methodOf(node)
  if ((method === 'call' || method === 'apply' || method === 'bind') && links.length > 2 && !links.at(-2)!.call) {
    links.pop()
    if (method === 'bind') return links
  }
  return calledBy(links, node)
}

export function calledBy(links: Link[], call: Call): Link[] {
  const last = links.at(-1)!
  return last.call ? [...links, { name: unnamed, node: call, call }] : links.with(-1, { ...last, call })
}

/** The chain as it is written, then with its first name replaced by each thing that the name stands for. */
export function spellingsOf(files: LinkedFiles, node: Node): Link[][] {
  const shared = files.project.spellings.get(node)
  return (
    shared ??
    files.memo(spellingsOf, node, () => {
      const written = linksOf(node)
      const spellings = [written]
      const resolved = written.map((link) => {
        const names = link.name === unnamed ? namesFor(files, link) : undefined
        return names?.length === 1 ? { ...link, name: names[0]! } : link
      })
      if (resolved.some((link, at) => link !== written[at])) spellings.push(resolved)
      // `save.call(db, x)` also reads as a call of a method named `call`, so both are offered.
      if (written.length === 2 && !written[0]!.call && /^(call|apply|bind)$/.test(written[1]!.name)) {
        spellings.push([{ ...written[0]!, call: written[1]!.name === 'bind' ? undefined : written[1]!.call }])
      }
      for (const [first, ...rest] of spellings) {
        const binding = files.bindingOf(first!.node)
        for (const meaning of binding ? files.memo(meaningsOf, binding, () => meaningsOf(files, binding)) : []) {
          const last = meaning.at(-1)!
          if (spellings.length >= mostSpellings || (first!.call && last.call)) continue
          const joined = first!.call ? { ...last, call: first!.call, earlier: first!.earlier } : last
          spellings.push([...meaning.slice(0, -1), joined, ...rest])
        }
      }
      // Only what a parameter stands for depends on which callers the question can see.
      const isOpen = ([first, ...rest]: Link[]) =>
        files.bindingOf(first!.node)?.kind === 'param' || rest.some(isComputed)
      if (!spellings.some(isOpen)) files.project.spellings.set(node, spellings)
      return spellings
    })
  )
}

export const isComputed = ({ name, node }: Link) => name === unnamed && isMember(node)

/** The names that `db[key]` can have, if the syntax shows them all. */
export function namesFor(files: LinkedFiles, { node }: Link): string[] | undefined {
  if (!isMember(node)) return undefined
  const key = definitionOf(files, node.property)
  const keys = (allArgumentsFor(files, key) ?? [key]).flatMap((one) => alternativesOf(definitionOf(files, one)))
  const literals = keys.map((one) => literalOf(definitionOf(files, one)))
  return literals.every(Boolean) ? [...new Set(literals.map((one) => String(one!.value)))] : undefined
}

/** What a parameter of another file's helper is given, if the scope's code does nothing with that helper but call it. */
function allArgumentsFor(files: LinkedFiles, name: Node): Node[] | undefined {
  const binding = files.bindingOf(name)
  if (binding?.kind !== 'param' || binding.writes.length > 0 || files.fileOf(name) === files.home) return undefined
  const calls = callersOf(files).get(binding.block) ?? []
  const given = argumentsFor(files, binding.block, binding.identifier)
  const isUse = (mention: Node) => files.functionAround(mention) && files.bindingOf(mention)?.identifier !== mention
  const mentions = (mentionsByTarget(files).get(binding.block) ?? []).filter(isUse)
  return given.length > 0 && given.length === calls.length && mentions.every((mention) => files.callOf(mention))
    ? given
    : undefined
}

function meaningsOf(files: LinkedFiles, binding: Binding): Link[][] {
  if (binding.kind === 'module') return importedMeaningsOf(files, binding.identifier)
  const keys: Link[] = []
  let target: Node = binding.identifier
  for (let holder = files.parentOf(target); holder; holder = files.parentOf(target)) {
    if (holder.type === 'ObjectProperty') keys.unshift({ name: nameOf(holder) ?? unnamed, node: holder })
    else if (holder.type !== 'ObjectPattern' && holder.type !== 'AssignmentPattern') break
    target = holder
  }
  const sources = sourcesOf(files, binding, target)
    .flatMap(alternativesOf)
    .map((source) => asEarlier(linksOf(source)))
  if (sources.length === 0 && keys.length > 0) return [keys]
  return sources
    .map((links) => [...links, ...keys])
    .filter((links) => links.at(-1)!.name !== unnamed || isComputed(links.at(-1)!))
}

/** The names that an import has on its way from its declaration. */
function importedMeaningsOf(files: LinkedFiles, name: Node): Link[][] {
  const meanings: Link[][] = []
  const passed = new Set<Node>()
  for (let at: Node | undefined = name; at && !passed.has(at); at = importedNode(files, at)) {
    passed.add(at)
    const imported = importedBy(files, at)
    if (imported && !/^(\*|default)$/.test(imported.name))
      meanings.push([{ name: imported.name, node: files.parentOf(at)! }])
    const own = imported ? undefined : at.type === 'FunctionDeclaration' || at.type === 'ClassDeclaration' ? at.id : at
    if (own && linksOf(own).at(-1)!.name !== unnamed) meanings.push(asEarlier(linksOf(own)))
  }
  // The last leads on to what it was declared with.
  return meanings.filter(
    (links, at) => at === meanings.length - 1 || describeChain(links) !== describeChain(meanings[at + 1]!),
  )
}

/** `tx ?? prisma` may be either. */
export function alternativesOf(expression: Node): Node[] {
  const node = unwrap(expression)
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(alternativesOf)
  const isChoice = node.type === 'LogicalExpression' && node.operator !== '&&'
  return isChoice ? [node.left, node.right].flatMap(alternativesOf) : [node]
}

/** What is stored in a variable, or in the pattern that declares it. */
function sourcesOf(files: LinkedFiles, binding: Binding, target: Node): Node[] {
  const holder = files.parentOf(target)
  if (isFunction(holder)) return binding.kind === 'param' ? passedTo(files, holder, target) : []
  if (holder?.type !== 'VariableDeclarator') return []
  const assigned = binding.writes.flatMap((node) => {
    return node.type === 'AssignmentExpression' && node.left.type === 'Identifier' ? [node.right] : []
  })
  // A variable with several values names none of them for sure. `q = q.where()` only extends its value.
  const values = [...(holder.init ? [holder.init] : []), ...assigned]
  const fresh = values.filter((value) => files.bindingOf(linksOf(value)[0]!.node) !== binding)
  return fresh.length === 1 ? fresh : []
}

/** The argument that every caller gives for a parameter. */
function passedTo(files: LinkedFiles, fn: t.Function, parameter: Node): Node[] {
  const passed = argumentsFor(files, fn, parameter)
  return passed.every((one) => files.textOf(one) === files.textOf(passed[0]!)) ? passed.slice(0, 1) : []
}

export function argumentsFor(files: LinkedFiles, fn: Node, parameter: Node): Node[] {
  if (!isFunction(fn)) return []
  const index = (fn.params as Node[]).findIndex((one) => one === parameter)
  const calls = index === -1 ? [] : (callersOf(files).get(fn) ?? [])
  return calls.flatMap((call) => argumentsOf(call).slice(index, index + 1))
}

/** The call that goes on from this one's result: `b()` in `a().b()`. */
export function nextInChain(files: LinkedFiles, call: Node): Call | undefined {
  let { outer, parent } = files.placeOf(call)
  if (!isMember(parent)) return undefined
  while (isMember(parent) && parent.object === outer) ({ outer, parent } = files.placeOf(parent))
  return isCall(parent) && calleeOf(parent) === unwrap(outer) && unwrap(outer) !== call ? parent : undefined
}

/** A query-builder chain counts as one call, which is its last. `then`, `catch` and `finally` are not part of it. */
export function endOfChain(files: LinkedFiles, call: Call): Call {
  const next = nextInChain(files, call)
  return next && !isPromiseMethod(methodOf(next)) ? endOfChain(files, next) : call
}

export function describeChain(links: Link[]): string {
  return links.map(({ name, call }, index) => (call && index < links.length - 1 ? `${name}()` : name)).join('.')
}
