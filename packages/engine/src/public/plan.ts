export * from '../plan/declared.ts'
export { whyInvalid } from '../plan/validity.ts'
