export { declaredNames, whyNotExposed } from '../load/top-level.ts'
export { whyUnused } from '../load/unused.ts'
