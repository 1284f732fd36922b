import type { Binding, NodePath } from '@babel/traverse'
import type * as t from '@babel/types'
import { messageOf, RedproofError } from '../errors.ts'
import { isCode } from './languages.ts'
import { type Call, isCall, isFunction, isTypeOnly, type Node } from './nodes.ts'
import { parseCode } from './parse.ts'
import { traverse } from './traverse.ts'

export type { Binding }

/** A parsed file, with the look-ups that every question to it needs. */
export class SourceFile {
  readonly program: t.Program
  readonly calls: Call[] = []
  readonly #paths = new Map<Node, NodePath>()
  readonly #byType = new Map<string, Node[]>()
  readonly #memos = new Map<unknown, Map<unknown, unknown>>()

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    const tree = parseCode(text, path)
    this.program = tree.program
    traverse(tree, {
      enter: (nodePath) => {
        const { node } = nodePath
        this.#paths.set(node, nodePath)
        if (isCall(node)) this.calls.push(node)
        const ofType = this.#byType.get(node.type)
        if (ofType) ofType.push(node)
        else this.#byType.set(node.type, [node])
      },
    })
  }

  nodes<Type extends Node['type']>(...types: Type[]): Extract<Node, { type: Type }>[] {
    return types.flatMap((type) => this.#byType.get(type) ?? []) as Extract<Node, { type: Type }>[]
  }

  parentOf(node: Node): Node | undefined {
    return node === this.program ? undefined : this.#paths.get(node)?.parent
  }

  /** The node with the casts around it, and what holds that. */
  placeOf(node: Node): { outer: Node; parent: Node | undefined } {
    const parent = this.parentOf(node)
    return parent && isTypeOnly(parent) ? this.placeOf(parent) : { outer: node, parent }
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
    return node.type === 'Identifier' ? this.lookUp(node.name, node) : undefined
  }

  /** What a name means at a place. */
  lookUp(name: string, at: Node): Binding | undefined {
    return this.#paths.get(at)?.scope.getBinding(name)
  }

  /** The variables whose scope is this block or function. */
  bindingsOf(node: Node): Binding[] {
    const scope = this.#paths.get(node)?.scope
    const owns = scope && (scope.block === node || (isFunction(scope.block) && scope.block.body === node))
    return owns ? Object.values(scope.bindings) : []
  }

  textOf(node: Node): string {
    return this.text.slice(node.start!, node.end!)
  }

  /** Computes an answer once per file. `topic` is any stable value that tells questions apart. */
  memo<Answer>(topic: unknown, key: unknown, compute: () => Answer): Answer {
    let answers = this.#memos.get(topic)
    if (!answers) this.#memos.set(topic, (answers = new Map()))
    const known = answers.get(key) as Answer
    if (known !== undefined || answers.has(key)) return known
    const answer = compute()
    answers.set(key, answer)
    return answer
  }
}

const longestFile = 8 * 2 ** 20
const cachedFiles = 500
const cachedCharacters = 2 * 2 ** 20

/** By path and length, most recently used last. The text is compared, since a mutation changes it in place. */
const cache = new Map<string, SourceFile>()
let cachedSize = 0

export function openFile(path: string, text: string): SourceFile {
  const key = `${text.length}:${path}`
  const cached = cache.get(key)
  const file = cached?.text === text ? cached : parseFile(path, text)
  if (!cache.delete(key)) cachedSize += text.length
  for (const [oldKey, old] of cache) {
    if (cachedSize <= cachedCharacters && cache.size < cachedFiles) break
    cache.delete(oldKey)
    cachedSize -= old.text.length
  }
  cache.set(key, file)
  return file
}

export function parseFile(path: string, text: string): SourceFile {
  if (!isCode(path)) throw new RedproofError(`${path} is not JavaScript, TypeScript, Vue or Svelte.`)
  if (text.length > longestFile) throw new RedproofError(`${path} is larger than ${longestFile / 2 ** 20} MiB.`)
  try {
    return new SourceFile(path, text)
  } catch (cause) {
    throw new RedproofError(`${path} does not parse: ${messageOf(cause)}`, { cause })
  }
}
