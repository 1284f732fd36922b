export { parseWantedSteps } from '../recorder/parse-callee.ts'
