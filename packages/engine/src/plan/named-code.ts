// Whether the code that an assertion or a builder names is still there.
import { type AssertionSettings, type ErrorCode, orElse, resolveFile, type ScopeRef, type Use } from '@redproof/base'
import { analysis, filesOf, type SelectionStep } from '@redproof/sdk/runner'

/** A `source` or a `sources`, with its paths as they are written. */
export type NamedScope = ScopeRef | { globs: string[]; steps: SelectionStep[]; exemptions: string[] }

export interface NamedCode {
  scopes: NamedScope[]
  callees: string[]
  /** Patterns that may be a guard or an assignment. */
  others: string[]
  /** The callee of a rule that forbids it. */
  forbidden?: string
}

export interface Gone {
  code: ErrorCode
  message: string
}

const orGone = <Result>(find: () => Result) => orElse(find, ({ code, message }): Gone => ({ code, message }))

/** The files of each glob, which no record of files read can stand for. */
export function filesNamed({ scopes }: NamedCode, root: string): string[][] | Gone {
  return orGone(() =>
    scopes.map((scope) => ('globs' in scope ? filesOf(scope.globs, root) : [resolveFile(scope.file, root)])),
  )
}

export function findGone(
  named: NamedCode,
  files: string[][],
  root: string,
  settings: AssertionSettings,
  use: Use,
): Gone | undefined {
  const project = analysis().openProject()
  const gone = orGone((): Gone | undefined => {
    const selections = named.scopes.map(({ steps, ...scope }, at) => {
      const exemptions = Object.fromEntries(('exemptions' in scope ? scope.exemptions : []).map((key) => [key, '']))
      return analysis().select({ root, files: files[at]!, steps, exemptions }, project, settings, named.forbidden)
    })
    const scopes = selections.flatMap(({ judged }) => judged)
    const message =
      selections.flatMap(({ unmatched }) => unmatched).join(' ') ||
      analysis().whatIsGone(scopes, named, project, settings)
    return message ? { code: 'no-site', message } : undefined
  })
  use(...new Set([...files.flat(), ...project.texts.keys()]))
  return gone
}
