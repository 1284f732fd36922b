export * from '../plan/declared.ts'

export { filesNamed, findGone, type NamedCode, type NamedScope } from '../plan/named-code.ts'
