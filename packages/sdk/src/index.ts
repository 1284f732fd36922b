export type { Edit } from './edits/types.ts'
export { mustCatch } from './must-catch.ts'
export { defineOperator, type Operator, type Replacement, type Site, textOf } from './operator.ts'
export { defineConfig, type Settings } from './settings/types.ts'

export { type Scope, source } from './source.ts'
