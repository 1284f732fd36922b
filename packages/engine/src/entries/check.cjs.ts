export { check } from '../registry/check.ts'
