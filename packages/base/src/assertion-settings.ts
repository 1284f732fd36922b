/**
 * A project's idioms, as lists of patterns that add to the defaults. Any assertion also takes them as options.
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
}

export const idiomNames = ['awaits', 'neverReturns', 'keepsAlive', 'failures', 'handledBy', 'sync', 'logs'] as const
