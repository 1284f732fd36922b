export { explainFailure, listLacking } from '../load/missing.ts'
export { withPlaceholders } from '../load/real.ts'
export { declaredNames, whyNotExposed } from '../load/top-level.ts'
export { refuseUnused } from '../load/unused.ts'
