import type { AssertionSettings } from '@redproof/base'
import { argumentsOf, contains, isCall, isClass, isFunction, type Node } from '@redproof/syntax'
import { type Idioms, idiomsOf } from '../idioms/idioms.ts'
import { splitAlternatives } from '../patterns/callee.ts'
import { alternativesOf, describeChain, type Link, linksOf, spellingsOf } from '../patterns/chain.ts'
import { linksMatch, matches } from '../patterns/match.ts'
import { nearest } from '../patterns/nearest.ts'
import { codeOfPattern, parseCallee, parsePattern } from '../patterns/parse.ts'
import { constantOf, constantOfPattern } from '../project/constants.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { publicValuesOf, routeHandlersIn } from '../scopes/handlers.ts'
import { foreignTargetOf, holdsCode, type Target, targetOf } from '../scopes/names.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { addsRoute, guardsAround, type RouteGuard, usesOf } from '../scopes/route-guards.ts'
import { guardNamesIn, skipOf } from './skipped-guards.ts'
import { type Check, lineOf, quote, type RuleResult } from './violation.ts'

const httpMethods = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']

/** The steps of a procedure's or an action's builder, which keep what it was built on. `auth.optional` doesn't. */
const builds =
  /^(\?|use|(unstable_)?concat|meta(data)?|(input|output)(Schema)?|schema|bindArgsSchemas|errors|route|query|mutation|subscription|handler|action|stateAction|createServerAction|(input)?[vV]alidator)$/

const changeOf = (guard: RouteGuard) => (guard.form === 'middleware' ? guard.changedBy : undefined)

function isMatch(files: LinkedFiles, pattern: string, guard: RouteGuard, allowsAnyStep = false): boolean {
  // `asyncHandler(auth)` stands in front of what follows it, and not of `auth`.
  if (guard.form === 'wrapper' && namesArgument(files, pattern, guard.wrapped) && isMiddleware(files, guard.wrapped))
    return false
  const patterns = splitAlternatives(pattern)
  const callees = patterns.map(parseCallee)
  const holds = (links: Link[]) =>
    links.some((last, end) => {
      const keeps = ({ name, call }: Link) => call && (builds.test(name) || (last.call && addsRoute.test(name)))
      const isEnd = callees.some((wanted) => linksMatch(files, wanted, links, end))
      return isEnd && (allowsAnyStep || links.slice(end + 1).every(keeps))
    })
  const test = (node: Node) =>
    guard.form === 'wrapper'
      ? spellingsOf(files, node).some(holds)
      : patterns.some((one) => matches(files, parsePattern(one), node))
  // After `const guard = isLive ? auth : noop`, each choice must match, unless the pattern names the variable itself.
  const written = linksOf(guard.node)
  const choices = alternativesOf(definitionOf(files, written[0]!.node))
  return (
    test(guard.node) &&
    !isWider(files, patterns, guard.node) &&
    (choices.length === 1 || holds(written) || choices.every(test))
  )
}

/** `Roles('admin', 'guest')` may let in more than `Roles('admin')`, so a pattern that names values names them all. */
function isWider(files: LinkedFiles, patterns: string[], node: Node): boolean {
  const listed = (call: Node) =>
    (isCall(call) ? argumentsOf(call) : []).flatMap((one): Node[] =>
      one.type === 'ArrayExpression' ? one.elements.flatMap((item) => item ?? []) : [one],
    )
  const values = listed(definitionOf(files, node)).filter((one) => constantOf(files, one))
  const named = patterns.flatMap((one) => listed(parsePattern(one))).filter((one) => constantOfPattern(files, one))
  const isOwnCall = patterns.some(
    (one) => parseCallee(one).at(-1)!.name === linksOf(definitionOf(files, node)).at(-1)!.name,
  )
  const hasWildcard = patterns.some((one) => /\b_\b/.test(one))
  return (
    isOwnCall &&
    !hasWildcard &&
    named.length > 0 &&
    values.some((value) => !named.some((one) => matches(files, one, value)))
  )
}

/** A method's decorator takes the place of its class's, unless it is one that adds guards. */
function isOverridden(files: LinkedFiles, guard: RouteGuard, around: RouteGuard[]): boolean {
  const name = linksOf(guard.node).at(-1)!.name
  const isLater = ({ form, node }: RouteGuard) =>
    form === 'decorator' && node.start! > guard.node.end! && linksOf(node).at(-1)!.name === name
  const isOfClass = guard.form === 'decorator' && isClass(files.parentOf(guard.decorator))
  return isOfClass && !name.startsWith('Use') && around.some(isLater)
}

/** The matching guards of a function: those around it, or else those around every use of its name. */
function guardsOf(
  files: LinkedFiles,
  idioms: Idioms,
  pattern: string,
  { node, route }: Target,
  depth = 0,
): RouteGuard[] {
  const around = [...new Set([...route, node])].flatMap((start) => guardsAround(files, idioms, start))
  const direct = [...new Map(around.map((guard) => [guard.node, guard])).values()].filter(
    (guard) => !changeOf(guard) && isMatch(files, pattern, guard) && !isOverridden(files, guard, around),
  )
  if (direct.length > 0 || depth > 4) return direct
  const byUse = usesOf(files, route[0] ?? node).map((use) =>
    use.type.startsWith('Export') ? [] : guardsOf(files, idioms, pattern, { node: use, route: [] }, depth + 1),
  )
  return byUse.every((guards) => guards.length > 0) ? byUse.flat() : []
}

/** The guards of `UseGuards(A, B)` may also be listed one by one, on the class or on the method. */
function guardsOfAll(files: LinkedFiles, idioms: Idioms, pattern: string, target: Target): RouteGuard[] {
  const whole = guardsOf(files, idioms, pattern, target)
  const call = parsePattern(pattern)
  if (whole.length > 0 || !isCall(call) || linksOf(call).at(-1)!.name !== 'UseGuards') return whole
  const code = codeOfPattern(pattern)
  const each = argumentsOf(call).map(({ start, end }) =>
    guardsOf(files, idioms, `UseGuards(${code.slice(start!, end!)})`, target),
  )
  return each.every((guards) => guards.length > 0) ? each.flat() : []
}

/** A file stands for the functions that it exports, and a class or object for its public members. */
function functionsOf(files: LinkedFiles, target: Target): Target[] {
  const { node, route } = target
  if (isFunction(node) || !holdsCode(node)) return [target]
  if (route.slice(0, -1).includes(node)) return []
  return (
    [...publicValuesOf(files, node)]
      // A package's handler can't be told from its data, but for the name.
      .flatMap(
        ([name, value]) =>
          targetOf(files, value, route) ??
          (httpMethods.includes(name) ? foreignTargetOf(files, value, route) : undefined) ??
          [],
      )
      .flatMap((one) => functionsOf(files, one))
  )
}

export function guardsIn(
  scope: ResolvedScope,
  pattern: string,
  settings: AssertionSettings,
): { target: Target; guards: RouteGuard[] }[] {
  const routes = scope.node.type === 'Program' ? routeHandlersIn(scope.files, scope.node) : []
  // A function that only adds routes is no handler.
  const named = functionsOf(scope.files, scope).filter(
    ({ node }) => !routes.some(({ route }) => contains(node, route[0]!)),
  )
  return [...named, ...routes].map((target) => ({
    target,
    guards: guardsOfAll(scope.files, idiomsOf(scope.files, settings), pattern, target),
  }))
}

export function guardedBy(scope: ResolvedScope, pattern: string, settings: AssertionSettings): RuleResult {
  const { files, label } = scope
  const found = guardsIn(scope, pattern, settings)
  if (found.length === 0)
    return {
      machines: [],
      violation: {
        code: 'no-function',
        problem: `${label} exports no function.`,
        hint: 'Narrow it with `.fn()` or `.callback()`.',
      },
    }
  const open = found.find(({ guards }) => guards.length === 0)?.target
  for (const { target, guards } of open ? [] : found) {
    const skips = guards.map((guard) => skipOf(files, settings, pattern, guard, target.node))
    if (skips.every(Boolean)) return { machines: [], violation: skips[0] }
  }
  if (!open) {
    const guards = found.flatMap((one) => one.guards)
    const checkOf = (node: Node, inner: Node[]): Check => ({
      node,
      pattern,
      refuses: 'in-front',
      wraps: inner.map((one) => checkOf(one, middlewareGivenTo(files, one))),
    })
    const checks = guards.flatMap((guard) =>
      namedIn(files, pattern, guard).map((node) => {
        const inner = guard.form === 'middleware' ? middlewareGivenTo(files, node) : []
        return checkOf(node, isCall(node) ? inner.filter((one) => namesArgument(files, pattern, one)) : inner)
      }),
    )
    return { machines: [], guards: guards.map(({ node }) => node), checks }
  }
  const hint = hintFor(files, idiomsOf(files, settings), pattern, open)
  const subject = open.node === scope.node ? label : `A function of ${label}`
  return {
    machines: [],
    violation: { code: 'unguarded', problem: `${subject} can run without \`${pattern}\`.`, at: open.node, hint },
  }
}

function isMiddleware(files: LinkedFiles, node: Node): boolean {
  const code = targetOf(files, node)?.node
  return isFunction(code) && (code.params.length === 3 || code.params.some((one) => linksOf(one)[0]!.name === 'next'))
}

function middlewareGivenTo(files: LinkedFiles, node: Node): Node[] {
  const call = definitionOf(files, node)
  const isWrapped = (one: Node) => isMiddleware(files, one) && definitionOf(files, one) !== call
  return isCall(call) ? argumentsOf(call).filter(isWrapped) : []
}

function namesArgument(files: LinkedFiles, pattern: string, argument: Node): boolean {
  const named = splitAlternatives(pattern).map(parsePattern).filter(isCall).flatMap(argumentsOf)
  return named.some((one) => linksOf(one)[0]!.name !== '_' && matches(files, one, argument))
}

/** What the pattern names of a guard: the classes of `UseGuards(…)`, or the start of a procedure's chain. */
function namedIn(files: LinkedFiles, pattern: string, { form, node }: RouteGuard): Node[] {
  if (form === 'decorator') return guardNamesIn(files, pattern, node)
  if (form === 'middleware') return [node]
  const links = linksOf(node)
  const callees = splitAlternatives(pattern).map(parseCallee)
  const end = links.find((_, at) => callees.some((wanted) => linksMatch(files, wanted, links, at))) ?? links[0]!
  return [end.call ?? end.node]
}

function hintFor(files: LinkedFiles, idioms: Idioms, pattern: string, { node, route }: Target): string {
  const around = (starts: Node[]) => starts.flatMap((start) => guardsAround(files, idioms, start))
  const present = around([...route, node])
  const changed = [...present, ...around(usesOf(files, route[0] ?? node))].find(
    (guard) => changeOf(guard) && isMatch(files, pattern, guard),
  )
  if (changed) {
    const change = changeOf(changed)!
    return `What holds the guard may be changed by ${quote(files, change)} on ${lineOf(files, change)}. Leave it as it is written.`
  }
  const anyRouter = { ...idioms, mountsPrefix: { has: () => true } }
  if (guardsOf(files, anyRouter, pattern, { node, route }).length > 0)
    return 'Its middleware is mounted on a path that may match only itself. End that path with `/*`, or if this router does apply it to the paths below, name its `use` in `mountsPrefix`.'
  const describe = (guard: RouteGuard) => describeChain(linksOf(guard.node))
  const longer = present.find((guard) => guard.form === 'wrapper' && isMatch(files, pattern, guard, true))
  if (longer)
    return `The pattern is only a part of \`${describe(longer)}\`, which may let everyone by. If that is a guard, name all of it.`
  const near = nearest(
    pattern,
    present.map(describe).filter((name) => name !== '?'),
  )
  return near.length > 0 ? `Around it are: ${near.join(', ')}.` : 'It has no wrapper, middleware or decorator.'
}
