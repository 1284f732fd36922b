export { buildEdit, check, describeAt, findCalls, openProject, rangeOfScope } from '../ask/answers.ts'
