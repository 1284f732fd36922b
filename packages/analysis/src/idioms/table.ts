import type { AssertionSettings } from '@redproof/base'

export type IdiomName = keyof AssertionSettings

/** What some functions do whose code is not in the project. A row is a pattern, as in the settings. */
export interface Table extends AssertionSettings {
  /**
   * The packages that the rows are about, each with the paths inside it. `@scope` is all of that scope. Or else:
   * - `globals`: names that the file doesn't declare.
   * - `handed-in`: values whose maker the code doesn't show, such as a parameter.
   * - `anywhere`: whatever has the name. For the shapes of failures, and for logs, which count as doing nothing.
   */
  from: readonly string[] | 'globals' | 'handed-in' | 'anywhere'
}

export const rows = (text: string) => text.split(' ')
