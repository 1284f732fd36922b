export { analysis } from '../analysis.ts'
export { knownIdOf, missingIdOf, moduleIdOf } from '../load/stubs.ts'
