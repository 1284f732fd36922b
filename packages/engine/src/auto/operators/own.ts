// The operators that Stryker doesn't have. A new one needs its file and a line here.
export { dropAwait } from './drop-await.ts'
export { dropEarlyExit } from './drop-early-exit.ts'
export { dropRethrow } from './drop-rethrow.ts'
export { fireAndForget } from './fire-and-forget.ts'
export { misspellEnv } from './misspell-env.ts'
export { swallowError } from './swallow-error.ts'
export { swapAwaits } from './swap-awaits.ts'
