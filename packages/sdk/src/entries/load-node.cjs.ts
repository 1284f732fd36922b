export { loadInNode } from '../load/node/load.ts'
export { openRequire } from '../load/node/registry.ts'
