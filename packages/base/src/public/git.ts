export { checkoutStateSync } from '../git-sync.ts'
export * from '../git.ts'
