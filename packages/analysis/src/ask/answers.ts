// The analysis bundle's side of `Analysis`. Everything that crosses it is plain data.
import type { Answer, Question, RuleName } from './question.ts'
import type { FoundCall } from '../assertion-types.ts'
import * as builders from '../builders/all.ts'
import {
  type AssertionSettings,
  type BuiltEdit,
  idiomNames,
  positionAt,
  projectRoot,
  type Range,
  RedproofError,
  relativePath,
  type ScopeRef,
  type Splice,
} from '@redproof/base'
import type { Machine } from '../flow/machine.ts'
import { callsOf } from '../patterns/calls.ts'
import { describeChain, endOfChain, linksOf } from '../patterns/chain.ts'
import * as rules from '../rules/all.ts'
import { guardsIn } from '../rules/guarded-by.ts'
import { liveCalls } from '../rules/is-called.ts'
import { describeViolation, type RuleResult } from '../rules/violation.ts'
import { type ResolvedScope, resolveScope } from '../scopes/resolve.ts'
import { argumentsOf, contains, openFile, rangeOf } from '@redproof/syntax'

export { codeFrame as describeAt } from '../rules/violation.ts'

function open(scope: ScopeRef, text: string, fileLabel = relativePath(scope.file, projectRoot())): ResolvedScope {
  return resolveScope(openFile(scope.file, text), scope, fileLabel)
}

/** The last argument of every rule and builder is its options, to which the project's settings are added. */
function withSettings(args: readonly unknown[], settings: AssertionSettings): unknown[] {
  const options = { ...(args.at(-1) as AssertionSettings) }
  for (const name of idiomNames) {
    if (settings[name] || options[name]) options[name] = [settings[name] ?? [], options[name] ?? []].flat()
  }
  return [...args.slice(0, -1), options]
}

/** The scope, and the helpers outside it that lead to what was asked about. */
function rangesRead({ node }: ResolvedScope, machines: Machine[]): Range[] {
  const helpers = machines.flatMap((machine) => [...machine.entered].filter(machine.isRelevant))
  return [node, ...new Set(helpers.filter((helper) => !contains(node, helper)))].map(rangeOf)
}

export function rangeOfScope(scope: ScopeRef, text: string): Range {
  return scope.steps.length === 0 ? { start: 0, end: text.length } : rangeOf(open(scope, text).node)
}

export function check(name: RuleName, { scope, text, fileLabel, args, settings }: Question): Answer {
  const resolved = open(scope, text, fileLabel)
  const rule = Reflect.get(rules, name) as (scope: ResolvedScope, ...rest: unknown[]) => RuleResult
  const { violation, machines } = rule(resolved, ...withSettings(args, settings))
  const guards = name === 'guardedBy' ? guardsIn(resolved, args[0] as string).flatMap((found) => found.guards) : []
  return {
    ranges: name === 'guardedBy' ? guards.map(({ node }) => rangeOf(node)) : rangesRead(resolved, machines),
    failure: violation && describeViolation(resolved.files, fileLabel, violation),
    code: violation?.code,
  }
}

export function findCalls({ scope, text, fileLabel, args, settings }: Question): Answer & { calls: FoundCall[] } {
  const resolved = open(scope, text, fileLabel)
  const { files } = resolved
  const [callee, options] = withSettings(args, settings) as [string, AssertionSettings]
  const { live, machine } = liveCalls(resolved, callee, options)
  const named = files.memo(
    findCalls,
    callee,
    () => new Map(callsOf(files, callee).map((call) => [endOfChain(files, call) as unknown, call])),
  )
  const calls = live.map((site) => ({
    file: scope.file,
    line: site.loc!.start.line,
    column: site.loc!.start.line === 1 ? positionAt(text, site.start!).column : site.loc!.start.column + 1,
    range: rangeOf(site),
    text: files.textOf(site),
    name: describeChain(linksOf(site)),
    arguments: named.has(site) ? argumentsOf(named.get(site)!).map((argument) => files.textOf(argument)) : [],
  }))
  return { calls, ranges: rangesRead(resolved, [machine]) }
}

export function buildEdit({ builder, scope, args }: BuiltEdit, text: string, settings: AssertionSettings): Splice[][] {
  if (!Object.hasOwn(builders, builder))
    throw new RedproofError('bad-argument', `There is no builder named \`${builder}\`.`)
  const build = Reflect.get(builders, builder) as (scope: ResolvedScope, ...rest: unknown[]) => Splice[][]
  return build(open(scope, text), ...withSettings(args, settings))
}
