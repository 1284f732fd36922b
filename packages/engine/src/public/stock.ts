export * from '../patch/index.ts'

export * from '../stock/command.ts'
export { useConfigInputs } from '../stock/config-inputs.ts'
export { startDriverProcess } from '../stock/driver-process.ts'

export type { Driver, Listing, LoggedRun, Selection, TestResult, TestRun, TestRunner } from '../stock/types.ts'
export type { Judged, Mutant, Target, Verdicts } from '../resident/protocol.ts'
export { type Resident, startResident } from '../resident/resident.ts'
