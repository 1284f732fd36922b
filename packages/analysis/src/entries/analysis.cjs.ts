export { buildEdit, check, describeAt, findCalls, openProject, rangeOfScope } from '../ask/answers.ts'
export { whatIsGone } from '../ask/gone.ts'
export { select } from '../ask/selection.ts'
export { withMemory } from '../ask/memory.ts'
