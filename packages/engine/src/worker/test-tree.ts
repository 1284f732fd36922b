import { createHash } from 'node:crypto'
import type { Owner } from '../trial/protocol.ts'

/** How to read a runner's own suites and tests. */
export interface TreeReader<Node> {
  /** Undefined for a test. */
  children(node: Node): readonly Node[] | undefined
  title(node: Node): string
  /** How it is marked: as skipped, say, or as the only one to run. */
  mode(node: Node): string | undefined
}

export interface TestTree<Node> {
  /** Depth first. */
  tests: Node[]
  owners: Map<Node, Owner>
  shape: string
  outline: string
}

export function indexTree<Node>(root: Node, reader: TreeReader<Node>): TestTree<Node> {
  const tests: Node[] = []
  const owners = new Map<Node, Owner>()

  function visit(node: Node, path: string[], position: number[]) {
    const children = reader.children(node)
    const first = tests.length
    if (!children) tests.push(node)
    children?.forEach((child, index) => visit(child, [...path, reader.title(child)], [...position, index]))
    const kind = node === root ? 'file' : children ? 'suite' : 'test'
    owners.set(node, { kind, path, position, first, last: tests.length - 1 })
  }

  visit(root, [], [])
  const digest = (by: 'path' | 'position') =>
    createHash('sha1')
      .update(JSON.stringify([...owners].map(([node, owner]) => [owner.kind, owner[by], reader.mode(node)])))
      .digest('base64')
  return { tests, owners, shape: digest('path'), outline: digest('position') }
}
