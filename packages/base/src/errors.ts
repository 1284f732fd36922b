import type { ErrorCode } from './error-codes.ts'

/** A fault that the user can mend. Its message says how, so it is shown without a stack. */
export class RedproofError extends Error {
  override name = 'RedproofError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** By name, because each bundle and each Jest realm has a class of its own. */
export function isRedproofError(error: unknown, code?: ErrorCode): error is RedproofError {
  const found = error as RedproofError | undefined
  return found?.name === 'RedproofError' && (code === undefined || found.code === code)
}

export function messageOf(error: unknown): string {
  const message = (error as Error | undefined)?.message
  return typeof message === 'string' ? message : String(error)
}

/** The task's value, or undefined if it throws. For work that may fail for any reason, and that nothing depends on. */
export function attempt<Value>(task: () => Value): Value | undefined {
  try {
    return task()
  } catch {
    return undefined
  }
}

/** The task's value, or what `recover` makes of its RedproofError. Any other error is a bug, and goes on. */
export function orElse<Value, Other>(task: () => Value, recover: (error: RedproofError) => Other): Value | Other {
  try {
    return task()
  } catch (error) {
    if (!isRedproofError(error)) throw error
    return recover(error)
  }
}
