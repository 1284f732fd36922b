import { arithmeticOperator } from './arithmetic-operator.ts'
import { arrayDeclaration } from './array-declaration.ts'
import { arrowFunction } from './arrow-function.ts'
import { assignmentOperator } from './assignment-operator.ts'
import { bitwiseOperator } from './bitwise-operator.ts'
import { blockStatement } from './block-statement.ts'
import { booleanLiteral } from './boolean-literal.ts'
import { callExpression } from './call-expression.ts'
import { conditionalExpression } from './conditional-expression.ts'
import { dropAwait } from './drop-await.ts'
import { dropEarlyExit } from './drop-early-exit.ts'
import { dropRethrow } from './drop-rethrow.ts'
import { equalityOperator } from './equality-operator.ts'
import { fireAndForget } from './fire-and-forget.ts'
import { logicalOperator } from './logical-operator.ts'
import { methodExpression } from './method-expression.ts'
import { misspellEnv } from './misspell-env.ts'
import { objectLiteral } from './object-literal.ts'
import { optionalChaining } from './optional-chaining.ts'
import { regex } from './regex.ts'
import { stringLiteral } from './string-literal.ts'
import { swallowError } from './swallow-error.ts'
import { swapAwaits } from './swap-awaits.ts'
import { unaryOperator } from './unary-operator.ts'
import { updateOperator } from './update-operator.ts'

export const strykerOperators = [
  arithmeticOperator,
  arrayDeclaration,
  arrowFunction,
  assignmentOperator,
  bitwiseOperator,
  blockStatement,
  booleanLiteral,
  callExpression,
  conditionalExpression,
  equalityOperator,
  logicalOperator,
  methodExpression,
  objectLiteral,
  optionalChaining,
  regex,
  stringLiteral,
  unaryOperator,
  updateOperator,
]

export const ownOperators = [
  dropAwait,
  fireAndForget,
  swallowError,
  dropRethrow,
  swapAwaits,
  dropEarlyExit,
  misspellEnv,
]
