import type { Node } from '@babel/types'
import type { Range } from './position.ts'

/** Where a node of Babel's syntax tree stands. */
export interface Site {
  node: Node
  parent?: Site
  /** The property of the parent's node that holds this node, such as `test` or `arguments`. */
  key: string
  /** Its place in that property, if that is a list. */
  index?: number
  /** The text of the whole file. A node's `start` and `end` address it. */
  source: string
}

export interface Replacement {
  /** The code that takes the node's place. Parentheses are added where they are needed. */
  text: string
  /** What it does. By default, "`before` becomes `after`". */
  name?: string
  /** Replace this range as it is, instead of the node. */
  range?: Range
}

type Visit<N, R> = (node: N, site: Site) => R | string | (R | string)[] | false | null | undefined

/** Makes automatic mutants: one for each replacement that its functions return. */
export interface Operator<R extends Replacement = Replacement> {
  name: string
  /** A function for each type of node that it mutates. `*` gets every node. */
  visit: { [Type in Node['type']]?: Visit<Extract<Node, { type: Type }>, R> } & { '*'?: Visit<Node, R> }
}

export function defineOperator(operator: Operator): Operator {
  return operator
}

/** The code of a node, without the parentheses around it. */
export function textOf(node: Node, { source }: Site): string {
  return source.slice(node.start!, node.end!)
}
