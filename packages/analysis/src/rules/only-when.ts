import type { AssertionSettings } from '@redproof/base'
import { findAll, isCall, isMember, type Node } from '@redproof/syntax'
import type { Condition } from '../assertion-types.ts'
import { idiomsOf } from '../flow/idioms.ts'
import type { Hooks } from '../flow/machine.ts'
import { run } from '../flow/run.ts'
import type { State } from '../flow/state.ts'
import { splitAlternatives } from '../patterns/callee.ts'
import { sitesOf, unionOf } from '../patterns/calls.ts'
import { spellingsOf } from '../patterns/chain.ts'
import { matches, matchesAsWritten } from '../patterns/match.ts'
import { parsePattern } from '../patterns/parse.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { type ConditionTracker, trackCondition } from './condition.ts'
import { afterLateWrites, lateWritesOf } from './late-writes.ts'
import { lineOf, liveSites, nothingFound, quote, type RuleResult, type Violation } from './violation.ts'

const none: ReadonlySet<Node> = new Set()

function isCallee(target: string): boolean {
  const pattern = parsePattern(target)
  return isCall(pattern) || isMember(pattern) || pattern.type === 'Identifier'
}

/** The assignments that a pattern names: `user.role = 'admin'`, or just `target[key]`. */
function writesOf(files: LinkedFiles, target: string): ReadonlySet<Node> {
  return files.memo(writesOf, target, () => {
    const alternatives = splitAlternatives(target)
    if (alternatives.length > 1) return unionOf(alternatives.map((one) => writesOf(files, one)))
    const pattern = parsePattern(target)
    const place = pattern.type === 'AssignmentExpression' ? pattern.left : pattern
    const writes = files.nodes('AssignmentExpression', 'UpdateExpression', 'UnaryExpression').filter((node) => {
      if (node.type === 'UnaryExpression') return node.operator === 'delete' && matchesAsWritten(files, pattern, node)
      if (
        isCall(pattern) ||
        !matchesAsWritten(files, place, node.type === 'UpdateExpression' ? node.argument : node.left)
      )
        return false
      return (
        pattern.type !== 'AssignmentExpression' ||
        (node.type === 'AssignmentExpression' && matches(files, pattern.right, node.right))
      )
    })
    return new Set(writes)
  })
}

/** A name in the target that the condition has too, but that stands for another variable there. */
function uncheckedName(files: LinkedFiles, { atoms, nodes }: ConditionTracker, target: Node): string | undefined {
  const originsOf = (node: Node) =>
    spellingsOf(files, node).flatMap((links) => (links.length === 1 && files.bindingOf(links[0]!.node)) || [])
  // What a helper is given can't always be told from its parameter.
  const isUntraced = (node: Node) => {
    const binding = files.bindingOf(node)
    return (
      binding?.kind === 'param' && !isCall(files.placeOf(binding.block).parent) && spellingsOf(files, node).length === 1
    )
  }
  const { checked, names, untraced } = files.memo(uncheckedName, nodes, () => {
    const reads = atoms.flatMap((atom) => atom.reads).filter((node) => files.bindingOf(node))
    const namesOf = (some: Node[]) => new Set(some.map((node) => files.textOf(node)))
    return {
      checked: new Set(reads.flatMap(originsOf)),
      names: namesOf(reads),
      untraced: namesOf(reads.filter(isUntraced)),
    }
  })
  const other = findAll(target, ({ type }) => type === 'Identifier').find((node) => {
    const name = files.textOf(node)
    if (!files.bindingOf(node) || !names.has(name) || originsOf(node).some((origin) => checked.has(origin)))
      return false
    const hidden = files.lookUp(name, files.parentOf(files.bindingOf(node)!.block) ?? node)
    return (hidden && checked.has(hidden)) || !(untraced.has(name) || isUntraced(node))
  })
  return other && files.textOf(other)
}

export function onlyWhen(
  scope: ResolvedScope,
  target: string,
  condition: Condition,
  settings: AssertionSettings,
  tested?: Hooks['tested'],
): RuleResult {
  const { files, label } = scope
  const callee = splitAlternatives(target).filter(isCallee).join(' || ')
  const calls = callee ? sitesOf(files, callee) : none
  const writes = writesOf(files, target)
  const tracker = trackCondition(files, condition, idiomsOf(files, settings))

  // A result stays what it was, whatever becomes of the arguments.
  const late = typeof condition === 'string' ? lateWritesOf(files, tracker, scope.node) : []
  let lateWrite: Node | undefined
  let violation: Violation | undefined
  const check = (node: Node, state: State) => {
    const hidden = files.memo(tracker.nodes, node, () => uncheckedName(files, tracker, node))
    if (violation || (tracker.truthIn(state) && !hidden)) return
    violation = {
      code: 'unchecked',
      problem: `${quote(files, node)} can run without a check of ${tracker.text}.`,
      at: node,
      trace: state.trace,
      hint: hidden
        ? `Its \`${hidden}\` is another variable than the one that is checked.`
        : typeof condition === 'string'
          ? 'The condition must be known to hold on every path to it, with nothing in it assigned since.'
          : 'The result must be awaited, and found truthy on every path to it. If the check is synchronous, name it in `sync`.',
    }
  }
  const { machine } = run(scope, settings, {
    sites: [callee ? possibleSitesOf(files, callee) : none],
    nodes: [writes, tracker.nodes],
    follows: tracker.writes,
    interrupted: late.length > 0 ? afterLateWrites(late, (write) => (lateWrite = write)) : undefined,
    tested,
    evaluated: tracker.hooks.evaluated,
    assigned(place, state, declares) {
      const write = files.placeOf(place).parent
      if (write && writes.has(write)) check(write, state)
      return tracker.hooks.assigned(place, state, declares)
    },
    call({ site, state, proceed }) {
      check(site, state)
      return proceed(state)
    },
  })
  if (liveSites(machine, calls).length + liveSites(machine, writes).length === 0) {
    violation =
      calls === none
        ? { code: 'no-live-call', problem: `Nothing live in ${label} matches \`${target}\`.` }
        : nothingFound(scope, callee, calls)
  } else if (violation && liveSites(machine, tracker.nodes).length === 0) {
    violation.hint = `Nothing that ${label} runs tests it.`
  } else if (violation && lateWrite) {
    violation.hint += ` ${quote(files, lateWrite)} on ${lineOf(files, lateWrite)} can run during an \`await\` or a call after the check.`
  }
  return { violation, machines: [machine] }
}
