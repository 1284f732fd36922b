export {
  type AssertionSettings,
  defineOperator,
  type Edit,
  type Operator,
  type Replacement,
  type Site,
  textOf,
} from '@redproof/base'
export { load, type LoadOptions } from './load/load.ts'
export { mustCatch } from './must-catch.ts'
export { defineConfig, type Settings } from '@redproof/base/settings'

export { type Scope, source } from './source.ts'
export { type Sources, sources } from './sources.ts'
export type { Scopes } from './assert.ts'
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
} from '@redproof/analysis'
export * from './assertions.ts'
export * from './builders.ts'
export { everyCall, findCalls } from './query.ts'
export { type Pending, recorder, type Recorder } from './recorder/recorder.ts'
export { acceptsAndRejects, type Samples } from './table/accepts-and-rejects.ts'
export { type Row, table } from './table/table.ts'
