// A decorator can switch a guard off: it sets some metadata, and the guard lets through whatever has that.
import type { AssertionSettings } from '@redproof/base'
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  findAll,
  isCall,
  isClass,
  isFunction,
  type Node,
} from '@redproof/syntax'
import { decoratorsOf } from '../flow/classes.ts'
import { run } from '../flow/run.ts'
import { withFlags } from '../flow/state.ts'
import { opaque, tagOf } from '../flow/values.ts'
import { idiomsOf, isOwnCode } from '../idioms/idioms.ts'
import { originsOf } from '../idioms/origins.ts'
import { splitAlternatives } from '../patterns/callee.ts'
import { spellingsOf } from '../patterns/chain.ts'
import { matches } from '../patterns/match.ts'
import { parsePattern } from '../patterns/parse.ts'
import { constantOf } from '../project/constants.ts'
import { definitionOf, memberNamed } from '../project/definitions.ts'
import { type LinkedFiles, linkFile } from '../project/linked-files.ts'
import { linkFrom, mentionsIn } from '../project/reach.ts'
import type { RouteGuard } from '../scopes/route-guards.ts'
import { OWN_FLAG } from './follow.ts'
import { quote, type Violation } from './violation.ts'

const LET_THROUGH = OWN_FLAG

/** The decorator of a method or of its class that makes a guard let everyone by, if there is one. */
export function skipOf(
  files: LinkedFiles,
  settings: AssertionSettings,
  pattern: string,
  guard: RouteGuard,
  method: Node,
): Violation | undefined {
  if (guard.form === 'wrapper') return undefined
  const decorators = [method, ...files.ancestorsOf(method)]
    .flatMap(decoratorsOf)
    .filter((one) => !contains(one, guard.node))
  const names = guardNamesIn(files, pattern, guard.node)
  const checks = names.flatMap((name) => checksBehind(files, name))
  const isUnread = (node: Node) => originsOf(files, node).some(({ from }) => from === '')
  for (const at of decorators) {
    const name = isCall(at) ? calleeOf(at) : at
    const problem = (verb: string) => `${quote(files, at)} ${verb} \`${pattern}\` off.`
    const skips =
      idiomsOf(files, settings).skipsGuards.has(at) ||
      keysSetBy(files, at).some((key) => checks.some((check) => letsThrough(files, settings, check, key)))
    if (skips) return { code: 'guard-skipped', problem: problem('switches'), at }
    if (isUnread(name) && (checks.length > 0 || names.some(isUnread)))
      return {
        code: 'guard-skipped',
        problem: problem('may switch'),
        at,
        hint: "Its import leads to no file, so its code can't be read.",
      }
  }
  return undefined
}

/** Of `UseGuards(Jwt, Roles)`, only those that the pattern asks for. */
export function guardNamesIn(files: LinkedFiles, pattern: string, node: Node): Node[] {
  if (!isCall(node) || isOwnCode(files, calleeOf(node))) return [node]
  const wanted = splitAlternatives(pattern).map(parsePattern).filter(isCall).flatMap(argumentsOf)
  return argumentsOf(node).filter((one) => wanted.length === 0 || wanted.some((part) => matches(files, part, one)))
}

/** The code of the project that an expression leads to, itself included. */
function codeBehind(files: LinkedFiles, node: Node): Node[] {
  const reached = new Set([node])
  for (const part of reached) if (!isClass(part)) for (const [, target] of mentionsIn(files, part)) reached.add(target)
  return [...reached]
}

function checksBehind(files: LinkedFiles, name: Node): Node[] {
  const classes = codeBehind(files, name).flatMap((code) => findAll(code, isClass))
  return classes.flatMap((one) => memberNamed(files, one, 'canActivate') ?? []).filter(isFunction)
}

const keyOf = (files: LinkedFiles, node: Node): unknown => constantOf(files, node)?.value ?? definitionOf(files, node)

function keysSetBy(files: LinkedFiles, decorator: Node): unknown[] {
  const calls: Call[] = []
  for (const code of codeBehind(files, decorator))
    if (!isClass(code)) findAll(code, (node) => isCall(node) && calls.push(node) < 0)
  return calls.flatMap((call) => {
    const [key, value] = argumentsOf(call)
    const isNamed = (name: RegExp) => spellingsOf(files, call).some((links) => name.test(links.at(-1)!.name))
    if (isNamed(/^createDecorator$/)) return [call]
    const isOff = value && constantOf(files, value)?.value === false
    return key && !isOff && isNamed(/^(SetMetadata|defineMetadata)$/) ? [keyOf(files, key)] : []
  })
}

/** Whether a guard that finds the metadata set can say yes with no further test. */
function letsThrough(from: LinkedFiles, settings: AssertionSettings, check: Node, key: unknown): boolean {
  const files = linkFrom(linkFile(from.project, from.fileOf(check)), [check])
  const reads = new Set<Node>(
    files.calls.filter((call) =>
      argumentsOf(call)
        .slice(0, 1)
        .some((first) => keyOf(files, first) === key),
    ),
  )
  if (reads.size === 0) return false
  const { exits } = run(
    { files, node: check, route: [], label: '', ref: { file: files.home.path, steps: [] } },
    settings,
    {
      sites: [reads],
      call: ({ site, state, proceed }) =>
        isOwnCode(files, calleeOf(site as Call)) ? proceed(state) : [{ state, value: opaque(true, 'decision') }],
      branch: ({ state, value }) =>
        tagOf(value) === 'decision' ? withFlags(state, LET_THROUGH) : withFlags(state, 0, LET_THROUGH),
      unseen: (_, state) => withFlags(state, 0, LET_THROUGH),
    },
  )
  return exits.some(
    ({ how, state, value }) =>
      how === 'succeeds' && value.truthy && (state.flags & LET_THROUGH || tagOf(value) === 'decision'),
  )
}
