import type { Answer, Question, Remember, Selection } from '@redproof/analysis'
import { currentHost, idiomNames, isRedproofError, RedproofError, type ScopeRef } from '@redproof/base'
import { analysis, currentSettings } from './analysis.ts'
import { type Caller, fail, type Failure, failureOf } from './failures.ts'
import type { Scope } from './source.ts'
import { selectionOf } from './sources.ts'

/** One scope, or several, as `sources` gives. A rule must hold in each. */
export type Scopes = Scope | readonly (Scope | readonly Scope[])[]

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

/** The scopes as they were given, with each `sources` still to be worked out. */
export function partsOf(scopes: Scopes): (ScopeRef | Selection)[] {
  const selection = selectionOf(scopes)
  if (selection) return [selection]
  if (Array.isArray(scopes) && scopes.length > 0) return scopes.flatMap(partsOf)
  const { file, steps } = (scopes ?? {}) as Partial<Scope>
  if (typeof file === 'string' && Array.isArray(steps)) return [{ file, steps }]
  throw new RedproofError(
    'bad-argument',
    "The first argument is a scope, such as `source('src/route.ts').fn('POST')`, or a list of one or more.",
  )
}

/** Gives what is wrong with one scope. `isExempt` if it is asked only to learn whether an exemption is needed. */
type Judge = (question: Omit<Question, 'args'>, isExempt: boolean) => Failure[]

function orFailure(find: () => Failure[]): Failure[] {
  try {
    return find()
  } catch (error) {
    if (!isRedproofError(error)) throw error
    return [failureOf(error.message)]
  }
}

interface Judging {
  /** The callee of a rule that forbids it. */
  forbidden?: string
  /** The caller asserts nothing, so no exemption has to hide a failure. */
  onlyLooks?: boolean
  /** All that the judge's answers depend on, besides the code. With it, a trial can reuse those of the last. */
  identity?: unknown
}

/** Judges each scope, and fails with all that is wrong. */
export function judgeEach(
  caller: Caller,
  scopes: Scopes,
  judge: Judge,
  { forbidden, onlyLooks, identity }: Judging = {},
): void {
  const parts = partsOf(scopes)
  const settings = currentSettings()
  const judgeAll = (project: Question['project'], remember?: Remember) => {
    const failuresIn = (scope: ScopeRef, isExempt = false) => {
      const find = () => orFailure(() => judge({ scope, project, settings }, isExempt))
      return remember ? remember(scope.file, scope.steps, find) : find()
    }
    const inSelection = (selection: Selection) => {
      const { judged, exempt, unmatched } = analysis().select(selection, project, settings, forbidden, remember)
      const needless = onlyLooks
        ? []
        : exempt.filter((one) => one.scopes.every((scope) => failuresIn(scope, true).length === 0))
      return [
        ...judged.flatMap((scope) => failuresIn(scope)),
        ...unmatched.map(failureOf),
        ...needless.map(({ key }) =>
          failureOf(`The exemption '${key}' isn't needed: the rule holds there. Remove it.`),
        ),
      ]
    }
    return parts.flatMap((part) => ('file' in part ? failuresIn(part) : orFailure(() => inSelection(part))))
  }
  const trial = identity && Array.isArray(scopes) ? currentHost()?.trial : undefined
  const failures = trial?.editedFiles
    ? analysis().withMemory(JSON.stringify([identity, parts, settings]), trial, judgeAll)
    : judgeAll(analysis().openProject())
  if (failures.length > 0) fail(caller, failures)
}

/** Tells `--mutate.auto` what the answer speaks of. */
export function protect({ toAttack }: Answer): void {
  const trial = currentHost()?.trial
  if (trial) for (const { file, ...range } of toAttack()) trial.protects(file, range)
}

export function failuresOf({ failure, place, problem }: Answer): Failure[] {
  return failure ? [{ summary: `${place}  ${problem}`, message: failure }] : []
}

export function assert(caller: Caller, rule: string, scopes: Scopes, ...args: unknown[]): void {
  currentHost()?.countAssertion()
  const judge: Judge = (question, isExempt) => {
    const answer = analysis().check(rule, { ...question, args })
    if (!isExempt) protect(answer)
    return failuresOf(answer)
  }
  judgeEach(caller, scopes, judge, {
    forbidden: rule === 'neverCalled' ? (args[0] as string) : undefined,
    identity: [rule, args],
  })
}
