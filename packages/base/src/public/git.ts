export { checkoutStateSync, isTrackedSync } from '../git-sync.ts'
export * from '../git.ts'
