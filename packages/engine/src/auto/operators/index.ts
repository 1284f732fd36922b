import type { BuiltInOperator } from '../edits.ts'
import * as own from './own.ts'
import * as stryker from './stryker.ts'

const listOf = (operators: Record<string, BuiltInOperator>) =>
  Object.values(operators).sort((a, b) => (a.name < b.name ? -1 : 1))

export const strykerOperators = listOf(stryker)
export const ownOperators = listOf(own)
