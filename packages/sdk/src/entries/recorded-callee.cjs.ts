export { parseRecordedCallee } from '../recorder/parse-callee.ts'
