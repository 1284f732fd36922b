export { buildEdit, check, describeAt, findCalls, rangeOfScope } from '../questions.ts'
