export { type Importers, testsThatLoad } from '../stock/imports.ts'
export { driverArguments, serve, titlePattern } from '../stock/serve.ts'
export type { LoggedRun, Preload, Suite, SuiteRun, TestResult } from '../stock/types.ts'
