import { type Call, createMemo, findAll, isCall, type Node, type SourceFile } from '@redproof/syntax'
import type { Project } from './project.ts'

/**
 * The code that a question can see: all of the scope's file, and the parts of other files that the scope leads to.
 * No two files share an offset, so nodes are compared and edited as if all were one text.
 */
export class LinkedFiles {
  readonly calls: Call[]
  /** In characters. */
  readonly length: number
  readonly memo = createMemo()
  readonly parentOf: SourceFile['parentOf']
  readonly placeOf: SourceFile['placeOf']
  readonly callOf: SourceFile['callOf']
  readonly ancestorsOf: SourceFile['ancestorsOf']
  readonly functionAround: SourceFile['functionAround']
  readonly bindingOf: SourceFile['bindingOf']
  readonly bindingsOf: SourceFile['bindingsOf']
  readonly lookUp: SourceFile['lookUp']

  constructor(
    readonly project: Project,
    /** The scope's file. */
    readonly home: SourceFile,
    /** Functions and values of other files. None holds another. */
    readonly parts: readonly Node[] = [],
  ) {
    this.calls = [...home.calls, ...parts.flatMap((part) => this.#indexOf(part).calls)]
    this.length = parts.reduce((sum, { start, end }) => sum + end! - start!, home.text.length)
    // These only follow the links of a node, whichever file it is of.
    this.parentOf = home.parentOf
    this.placeOf = home.placeOf
    this.callOf = home.callOf
    this.ancestorsOf = home.ancestorsOf
    this.functionAround = home.functionAround
    this.bindingOf = home.bindingOf
    this.bindingsOf = home.bindingsOf
    this.lookUp = home.lookUp
  }

  nodes<Type extends Node['type']>(...types: Type[]): Extract<Node, { type: Type }>[] {
    const others = this.parts.flatMap((part) => types.flatMap((type) => this.#indexOf(part).byType.get(type) ?? []))
    return [...this.home.nodes(...types), ...(others as Extract<Node, { type: Type }>[])]
  }

  fileOf(node: Node): SourceFile {
    return this.project.fileOf(node)
  }

  textOf(node: Node): string {
    return this.fileOf(node).textOf(node)
  }

  #indexOf(part: Node) {
    return this.fileOf(part).memo(LinkedFiles, part, () => {
      const index = { calls: [] as Call[], byType: new Map<string, Node[]>() }
      findAll(part, (node) => {
        if (isCall(node)) index.calls.push(node)
        if (!index.byType.get(node.type)?.push(node)) index.byType.set(node.type, [node])
        return false
      })
      return index
    })
  }
}

/** One file, whose names still lead into the others. */
export function linkFile(project: Project, file: SourceFile): LinkedFiles {
  return project.memo(linkFile, file, () => new LinkedFiles(project, file))
}
