// Which code of other files a scope can lead to. Only files that hold some of it need to be parsed.
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  findAll,
  isCall,
  isClass,
  isFunction,
  isMember,
  literalOf,
  nameOf,
  type Node,
  type SourceFile,
} from '@redproof/syntax'
import { definitionOf, initialValueOf, isOwner } from './definitions.ts'
import { LinkedFiles } from './linked-files.ts'
import { exportsOf } from './modules.ts'

/** A name or a member access, and the code that it stands for. */
export type Mention = [node: Node, target: Node]

/** Helpers that lead to nothing watched are followed this deep, to see what they throw or answer. */
export const deepestHelper = 3

/**
 * The files, with the parts of others that these nodes lead to. With `words`, code that leads to no file with one of
 * them is left out once it is too deep to be run. Or else each of many scopes would pay for all that they share.
 */
export function linkFrom(files: LinkedFiles, starts: Node[], words?: readonly string[]): LinkedFiles {
  const { project, home } = files
  if (!/\b(import|require|from)\b/.test(home.text)) return files
  const reached = new Set(
    starts.flatMap((start) => (files.fileOf(start) === home ? [start] : partsHolding(files, start))),
  )
  const leading = words && leadingToWords(files, [...reached], words)
  const depths = new Map([...reached].map((part) => [part, 0]))
  const queue = [...reached]
  for (const part of queue) {
    for (const next of partsAfter(files, part)) {
      const isHelper = leading && isFunction(next) && !leading.has(next) && files.fileOf(next) !== home
      const depth = leading?.has(next) ? 0 : depths.get(part)! + (isHelper ? 1 : 0)
      if (depth > deepestHelper || depth >= (depths.get(next) ?? Infinity)) continue
      depths.set(next, depth)
      reached.add(next)
      queue.push(next)
    }
  }
  const parts: Node[] = []
  for (const part of [...reached]
    .filter((one) => files.fileOf(one) !== home)
    .sort((a, b) => a.start! - b.start! || b.end! - a.end!))
    if (parts.length === 0 || !contains(parts.at(-1)!, part)) parts.push(part)
  if (parts.length === 0) return files
  return project.memo(home, parts.map(({ start }) => start).join(), () => new LinkedFiles(project, home, parts))
}

/** The parts that lead to a file with one of the words. Each part is looked at once, however many scopes reach it. */
function leadingToWords(files: LinkedFiles, starts: Node[], words: readonly string[]): ReadonlySet<Node> {
  const { project } = files
  const { users, leading } = project.memo(leadingToWords, words.join(), () => ({
    users: new Map<Node, Node[]>(),
    leading: new Set<Node>(),
  }))
  const fresh = new Set(starts.filter((start) => !users.has(start)))
  // All is read before anything is noted, since a file may not parse.
  for (const part of fresh) for (const next of partsAfter(files, part)) if (!users.has(next)) fresh.add(next)
  for (const part of fresh) users.set(part, [])
  for (const part of fresh) for (const next of partsAfter(files, part)) users.get(next)!.push(part)
  const hasWord = (file: SourceFile) => project.memo(users, file, () => words.some((word) => file.text.includes(word)))
  const found = [...fresh].filter(
    (part) => hasWord(files.fileOf(part)) || partsAfter(files, part).some((next) => leading.has(next)),
  )
  for (const part of found) {
    if (leading.has(part)) continue
    leading.add(part)
    for (const user of users.get(part)!) found.push(user)
  }
  return leading
}

function partsAfter(files: LinkedFiles, part: Node): Node[] {
  return files.project.memo(partsAfter, part, () => [
    ...new Set(
      mentionsIn(files, part).flatMap(([, target]) => (contains(part, target) ? [] : partsHolding(files, target))),
    ),
  ])
}

/** A function is taken whole, with the functions around it. So is a class or a module that is handed on. */
function partsHolding(files: LinkedFiles, node: Node): Node[] {
  if (node.type === 'Program') return [...exportsOf(files, files.fileOf(node)).values()]
  return literalOf(node) ? [] : [files.ancestorsOf(node).findLast(isFunction) ?? node]
}

export function mentionsIn(files: LinkedFiles, part: Node): Mention[] {
  return files.project.memo(mentionsIn, part, () => {
    const mentions: Mention[] = []
    const add = (node: Node, target: Node) => mentions.push([node, target])
    /** Tells whether the node names some code by itself, so that there is nothing more to find inside it. */
    const isSettled = (node: Node): boolean => {
      if (part.type !== 'Program' && node !== part && isPackageOptions(files, node)) return true
      if (node.type === 'ExportAllDeclaration')
        for (const value of exportsOf(files, files.fileOf(node)).values()) add(node, value)
      if (!/^(Identifier|Super|(This|Call|Await|(Optional)?Member)Expression)$/.test(node.type))
        return node.type === 'ImportDeclaration'
      const target = definitionOf(files, node)
      const binding = files.bindingOf(target)
      if (binding?.identifier === node && node !== part && !files.parentOf(node)!.type.startsWith('Export')) return true
      // A variable with no one value may hold any that it is given.
      if (binding && binding.kind === 'local')
        for (const source of [binding.declaration, ...binding.writes]) add(node, source)
      if (target === node) return false
      if (!isOwner(target) || !isLookedInto(files, node)) add(node, target)
      return isMember(node) && isOwner(definitionOf(files, node.object)) && findAll(node.object, isCall).length === 0
    }
    findAll(part, isSettled)
    return mentions
  })
}

/**
 * Whether an argument is an object of a module that configures a package, as in `NextAuth({ callbacks })` or
 * `getServerSession(options)`. When its hooks run is the package's affair, so those of other files are not followed.
 */
export function isPackageOptions(files: LinkedFiles, node: Node): boolean {
  const { outer, parent } = files.placeOf(node)
  if (!isCall(parent) || !argumentsOf(parent).includes(outer)) return false
  const object = definitionOf(files, node)
  if (object.type !== 'ObjectExpression' || files.functionAround(object)) return false
  const maker = definitionOf(files, calleeOf(parent))
  const isBuiltIn = isMember(maker) && maker.object.type === 'Identifier' && !files.bindingOf(maker.object)
  return !isFunction(maker) && !isClass(maker) && !isBuiltIn
}

/** Whether only some members of a class, an object or a module are asked for here, by their names. */
function isLookedInto(files: LinkedFiles, node: Node): boolean {
  const { outer, parent } = files.placeOf(node)
  if (isMember(parent)) return parent.object === outer && nameOf(parent) !== undefined
  if (parent?.type === 'AwaitExpression') return isLookedInto(files, parent)
  if (parent?.type !== 'VariableDeclarator') return false
  return parent.id.type === 'Identifier'
    ? Boolean(initialValueOf(files.bindingOf(parent.id)))
    : parent.id.type === 'ObjectPattern' &&
        parent.id.properties.every(
          (one) => one.type === 'ObjectProperty' && definitionOf(files, one.value) !== one.value,
        )
}

/** The places that name each function or value: also as a member, or through an import. */
export function mentionsByTarget(files: LinkedFiles): Map<Node, Node[]> {
  return files.memo(mentionsByTarget, '', () => {
    const byTarget = new Map<Node, Node[]>()
    for (const part of [files.home.program, ...files.parts]) {
      for (const [node, target] of mentionsIn(files, part))
        if (!byTarget.get(target)?.push(node)) byTarget.set(target, [node])
    }
    return byTarget
  })
}

export function callersOf(files: LinkedFiles): Map<Node, Call[]> {
  return files.memo(callersOf, '', () => {
    const callers = new Map<Node, Call[]>()
    for (const call of files.calls) {
      const target = definitionOf(files, calleeOf(call))
      if (!callers.get(target)?.push(call)) callers.set(target, [call])
    }
    return callers
  })
}
