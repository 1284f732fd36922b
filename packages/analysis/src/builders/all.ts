import { dropArgument, fireAndForget, ignoreResult, removeCall, swallowError } from './calls.ts'
import { dropCondition, dropGuard } from './guards.ts'
import { skipCall, swapCalls } from './order.ts'

export const builders = {
  dropArgument,
  dropCondition,
  dropGuard,
  fireAndForget,
  ignoreResult,
  removeCall,
  skipCall,
  swallowError,
  swapCalls,
}
