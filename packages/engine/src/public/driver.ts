export { type Importers, testsThatLoad } from '../stock/imports.ts'
export { driverArguments, serve, titlePattern } from '../stock/serve.ts'
export type { DriverMethods, MutateResult, Selection, TestResult, TestRun } from '../stock/types.ts'
export { preloadRun } from '../run/preload.ts'
