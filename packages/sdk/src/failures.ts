/** One way in which a rule is broken. */
export interface Failure {
  /** On one line, with its place. */
  summary: string
  /** In full, with the code and the path that leads there. */
  message: string
}

/** The function that the user called. The stack of a failure starts at that call. */
export type Caller = (...args: never[]) => unknown

const shownInFull = 3

export const failureOf = (message: string): Failure => ({ summary: message.split('\n')[0]!, message })

function describe(failures: Failure[]): string {
  if (failures.length === 1) return failures[0]!.message
  const detailed = failures.filter(({ summary, message }) => message !== summary)
  return [
    [`The rule is broken in ${failures.length} places:`, ...failures.map(({ summary }) => `  ${summary}`)].join('\n'),
    ...(detailed.length > shownInFull ? [`The first ${shownInFull} in full:`] : []),
    ...detailed.slice(0, shownInFull).map(({ message }) => message),
  ].join('\n\n')
}

export function fail(caller: Caller, failures: Failure[]): never {
  const distinct = [...new Map(failures.map((failure) => [failure.message, failure])).values()]
  // Made here, and not in the analysis, which may have been loaded outside the test's realm.
  const error = new Error(describe(distinct))
  Error.captureStackTrace(error, caller)
  throw error
}
