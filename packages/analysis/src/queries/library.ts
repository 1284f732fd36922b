import type { Step } from './steps.ts'
import type { Code, Filters } from './values.ts'

/** The filter that is asked for. */
export interface Wanted {
  /** A name, after a table or the relations that lead to it if it has any: `['posts', 'teamId']`. */
  column: string[]
  /** Whether the column may be compared with this. */
  accepts(value: Code): boolean
  /** For a library that leaves out a filter whose value is undefined. */
  isDefined(value: Code): boolean
  /** Whether the client may be this package's, for the calls that two libraries write alike. */
  mayBeFrom(name: string): boolean
  /** The range of versions that the project asks for. */
  versionOf(name: string): string | undefined
}

/** How one library writes its queries. */
export interface Library {
  name: string
  /** Whether the query has this library's form. The first library that says so reads it. */
  reads(steps: Step[], mayBeFrom?: Wanted['mayBeFrom']): boolean
  filters(steps: Step[], wanted: Wanted): Filters
  /** A filter that it would accept, for messages. */
  example(column: string): string
}

export const stepNamed = (steps: Step[], name: RegExp) => steps.find((step) => name.test(step.name))
