// Where a value is tested.
import { byPosition, findAll, isMember, type Node } from '@redproof/syntax'
import type { LinkedFiles } from '../project/linked-files.ts'

const combines = /^((Logical|Binary|Unary|Await|(Optional)?Member)Expression)$/

/** An expression with each one around it that only works on its value, innermost first. */
export function around(files: LinkedFiles, node: Node): Node[] {
  const { outer, parent } = files.placeOf(node)
  const goesOn = parent && combines.test(parent.type) && !(isMember(parent) && parent.object !== outer)
  return goesOn ? [node, ...around(files, parent)] : [node]
}

/** The statement or expression that a value decides, if it is its test. */
export function choiceOf(files: LinkedFiles, node: Node): Node | undefined {
  const { outer, parent } = files.placeOf(around(files, node).at(-1)!)
  return (parent?.type === 'IfStatement' || parent?.type === 'ConditionalExpression') && parent.test === outer
    ? parent
    : undefined
}

/** The first test of a value, under whatever names it gets. Later tests are about something else. */
export function firstTestOf(files: LinkedFiles, node: Node, depth = 0): Node | undefined {
  if (choiceOf(files, node)) return node
  const { parent } = files.placeOf(around(files, node).at(-1)!)
  const target =
    parent?.type === 'VariableDeclarator'
      ? parent.id
      : parent?.type === 'AssignmentExpression'
        ? parent.left
        : undefined
  const names = target && depth < 3 ? findAll(target, ({ type }) => type === 'Identifier') : []
  const uses = names.flatMap((name) => files.bindingOf(name)?.references ?? []).filter((use) => use.start! > node.end!)
  return uses.flatMap((use) => firstTestOf(files, use, depth + 1) ?? []).sort(byPosition)[0]
}
