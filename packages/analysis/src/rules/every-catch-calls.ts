import type { AssertionSettings } from '@redproof/base'
import { argumentsOf, byPosition, findAll, isCall, isFunction, methodOf, type Node, unwrap } from '@redproof/syntax'
import { mayAnswer } from '../flow/answers.ts'
import type { Machine } from '../flow/machine.ts'
import { run } from '../flow/run.ts'
import { type Path, type State, withFlags, withStep } from '../flow/state.ts'
import { implicit, isError, unknown } from '../flow/values.ts'
import { addsItems, variableOf } from '../flow/variables.ts'
import { sitesOf } from '../patterns/calls.ts'
import { endOfChain, linksOf, nextInChain } from '../patterns/chain.ts'
import { holderOf } from '../patterns/changes.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { openScope, type ResolvedScope } from '../scopes/resolve.ts'
import { OWN_FLAG } from './follow.ts'
import { liveSites, type RuleResult, type Violation } from './violation.ts'

const CALLED = OWN_FLAG
/** What threw is a part of reporting the error, and so its failure is that of the call itself. */
const EXCUSED = OWN_FLAG << 1

/** Reads, logs, the answer, and whatever only works out what to say. */
function isReporting(machine: Machine, node: Node, { variables }: State): boolean {
  const { files, idioms } = machine
  if (node.type === 'AwaitExpression') return idioms.logs.has(unwrap(node.argument))
  if (!isCall(node) || mayAnswer(machine, node) || addsItems.test(methodOf(node) ?? '')) return true
  // A parser throws on bad input, and a call such as `readFileSync` on much else.
  if (/^parse$|Sync$/.test(linksOf(node).at(-1)!.name)) return false
  const end = endOfChain(files, node)
  // What gives a promise fails by rejecting, which is judged where that is waited for.
  if (nextInChain(files, end)) return true
  if (files.placeOf(end).parent?.type === 'ExpressionStatement') return isSaid(machine, node)
  const holdsError = (one: Node) => isError(variables.get(variableOf(files, one)!) ?? unknown)
  const uses = holderOf(files, end)?.references ?? [node]
  return findAll(node, holdsError).length > 0 || (uses.length > 0 && uses.every((use) => isSaid(machine, use)))
}

/** Whether an expression is a part of a log, or of the callee's arguments. */
function isSaid(machine: Machine, node: Node): boolean {
  for (const around of machine.files.ancestorsOf(node)) {
    if (isFunction(around)) break
    if (machine.idioms.logs.has(around) || machine.isSite(around)) return true
  }
  return false
}

function handlersOf(files: LinkedFiles): ReadonlySet<Node> {
  return files.memo(handlersOf, '', () => {
    const callbacks = files.calls.flatMap((call) => {
      const method = methodOf(call)
      return method === 'catch' ? argumentsOf(call).slice(0, 1) : method === 'then' ? argumentsOf(call).slice(1, 2) : []
    })
    return new Set([...files.nodes('CatchClause'), ...callbacks.map(unwrap)])
  })
}

export function callsInCatches(scope: ResolvedScope, callee: string, settings: AssertionSettings): Node[] {
  const found = new Set<Node>()
  run(scope, settings, {
    sites: [sitesOf(scope.files, callee)],
    call({ site, state, proceed }, { handling }) {
      if (handling.length > 0) found.add(site)
      return proceed(state)
    },
  })
  return [...found].sort(byPosition)
}

export function everyCatchCalls(given: ResolvedScope, callee: string, settings: AssertionSettings): RuleResult {
  // A catch counts wherever it is, also in code that leads to no name of the pattern.
  const scope = openScope(given.files.project, given.ref)
  const { files, label } = scope
  const handlers = handlersOf(files)
  let violation: Violation | undefined
  const { machine } = run(scope, settings, {
    sites: [sitesOf(files, callee)],
    nodes: [handlers],
    acceptsKeptAlive: true,
    call: ({ state, proceed }) => proceed(withFlags(state, CALLED)),
    throwsInHandler(node, state, running) {
      if (state.flags & CALLED) return state
      if (isReporting(running, node, state)) return withFlags(state, EXCUSED)
      return withStep(state, { node: node.type === 'AwaitExpression' ? node.argument : node, kind: 'fails' })
    },
    handler(node, state, runHandler, running) {
      // The callee's own catch can't be asked to call it again.
      if (running.frames.some(({ call }) => call && running.isSite(call))) return runHandler(state)
      running.reach(node)
      const ends = running.collect(() => runHandler(withFlags(state, 0, CALLED | EXCUSED))).flat()
      const silent = ends.filter((end) => !(end.state.flags & CALLED))
      const isCutShort = (end: Path) => end.jump === 'throw' && end.value === implicit
      const shown = silent.find((end) => !isCutShort(end)) ?? silent.find((end) => !(end.state.flags & EXCUSED))
      violation ??= shown && {
        code: 'silent-catch',
        problem: `A catch in ${label} can end without calling \`${callee}\`.`,
        at: node,
        trace: shown.state.trace,
        hint: isCutShort(shown)
          ? 'A call before it may fail. Make it first, or in a `finally`. If the other call only logs, add that to `logs`.'
          : undefined,
      }
      return running.resume(ends.map((end) => ({ ...end, state: withFlags(end.state, state.flags & CALLED) })))
    },
  })
  if (liveSites(machine, handlers).length === 0)
    violation = { code: 'no-catch', problem: `There is no live \`catch\` in ${label}.` }
  return { violation, machines: [machine] }
}
everyCatchCalls.subject = 'calls'
