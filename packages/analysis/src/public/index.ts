export type {
  AlwaysOptions,
  CalledOptions,
  Condition,
  ContainingOptions,
  FilterOptions,
  FoundCall,
  GuardOptions,
  OrderOptions,
  RemoveOptions,
  ResultOf,
  Selection,
  SelectionStep,
} from '../assertion-types.ts'
export { nearest } from '../patterns/nearest.ts'
export { asPromise, forgotten, swallowed } from '../builders/failures.ts'
export { argumentsMatch, chainMatches, nameMatches, splitAlternatives } from '../patterns/callee.ts'
export { parseCallee } from '../patterns/parse.ts'
export type { Analysis, Answer, Question } from '../ask/question.ts'
export type { Remember } from '../ask/memory.ts'
