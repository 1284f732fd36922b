export { nameMatcher } from '../run/context.ts'
export type { RunSummary } from '../run/options.ts'
export { runMutations } from '../run/run.ts'
