export { relatedGuards } from '../main/related.ts'
export { runInJest, runWithoutTests } from '../main/run.ts'
