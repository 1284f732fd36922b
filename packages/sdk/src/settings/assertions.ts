/** A project's idioms. Plain data, because it is sent to the test workers. */
export type AssertionSettings = Record<string, unknown>
