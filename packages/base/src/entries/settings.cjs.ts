export { readSettings } from '../settings/read.ts'
