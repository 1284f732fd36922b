import type { Condition, GuardOptions } from '../assertion-types.ts'
import {
  argumentsOf,
  calleeOf,
  definitionOf,
  findAll,
  insertAt,
  isCall,
  isMember,
  type Node,
  rangeOf,
  type SourceFile,
} from '@redproof/syntax'
import { type AssertionSettings, RedproofError, type Splice } from '@redproof/base'
import { idiomsOf } from '../flow/idioms.ts'
import { tagOf } from '../flow/values.ts'
import { splitAlternatives } from '../patterns/callee.ts'
import { linksOf } from '../patterns/chain.ts'
import { linksMatch } from '../patterns/match.ts'
import { parseCallee } from '../patterns/parse.ts'
import { trackCondition } from '../rules/condition.ts'
import { guardedBy, guardsIn } from '../rules/guarded-by.ts'
import { onlyWhen } from '../rules/only-when.ts'
import type { Guard } from '../scopes/guards.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { removeLink } from './calls.ts'
import { loosely, operand, outermost, removeItem, replace, withAwait } from './rewrite.ts'
import { breaking } from './verified.ts'

export function dropCondition(
  scope: ResolvedScope,
  target: string,
  condition: Condition,
  settings: AssertionSettings,
): Splice[][] {
  const { file } = scope
  /** The operands that a refusal decides, and the truth that lets the code go on instead. */
  const tests = new Map<Node, boolean>()
  const { violation, machines } = onlyWhen(scope, target, condition, settings, (node, value) => {
    if (tagOf(value) === 'refusal') tests.set(node, true)
    else if (tagOf(value) === 'verdict' && value.truthy !== undefined && !tests.has(node))
      tests.set(node, !value.truthy)
  })
  if (violation) throw new RedproofError('no-site', `There is no condition to drop: ${violation.problem}`)

  const force = (node: Node, truth: boolean): Splice => {
    if (node.type === 'SwitchCase') {
      const { discriminant } = file.parentOf(node) as Extract<Node, { type: 'SwitchStatement' }>
      return truth
        ? replace(file, discriminant, loosely(file, file.textOf(node.test!)))
        : replace(file, node.test!, loosely(file, 'NaN'))
    }
    const keepsCall = findAll(node, isCall).length > 0 && typeof condition !== 'string'
    return replace(
      file,
      node,
      keepsCall ? `(${file.textOf(node)}, ${loosely(file, String(truth))})` : loosely(file, String(truth)),
    )
  }
  const { atoms } = trackCondition(file, condition, idiomsOf(file, settings))
  const direct = atoms.flatMap(({ evidence, wanted }) =>
    [...evidence].flatMap(([node, { whenTrue, whenFalse }]) => {
      const isTested = tests.has(node) || tests.has(withAwait(file, node)) || !isMember(file.placeOf(node).parent)
      const isShorthand = (file.parentOf(node) as { shorthand?: boolean }).shorthand
      const isAssigned =
        /^(Assignment|Update)Expression$/.test(file.placeOf(node).parent!.type) &&
        node.start === file.parentOf(node)!.start
      const tells = whenTrue === wanted || whenFalse === wanted
      if (!machines[0]!.reached.has(node) || !isTested || isShorthand || isAssigned || !tells) return []
      return [[force(withAwait(file, node), whenTrue === wanted)]]
    }),
  )
  const byTest = [...tests].filter(
    ([node]) => !isCall(node) || !/\.(some|every|filter|find)$/.test(file.textOf(calleeOf(node))),
  )
  const either = byTest.flatMap(([node, truth]) => [truth, !truth].map((one) => [force(node, one)]))
  const rule = (mutated: ResolvedScope) => onlyWhen(mutated, target, condition, settings)
  // Forcing a test the wrong way makes the target dead, which is a different break.
  const escapes = (mutated: ResolvedScope) => {
    const finding = rule(mutated)
    return {
      ...finding,
      violation: finding.violation?.problem.includes('can run without') ? finding.violation : undefined,
    }
  }
  for (const candidates of typeof condition === 'string' ? [direct, either] : [either, direct]) {
    const found = breaking(scope, candidates, escapes) ?? candidates
    if (found.length > 0) return found
  }
  // Each check makes up for the other, so all go at once.
  return [outermost(direct.flat())]
}

export function dropGuard(scope: ResolvedScope, pattern: string, options: GuardOptions): Splice[][] {
  const { violation } = guardedBy(scope, pattern)
  if (violation) throw new RedproofError('no-site', `There is no guard to drop: ${violation.problem} ${violation.hint}`)
  const mutations = guardsIn(scope, pattern).map(({ guards }) =>
    outermost(guards.flatMap((guard) => removeGuard(scope.file, pattern, guard, options))),
  )
  return [...new Map(mutations.map((splices) => [JSON.stringify(splices), splices])).values()]
}

function removeGuard(file: SourceFile, pattern: string, guard: Guard, options: GuardOptions): Splice[] {
  if (guard.form === 'decorator') return [{ ...rangeOf(guard.decorator), text: '' }]
  if (guard.form === 'middleware') return [removeMiddleware(file, guard.node)]
  const links = linksOf(guard.node)
  const callees = splitAlternatives(pattern).map(parseCallee)
  const at = links.findIndex((_, end) => callees.some((wanted) => linksMatch(file, wanted, links, end)))
  const isWrapper = links.slice(Math.max(at, 0) + 1).every(({ name }) => name === '?')
  if (isWrapper) return [{ ...rangeOf(guard.node), text: loosely(file, operand(file, guard.wrapped)) }]
  const link = links[Math.max(at, 0)]!
  if (link.call && at > 0) return [removeLink(link.call)]
  return replaceProcedure(file, link.call ?? link.node, options)
}

function removeMiddleware(file: SourceFile, node: Node): Splice {
  const { outer, parent } = file.placeOf(node)
  if (parent?.type === 'ArrayExpression') return removeItem(file, outer, parent.elements)
  if (parent?.type === 'ObjectProperty')
    return removeItem(file, parent, (file.parentOf(parent) as { properties: Node[] }).properties)
  if (!isCall(parent)) return replace(file, node, loosely(file, '[]'))
  const others = argumentsOf(parent).filter((one) => one !== outer && one.type !== 'StringLiteral')
  const holder = file.parentOf(parent)
  if (others.length > 0) return removeItem(file, outer, argumentsOf(parent))
  if (holder?.type === 'Decorator') return { ...rangeOf(holder), text: '' }
  // `app.use()` with nothing left would throw.
  return isMember(calleeOf(parent)) ? removeLink(parent) : removeItem(file, outer, argumentsOf(parent))
}

function replaceProcedure(file: SourceFile, node: Node, { replacement }: GuardOptions): Splice[] {
  if (replacement !== undefined) return [replace(file, node, replacement)]
  const known = ['publicProcedure', 'baseProcedure', 'procedure', 'actionClient'].find(
    (name) => name !== file.textOf(node) && file.lookUp(name, node),
  )
  if (known) return [replace(file, node, known)]
  if (file.lookUp('t', node) && /\bt\.procedure\b/.test(file.text)) return [replace(file, node, 't.procedure')]
  const base = definitionOf(file, node)
  const [first, second] = base === node ? [] : linksOf(base)
  if (first && second?.call && second.name === 'use' && !first.call) return [replace(file, node, first.name)]
  const specifier = file.bindingOf(node)?.declaration
  if (specifier?.type === 'ImportSpecifier' && /procedure/i.test(file.textOf(node))) {
    return [insertAt(specifier.start!, 'publicProcedure, '), replace(file, node, 'publicProcedure')]
  }
  throw new RedproofError(
    'bad-argument',
    `Say what takes the place of \`${file.textOf(node)}\`, with \`{ replacement: '…' }\`.`,
  )
}
