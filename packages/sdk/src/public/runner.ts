export { asPromise, forgotten, swallowed } from '@redproof/analysis'
export { analysis } from '../analysis.ts'
export { knownIdOf, missingIdOf, moduleIdOf } from '../load/stubs.ts'
export { type Graph, type Import, planGraph } from '../load/graph.ts'
