import { type AssertionSettings, RedproofError, type Splice } from '@redproof/base'
import { argumentsOf, calleeOf, findAll, insertAt, isCall, isMember, type Node, rangeOf } from '@redproof/syntax'
import type { Condition, GuardOptions } from '../assertion-types.ts'
import { tagOf } from '../flow/values.ts'
import { idiomsOf } from '../idioms/idioms.ts'
import { splitAlternatives } from '../patterns/callee.ts'
import { linksOf } from '../patterns/chain.ts'
import { linksMatch } from '../patterns/match.ts'
import { parseCallee } from '../patterns/parse.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { trackCondition } from '../rules/condition.ts'
import { guardedBy, guardsIn } from '../rules/guarded-by.ts'
import { onlyWhen } from '../rules/only-when.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import type { RouteGuard } from '../scopes/route-guards.ts'
import { removeLink } from './calls.ts'
import { loosely, operand, outermost, removeItem, replace, withAwait } from './rewrite.ts'
import { breaking } from './verified.ts'

export function dropCondition(
  scope: ResolvedScope,
  target: string,
  condition: Condition,
  settings: AssertionSettings,
): Splice[][] {
  const { files } = scope
  /** The operands that a refusal decides, and the truth that lets the code go on instead. */
  const tests = new Map<Node, boolean>()
  const { violation, machines } = onlyWhen(scope, target, condition, settings, (node, value) => {
    if (tagOf(value) === 'refusal') tests.set(node, true)
    else if (tagOf(value) === 'decision' && value.truthy !== undefined && !tests.has(node))
      tests.set(node, !value.truthy)
  })
  if (violation) throw new RedproofError('no-site', `There is no condition to drop: ${violation.problem}`)

  const force = (node: Node, truth: boolean): Splice => {
    if (node.type === 'SwitchCase') {
      const { discriminant } = files.parentOf(node) as Extract<Node, { type: 'SwitchStatement' }>
      return truth
        ? replace(files, discriminant, loosely(files, node, files.textOf(node.test!)))
        : replace(files, node.test!, loosely(files, node, 'NaN'))
    }
    const keepsCall = findAll(node, isCall).length > 0 && typeof condition !== 'string'
    return replace(
      files,
      node,
      keepsCall
        ? `(${files.textOf(node)}, ${loosely(files, node, String(truth))})`
        : loosely(files, node, String(truth)),
    )
  }
  const { atoms } = trackCondition(files, condition, idiomsOf(files, settings))
  const direct = atoms.flatMap(({ evidence, wanted }) =>
    [...evidence].flatMap(([node, { whenTrue, whenFalse }]) => {
      const isTested = tests.has(node) || tests.has(withAwait(files, node)) || !isMember(files.placeOf(node).parent)
      const isShorthand = (files.parentOf(node) as { shorthand?: boolean }).shorthand
      const isAssigned =
        /^(Assignment|Update)Expression$/.test(files.placeOf(node).parent!.type) &&
        node.start === files.parentOf(node)!.start
      const tells = whenTrue === wanted || whenFalse === wanted
      if (!machines[0]!.reached.has(node) || !isTested || isShorthand || isAssigned || !tells) return []
      return [[force(withAwait(files, node), whenTrue === wanted)]]
    }),
  )
  const byTest = [...tests].filter(
    ([node]) => !isCall(node) || !/\.(some|every|filter|find)$/.test(files.textOf(calleeOf(node))),
  )
  const either = byTest.flatMap(([node, truth]) => [truth, !truth].map((one) => [force(node, one)]))
  // Forcing a test the wrong way makes the target dead, which is a different break.
  const escapes = (mutated: ResolvedScope) =>
    ['unchecked', 'unknown-name'].includes(onlyWhen(mutated, target, condition, settings).violation?.code ?? '')
  for (const candidates of typeof condition === 'string' ? [direct, either] : [either, direct]) {
    const found = breaking(scope, candidates, escapes) ?? candidates
    if (found.length > 0) return found
  }
  // Each check makes up for the other, so all go at once.
  return [outermost(direct.flat())]
}

export function dropGuard(scope: ResolvedScope, pattern: string, options: GuardOptions): Splice[][] {
  const { violation } = guardedBy(scope, pattern, options)
  if (violation) throw new RedproofError('no-site', `There is no guard to drop: ${violation.problem} ${violation.hint}`)
  const mutations = guardsIn(scope, pattern, options).map(({ guards }) =>
    outermost(guards.flatMap((guard) => removeGuard(scope.files, pattern, guard, options))),
  )
  return [...new Map(mutations.map((splices) => [JSON.stringify(splices), splices])).values()]
}

function removeGuard(files: LinkedFiles, pattern: string, guard: RouteGuard, options: GuardOptions): Splice[] {
  if (guard.form === 'decorator') return [{ ...rangeOf(guard.decorator), text: '' }]
  if (guard.form === 'middleware') return [removeMiddleware(files, guard.node)]
  const links = linksOf(guard.node)
  const callees = splitAlternatives(pattern).map(parseCallee)
  const at = links.findIndex((_, end) => callees.some((wanted) => linksMatch(files, wanted, links, end)))
  const isWrapper = links.slice(Math.max(at, 0) + 1).every(({ name }) => name === '?')
  if (isWrapper) return [{ ...rangeOf(guard.node), text: loosely(files, guard.node, operand(files, guard.wrapped)) }]
  const link = links[Math.max(at, 0)]!
  if (link.call && at > 0) return [removeLink(link.call)]
  return replaceProcedure(files, link.call ?? link.node, options)
}

function removeMiddleware(files: LinkedFiles, node: Node): Splice {
  const { outer, parent } = files.placeOf(node)
  if (parent?.type === 'ArrayExpression') return removeItem(files, outer, parent.elements)
  if (parent?.type === 'ObjectProperty')
    return removeItem(files, parent, (files.parentOf(parent) as { properties: Node[] }).properties)
  if (!isCall(parent)) return replace(files, node, loosely(files, node, '[]'))
  const others = argumentsOf(parent).filter((one) => one !== outer && one.type !== 'StringLiteral')
  const holder = files.parentOf(parent)
  if (others.length > 0) return removeItem(files, outer, argumentsOf(parent))
  if (holder?.type === 'Decorator') return { ...rangeOf(holder), text: '' }
  // `app.use()` with nothing left would throw.
  return isMember(calleeOf(parent)) ? removeLink(parent) : removeItem(files, outer, argumentsOf(parent))
}

function replaceProcedure(files: LinkedFiles, node: Node, { replacement }: GuardOptions): Splice[] {
  if (replacement !== undefined) return [replace(files, node, replacement)]
  const known = ['publicProcedure', 'baseProcedure', 'procedure', 'actionClient'].find(
    (name) => name !== files.textOf(node) && files.lookUp(name, node),
  )
  if (known) return [replace(files, node, known)]
  if (files.lookUp('t', node) && /\bt\.procedure\b/.test(files.fileOf(node).text))
    return [replace(files, node, 't.procedure')]
  const base = definitionOf(files, node)
  const [first, second] = base === node ? [] : linksOf(base)
  if (first && second?.call && second.name === 'use' && !first.call) return [replace(files, node, first.name)]
  const specifier = files.bindingOf(node)?.declaration
  if (specifier?.type === 'ImportSpecifier' && /procedure/i.test(files.textOf(node))) {
    return [insertAt(specifier.start!, 'publicProcedure, '), replace(files, node, 'publicProcedure')]
  }
  throw new RedproofError(
    'bad-argument',
    `Say what takes the place of \`${files.textOf(node)}\`, with \`{ replacement: '…' }\`.`,
  )
}
