import type * as t from '@babel/types'
import { addTo, messageOf, RedproofError } from '@redproof/base'
import { type Binding, type Linked, linkTree, lookUp } from './bindings.ts'
import { isCode } from './languages.ts'
import { type Call, calleeOf, isCall, isFunction, isTypeOnly, type Node } from './nodes.ts'
import { parseCode } from './parse.ts'

export type { Binding }

/** A parsed file, with the look-ups that every question to it needs. */
export class SourceFile {
  readonly program: t.Program
  readonly calls: Call[] = []
  readonly #byType = new Map<string, Node[]>()

  constructor(
    readonly path: string,
    readonly text: string,
    /** What the offsets of its nodes count from. */
    readonly start = 0,
  ) {
    this.program = parseCode(text, path, start).program
    linkTree(this.program, (node) => {
      if (isCall(node)) this.calls.push(node)
      addTo(this.#byType, node.type, node)
    })
  }

  nodes<Type extends Node['type']>(...types: Type[]): Extract<Node, { type: Type }>[] {
    return types.flatMap((type) => this.#byType.get(type) ?? []) as Extract<Node, { type: Type }>[]
  }

  parentOf(node: Node): Node | undefined {
    return (node as Linked).up
  }

  /** The node with the casts around it, and what holds that. */
  placeOf(node: Node): { outer: Node; parent: Node | undefined } {
    const parent = this.parentOf(node)
    return parent && isTypeOnly(parent) ? this.placeOf(parent) : { outer: node, parent }
  }

  /** The call that has this expression as its callee. */
  callOf(node: Node): Call | undefined {
    const { parent } = this.placeOf(node)
    return isCall(parent) && calleeOf(parent) === node ? parent : undefined
  }

  ancestorsOf(node: Node): Node[] {
    const ancestors = []
    for (let at = this.parentOf(node); at; at = this.parentOf(at)) ancestors.push(at)
    return ancestors
  }

  functionAround(node: Node): t.Function | undefined {
    let at = this.parentOf(node)
    while (at && !isFunction(at)) at = this.parentOf(at)
    return at
  }

  bindingOf(node: Node): Binding | undefined {
    return (node as Linked).binding
  }

  /** What a name means at a place. */
  lookUp(name: string, at: Node): Binding | undefined {
    return lookUp(name, at)
  }

  /** The variables whose scope is this block or function. */
  bindingsOf(node: Node): Binding[] {
    const parent = this.parentOf(node)
    const owner: Linked = node.type === 'BlockStatement' && isFunction(parent) ? parent : node
    return [...(owner.bindings?.values() ?? [])]
  }

  textOf(node: Node): string {
    return this.text.slice(node.start! - this.start, node.end! - this.start)
  }

  readonly memo = createMemo()
}

/** Computes each answer once. `topic` is any stable value that tells questions apart. */
export function createMemo() {
  const memos = new Map<unknown, Map<unknown, unknown>>()
  return <Answer>(topic: unknown, key: unknown, compute: () => Answer): Answer => {
    let answers = memos.get(topic)
    if (!answers) memos.set(topic, (answers = new Map()))
    const known = answers.get(key) as Answer
    if (known !== undefined || answers.has(key)) return known
    const answer = compute()
    answers.set(key, answer)
    return answer
  }
}

const longestFile = 8 * 2 ** 20
const cachedFiles = 5000
const cachedCharacters = 4 * 2 ** 20

/** By path and length, most recently used last. The text is compared, since a mutation changes it in place. */
const cache = new Map<string, SourceFile>()
let cachedSize = 0
let nextStart = 0

/** With `isApart`, the file's offsets overlap with those of no other such file, so that an offset tells the file too. */
export function openFile(path: string, text: string, isApart = false): SourceFile {
  const key = `${isApart} ${text.length}:${path}`
  const cached = cache.get(key)
  const file = cached?.text === text ? cached : parseFile(path, text, isApart ? nextStart : 0)
  nextStart = Math.max(nextStart, file.start + text.length + 1)
  if (!cache.delete(key)) cachedSize += text.length
  for (const [oldKey, old] of cache) {
    if (cachedSize <= cachedCharacters && cache.size < cachedFiles) break
    cache.delete(oldKey)
    cachedSize -= old.text.length
  }
  cache.set(key, file)
  return file
}

export function parseFile(path: string, text: string, start = 0): SourceFile {
  if (!isCode(path)) throw new RedproofError('not-code', `${path} is not JavaScript, TypeScript, Vue or Svelte.`)
  if (text.length > longestFile)
    throw new RedproofError('too-large', `${path} is larger than ${longestFile / 2 ** 20} MiB.`)
  try {
    return new SourceFile(path, text, start)
  } catch (cause) {
    throw new RedproofError('syntax-error', `${path} does not parse: ${messageOf(cause)}`, { cause })
  }
}
