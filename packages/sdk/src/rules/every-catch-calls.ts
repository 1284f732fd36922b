import { run } from '../flow/run.ts'
import { withFlags } from '../flow/state.ts'
import { implicit } from '../flow/values.ts'
import { sitesOf } from '../patterns/calls.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import type { AssertionSettings } from '../settings/assertions.ts'
import type { SourceFile } from '../syntax/file.ts'
import { argumentsOf, byPosition, methodOf, type Node, unwrap } from '../syntax/nodes.ts'
import { OWN_FLAG } from './follow.ts'
import { type Finding, liveSites, type Violation } from './violation.ts'

const CALLED = OWN_FLAG

function handlersOf(file: SourceFile): ReadonlySet<Node> {
  return file.memo(handlersOf, '', () => {
    const callbacks = file.calls.flatMap((call) => {
      const method = methodOf(call)
      return method === 'catch' ? argumentsOf(call).slice(0, 1) : method === 'then' ? argumentsOf(call).slice(1, 2) : []
    })
    return new Set([...file.nodes('CatchClause'), ...callbacks.map(unwrap)])
  })
}

export function callsInCatches(scope: ResolvedScope, callee: string, settings: AssertionSettings): Node[] {
  const found = new Set<Node>()
  run(scope, settings, {
    sites: [sitesOf(scope.file, callee)],
    call({ site, state, proceed }, { handling }) {
      if (handling.length > 0) found.add(site)
      return proceed(state)
    },
  })
  return [...found].sort(byPosition)
}

export function everyCatchCalls(scope: ResolvedScope, callee: string, settings: AssertionSettings): Finding {
  const { file, label } = scope
  const handlers = handlersOf(file)
  let violation: Violation | undefined
  const { machine } = run(scope, settings, {
    sites: [sitesOf(file, callee)],
    nodes: [handlers],
    acceptsKeptAlive: true,
    call: ({ state, proceed }) => proceed(withFlags(state, CALLED)),
    handler(node, state, runHandler, running) {
      // The callee's own catch can't be asked to call it again.
      if (running.frames.some(({ call }) => call && running.isSite(call))) return runHandler(state)
      running.reach(node)
      const ends = running.collect(() => runHandler(withFlags(state, 0, CALLED))).flat()
      // Any call on the way may throw. Only the ways out that the handler chooses count.
      const silent = ends.find(
        (end) => !(end.state.flags & CALLED) && !(end.jump === 'throw' && end.value === implicit),
      )
      const problem = `A catch in ${label} can end without calling \`${callee}\`.`
      violation ??= silent && { problem, at: node, trail: silent.state.trail }
      return running.resume(ends.map((end) => ({ ...end, state: withFlags(end.state, state.flags & CALLED) })))
    },
  })
  if (liveSites(machine, handlers).length === 0) violation = { problem: `There is no live \`catch\` in ${label}.` }
  return { violation, machines: [machine] }
}
