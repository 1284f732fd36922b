export { readJsonc, readSettings } from '../settings/read.ts'
