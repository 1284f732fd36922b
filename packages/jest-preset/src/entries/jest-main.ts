export { runInJest } from '../main/run.ts'
