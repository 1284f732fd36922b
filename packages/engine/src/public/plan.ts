export * from '../plan/declared.ts'
export { whyInvalid } from '../plan/validity.ts'
export { filesNamed, findGone, type NamedCode, type NamedScope } from '../plan/named-code.ts'
