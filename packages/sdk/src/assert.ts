import { analysis } from './analysis.ts'
import type { Answer, Question, RuleName } from '@redproof/analysis'
import {
  type AssertionSettings,
  currentHost,
  idiomNames,
  isRedproofError,
  projectRoot,
  RedproofError,
} from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'
import type { Scope } from './source.ts'

/** One scope, or several, as `sources` gives. A rule must hold in each. */
export type Scopes = Scope | readonly Scope[]

/** The function that the user called. The stack of a failure starts at that call. */
type Caller = (...args: never[]) => unknown

const shownFailures = 10
const settingsByRoot = new Map<string, AssertionSettings>()

function currentSettings(): AssertionSettings {
  const host = currentHost()
  if (host) return host.assertionSettings
  const root = projectRoot()
  if (!settingsByRoot.has(root)) settingsByRoot.set(root, loadSettings(root).settings.assertions ?? {})
  return settingsByRoot.get(root)!
}

/** A misspelt option would weaken a guard in silence. */
export function checkOptions<Options extends object>(options: Options, ...own: string[]): Options {
  const known = [...own, ...idiomNames]
  const stray =
    typeof options === 'object' && options !== null
      ? Object.keys(options).find((key) => !known.includes(key))
      : String(options)
  if (stray === undefined) return options
  throw new RedproofError('bad-argument', `\`${stray}\` is not an option here. The options are: ${known.join(', ')}.`)
}

export function listScopes(scopes: Scopes): Scope[] {
  const all = [scopes].flat()
  if (all.length > 0 && all.every((scope) => typeof scope?.file === 'string' && Array.isArray(scope.steps))) return all
  throw new RedproofError(
    'bad-argument',
    "The first argument is a scope, such as `source('src/route.ts').fn('POST')`, or a list of one or more.",
  )
}

export function fail(caller: Caller, failures: string[]): never {
  const more = failures.length > shownFailures ? [`…and ${failures.length - shownFailures} more.`] : []
  // Made here, and not in the analysis, which may have been loaded outside the test's realm.
  const error = new Error([...failures.slice(0, shownFailures), ...more].join('\n\n'))
  Error.captureStackTrace(error, caller)
  throw error
}

/** Puts a question to the analysis for each scope, and fails with all the failures among its answers. */
export function ask<Result extends Answer>(
  caller: Caller,
  scopes: Scopes,
  args: unknown[],
  answer: (question: Question) => Result,
): Result[] {
  const failures: string[] = []
  const project = analysis().openProject()
  const results = listScopes(scopes).flatMap((scope) => {
    try {
      const result = answer({ scope, project, args, settings: currentSettings() })
      for (const { file, ...range } of result.ranges) currentHost()?.trial?.protects(file, range)
      if (result.failure) failures.push(result.failure)
      return [result]
    } catch (error) {
      if (!isRedproofError(error)) throw error
      failures.push(error.message)
      return []
    }
  })
  return failures.length > 0 ? fail(caller, [...new Set(failures)]) : results
}

export function assert(caller: Caller, rule: RuleName, scopes: Scopes, ...args: unknown[]): void {
  currentHost()?.countAssertion()
  ask(caller, scopes, args, (question) => analysis().check(rule, question))
}
