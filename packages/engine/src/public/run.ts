export { nameMatcher } from '../run/context.ts'
export type { Caller } from '../caller.ts'
export type { StockRunner } from '../stock/types.ts'
export type { RunOptions, RunSummary } from '../run/options.ts'
export { currentResidence } from '../run/residence.ts'
export { asSummary, runMutations } from '../run/run.ts'
export { withoutWorkers } from '../trial/adapter.ts'
export type { Watch } from '../resident/watch.ts'
export { guardsNaming, guardsRestingOn } from '../run/related.ts'

/** Loaded only in watch mode. */
export const startWatch = async (root: string) => (await import('../resident/watch.ts')).startWatch(root)
