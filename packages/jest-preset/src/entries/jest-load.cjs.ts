export { createLoader } from '../load/load.ts'
