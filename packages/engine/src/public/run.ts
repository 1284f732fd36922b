export { nameMatcher } from '../run/context.ts'
export type { Caller, RunSummary } from '../run/options.ts'
export { runMutations } from '../run/run.ts'
export { guardsNaming, guardsRestingOn } from '../run/related.ts'
