/**
 * A project's idioms, as lists of patterns that add to the built-in rows. `!row` takes one of those away. Any assertion also takes them as options.
 * Plain data, because it is sent to the test workers.
 */
export interface AssertionSettings {
  /** Calls that run the function they are given, or take a promise, and settle as it does: `prisma.$transaction`. */
  awaits?: readonly string[]
  /** Calls that never return: `redirect`. */
  neverReturns?: readonly string[]
  /** Calls that keep work alive after the answer, which `isAwaited` accepts: `waitUntil`. */
  keepsAlive?: readonly string[]
  /** What a function returns to say that it failed: a shape (`{ error }`), a literal (`null`) or a call. */
  failures?: readonly string[]
  /** Calls that deal with an error that they are given: `next`. */
  handledBy?: readonly string[]
  /** Calls that have finished when they return. */
  sync?: readonly string[]
  /** Calls that only log, and so don't count as acting on an error. */
  logs?: readonly string[]
  /** Calls that return the function that they are given, or one as good: React's `cache`. */
  handsBack?: readonly string[]
  /** Checks whose result is an object even when they say no: `safeParse`. */
  givesObject?: readonly string[]
  /** A package's calls that tell whether a secret is right. No check may say yes after their no: `bcrypt.compare`. */
  verifies?: readonly string[]
  /** Calls that always give an error, or the text of one: `createError`. */
  makesError?: readonly string[]
  /** A package's functions that take the status of a response: `NextResponse.json`. */
  responds?: readonly string[]
  /** A package's names for statuses: `HttpStatus.*`. */
  statuses?: readonly string[]
  /** Calls whose middleware also runs for the paths below the one that is given: `app.use`. */
  mountsPrefix?: readonly string[]
  /** Decorators that switch a guard off: `Public`. */
  skipsGuards?: readonly string[]
  /** Calls that throw unless their first argument is truthy: `invariant`. */
  asserts?: readonly string[]
  /** Decorators of handlers whose result is sent as a success, whatever its shape: Nest's `Post`. */
  sendsResult?: readonly string[]
  /** Calls of the project's own code that are not followed, as if they were a package's. */
  opaque?: readonly string[]
}

export const idiomNames = [
  'awaits',
  'neverReturns',
  'keepsAlive',
  'failures',
  'handledBy',
  'sync',
  'logs',
  'handsBack',
  'givesObject',
  'verifies',
  'makesError',
  'responds',
  'statuses',
  'mountsPrefix',
  'skipsGuards',
  'asserts',
  'sendsResult',
  'opaque',
] as const
