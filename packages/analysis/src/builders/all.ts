export { dropArgument, fireAndForget, ignoreResult, removeCall, swallowError } from './calls.ts'
export { dropCondition, dropGuard } from './guards.ts'
export { skipCall, swapCalls } from './order.ts'
