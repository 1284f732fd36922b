export { buildEdit, check, describeAt, findCalls, rangeOfScope } from '../ask/answers.ts'
