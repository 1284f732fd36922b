/** A fault that the user can mend. Its message says how, so it is shown without a stack. */
export class RedproofError extends Error {
  override name = 'RedproofError'
}

/** By name, because each bundle and each Jest realm has a class of its own. */
export function isRedproofError(error: unknown): error is RedproofError {
  return (error as Error | undefined)?.name === 'RedproofError'
}

export function messageOf(error: unknown): string {
  const message = (error as Error | undefined)?.message
  return typeof message === 'string' ? message : String(error)
}
