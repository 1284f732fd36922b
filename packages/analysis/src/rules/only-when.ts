import type { AssertionSettings } from '@redproof/base'
import {
  type Binding,
  contains,
  findAll,
  isCall,
  isFunction,
  isMember,
  type Node,
  unwrap,
  unwrapAwait,
} from '@redproof/syntax'
import type { Condition } from '../assertion-types.ts'
import type { Hooks } from '../flow/machine.ts'
import { leadingTo } from '../flow/relevance.ts'
import { run } from '../flow/run.ts'
import type { State } from '../flow/state.ts'
import { idiomsOf } from '../idioms/idioms.ts'
import { splitAlternatives } from '../patterns/callee.ts'
import { sitesOf } from '../patterns/calls.ts'
import { spellingsOf } from '../patterns/chain.ts'
import { parsePattern } from '../patterns/parse.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import { calledCode } from '../patterns/results.ts'
import { writesOf } from '../patterns/writes.ts'
import { initialValueOf, returnsOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { type ConditionTracker, trackCondition } from './condition.ts'
import { OWN_FLAG, withFlagDuring } from './follow.ts'
import { afterLateWrites, lateWritesOf } from './late-writes.ts'
import { forcedTest } from './forced-tests.ts'
import type { Check } from './violation.ts'
import { unknownName } from './unknown-names.ts'
import { lineOf, liveSites, nothingFound, quote, type RuleResult, type Violation } from './violation.ts'

const IN_CHECK = OWN_FLAG
const none: ReadonlySet<Node> = new Set()

function isCallee(target: string): boolean {
  const pattern = parsePattern(target)
  return isCall(pattern) || isMember(pattern) || pattern.type === 'Identifier'
}

/** The calls that the condition's values come from: the check itself, or what gives a variable of it its value. */
function sourcesOf(files: LinkedFiles, { atoms, nodes }: ConditionTracker): ReadonlySet<Node> {
  return files.memo(sourcesOf, nodes, () => {
    const declarations = new Set(atoms.flatMap(({ reads }) => reads.map((node) => files.bindingOf(node)?.declaration)))
    const values = [...declarations].flatMap((node) => (node?.type === 'VariableDeclarator' && node.init) || [])
    return new Set([...nodes, ...values.map(unwrapAwait)].filter(isCall))
  })
}

function returnedTo(files: LinkedFiles, name: Node, depth = 0): Binding[] {
  const value = unwrapAwait(initialValueOf(files.bindingOf(name)) ?? name)
  const helper = isCall(value) && depth < 5 ? calledCode(files, value) : undefined
  const results = isFunction(helper) ? returnsOf(helper).flatMap((one) => (one ? unwrap(one) : [])) : []
  return results.flatMap((result) => [files.bindingOf(result) ?? [], returnedTo(files, result, depth + 1)].flat())
}

/** A name in the target that the condition has too, but that stands for another variable there. */
function uncheckedName(
  files: LinkedFiles,
  { atoms, nodes, text }: ConditionTracker,
  pattern: string,
  target: Node,
): string | undefined {
  const namesIn = (code: string) => code.split(/[^\w$]+/)
  // A variable is also the one that a helper returned to it.
  const originsOf = (node: Node) => [
    ...spellingsOf(files, node).flatMap((links) => (links.length === 1 && files.bindingOf(links[0]!.node)) || []),
    ...returnedTo(files, node),
  ]
  // What a helper is given can't always be told from its parameter.
  const isUntraced = (node: Node) => {
    const binding = files.bindingOf(node)
    return (
      binding?.kind === 'param' && !isCall(files.placeOf(binding.block).parent) && spellingsOf(files, node).length === 1
    )
  }
  const { checked, reads } = files.memo(uncheckedName, nodes, () => {
    const all = atoms.flatMap((atom) => atom.reads).filter((node) => files.bindingOf(node))
    return { checked: new Set(all.flatMap(originsOf)), reads: all }
  })
  const other = findAll(target, ({ type }) => type === 'Identifier').find((node) => {
    const name = files.textOf(node)
    // Two functions may use one name by chance. It links them only if the assertion's own patterns use it.
    const isLinked = (read: Node) =>
      files.functionAround(read) === files.functionAround(node) ||
      contains(files.bindingOf(read)!.block, node) ||
      (namesIn(text).includes(name) && (files.fileOf(read) === files.fileOf(node) || namesIn(pattern).includes(name)))
    const alike = files.bindingOf(node) ? reads.filter((read) => files.textOf(read) === name && isLinked(read)) : []
    if (alike.length === 0 || originsOf(node).some((origin) => checked.has(origin))) return false
    const hidden = files.lookUp(name, files.parentOf(files.bindingOf(node)!.block) ?? node)
    return (hidden && checked.has(hidden)) || !(alike.some(isUntraced) || isUntraced(node))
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
  const possibleCalls = callee ? possibleSitesOf(files, callee) : none
  const { statements: writes, values, possible } = writesOf(files, target)
  const isElsewhere = (node: Node) => files.fileOf(node) !== files.fileOf(scope.node)
  const leadsToTarget = (node: Node) =>
    [possibleCalls, writes, values].some((targets) => leadingTo(files, targets).has(node))
  const isAside = (node: Node) => isElsewhere(node) && !leadsToTarget(files.functionAround(node) ?? node)
  const tracker = trackCondition(files, condition, idiomsOf(files, settings), isAside)
  const sources = sourcesOf(files, tracker)

  // A result stays what it was, whatever becomes of the arguments.
  const late = typeof condition === 'string' ? lateWritesOf(files, tracker, scope.node) : []
  const unchecked = new Map<Node, string | undefined>()
  let lateWrite: Node | undefined
  let violation: Violation | undefined
  const describeTarget = (node: Node) =>
    `${quote(files, node)} ${values.has(node) ? `is stored as \`${target}\`` : possible.has(node) ? `may set \`${target}\`` : 'can run'}`
  const check = (node: Node, state: State) => {
    if (!unchecked.has(node)) unchecked.set(node, uncheckedName(files, tracker, target, node))
    const hidden = unchecked.get(node)
    if (violation || (tracker.truthIn(state) && !hidden)) return
    violation = {
      code: 'unchecked',
      problem: `${describeTarget(node)} without a check of ${tracker.text}.`,
      at: node,
      trace: state.trace,
      hint: hidden
        ? `Its \`${hidden}\` is not the variable of that name which the check reads.`
        : typeof condition === 'string'
          ? 'The condition must be known to hold on every path to it, with nothing in it assigned since. A call in it must be awaited, or named in `sync`, unless its code shows that it is synchronous. Aliases are read from a tsconfig.'
          : 'The result must be awaited, and found truthy on every path to it. If the check is synchronous, name it in `sync`. If a call throws on a falsy result, name that in `asserts`.',
    }
  }
  const { machine } = run(scope, settings, {
    sites: [
      possibleCalls,
      files.memo(
        sources,
        possibleCalls,
        () => new Set([...sources].filter((call) => isElsewhere(calledCode(files, call)) && leadsToTarget(call))),
      ),
    ],
    nodes: [writes, values, possible, tracker.nodes],
    follows: tracker.writes,
    interrupted: late.length > 0 ? afterLateWrites(late, (write) => (lateWrite = write)) : undefined,
    tested,
    evaluated(node, path) {
      if (values.has(node) || possible.has(node)) check(node, path.state)
      return tracker.hooks.evaluated(node, path)
    },
    assigned(place, state, declares) {
      const write = files.placeOf(place).parent
      if (write && writes.has(write)) check(write, state)
      return tracker.hooks.assigned(place, state, declares)
    },
    call({ site, state, proceed }, running) {
      // What another file does to find out who is asking can't itself wait for the answer.
      const isOfCheck = isElsewhere(site) && (state.flags & IN_CHECK || sources.has(site))
      if (possibleCalls.has(site) && !isOfCheck) check(site, state)
      return sources.has(site) ? withFlagDuring(running, IN_CHECK, state, proceed) : proceed(state)
    },
  })
  if (liveSites(machine, calls).length + liveSites(machine, writes).length + liveSites(machine, values).length === 0) {
    violation =
      calls === none
        ? { code: 'no-live-call', problem: `Nothing live in ${label} matches \`${target}\`.` }
        : nothingFound(scope, callee, calls)
  } else if (violation && liveSites(machine, tracker.nodes).length === 0) {
    violation = unknownName(scope, condition, machine) ?? { ...violation, hint: `Nothing that ${label} runs tests it.` }
  } else if (
    violation &&
    liveSites(machine, tracker.nodes).some((node) => isCall(node) && tracker.atoms[0]!.refusesByObject(node))
  ) {
    violation.hint = 'The check gives an object even when it says no, so test a field of that. ' + violation.hint
  } else if (violation && lateWrite) {
    violation.hint += ` ${quote(files, lateWrite)} on ${lineOf(files, lateWrite)} can run during an \`await\` or a call after the check.`
  }
  const checks = tracker.atoms.flatMap(({ evidence, wanted }) =>
    liveSites(machine, new Set(evidence.keys()))
      .filter((node) => isCall(node) && evidence.get(node)!.whenTrue)
      .map((node): Check => ({ node, pattern: tracker.text, refuses: wanted ? 'by-result' : undefined })),
  )
  return { violation: violation ?? forcedTest(files, tracker, machine), machines: [machine], checks }
}
onlyWhen.subject = 'conditions'
