import type { Node } from '@babel/types'

/** As much of an expression as decides how tightly it binds. */
export interface Shape {
  type: Node['type']
  operator?: string
}

const binaryOperators = [
  ['??'],
  ['||'],
  ['&&'],
  ['|'],
  ['^'],
  ['&'],
  ['==', '!=', '===', '!=='],
  ['<', '<=', '>', '>=', 'in', 'instanceof'],
  ['<<', '>>', '>>>'],
  ['+', '-'],
  ['*', '/', '%'],
  ['**'],
]
const [sequence, assignment, conditional, loosestBinary] = [0, 1, 2, 3]
const unary = loosestBinary + binaryOperators.length
const [update, member] = [unary + 1, unary + 2]

const binaryLevels = new Map(binaryOperators.flatMap((row, at) => row.map((sign) => [sign, loosestBinary + at])))
const levels: Partial<Record<Node['type'], number>> = {
  SequenceExpression: sequence,
  AssignmentExpression: assignment,
  ArrowFunctionExpression: assignment,
  YieldExpression: assignment,
  ConditionalExpression: conditional,
  // These bind like `<`, but a type would swallow a `|`, `&` or `<` that follows it.
  TSAsExpression: conditional,
  TSSatisfiesExpression: conditional,
  TSInstantiationExpression: conditional,
  TypeCastExpression: sequence,
  UnaryExpression: unary,
  AwaitExpression: unary,
  TSTypeAssertion: unary,
  UpdateExpression: update,
  // `1.toFixed()` doesn't parse.
  NumericLiteral: update,
}

const isBinary = ({ type }: Shape) => type === 'BinaryExpression' || type === 'LogicalExpression'
const levelOf = (shape: Shape) => (isBinary(shape) ? binaryLevels.get(shape.operator!) : levels[shape.type]) ?? member

/** Whether `child` would fall apart, or not parse, as the property `key` of `parent`. */
export function needsParentheses(child: Shape, parent: Shape, key: string): boolean {
  const level = levelOf(child)
  if (isBinary(parent)) {
    const mixesNullish = child.type === parent.type && (child.operator === '??') !== (parent.operator === '??')
    if (parent.operator === '**') return key === 'left' ? level <= unary : level < levelOf(parent)
    return mixesNullish || level < levelOf(parent) + (key === 'right' ? 1 : 0)
  }
  if (parent.type === 'NewExpression' && key === 'callee') return child.type !== 'Identifier'
  if (parent.type === 'Decorator') return child.type !== 'Identifier' && child.type !== 'CallExpression'
  if (key === 'object' || key === 'callee' || key === 'tag' || key === 'superClass') {
    return level < member || (child.type.startsWith('Optional') && !parent.type.startsWith('Optional'))
  }
  return level < loosestLevelIn(parent, key)
}

function loosestLevelIn({ type }: Shape, key: string): number {
  switch (type) {
    case 'TSNonNullExpression':
    case 'TSInstantiationExpression':
    case 'UpdateExpression':
      return member
    case 'UnaryExpression':
    case 'AwaitExpression':
    case 'TSTypeAssertion':
      return unary
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
      return binaryLevels.get('<')!
    case 'ConditionalExpression':
      return key === 'test' ? loosestBinary : assignment
    default:
      return assignment
  }
}

export const isParenthesized = (node: Node) => node.extra?.parenthesized === true
