import type * as t from '@babel/types'
import { isFunction, type Node } from '@redproof/syntax'
import { escape } from './escape.ts'
import { iterate } from './loops.ts'
import { type Machine, within } from './machine.ts'
import { mergeStates, pathsOf, type State, statesOf, withKnown } from './state.ts'
import { evaluateAll, executeBlock } from './statements.ts'
import { functionsOfOwner } from './static-values.ts'
import { concurrently } from './tasks.ts'
import { unknown } from './values.ts'

export const decoratorsOf = (node: Node): Node[] =>
  (('decorators' in node && node.decorators) || []).map(({ expression }) => expression)

/** A definition runs its decorators, its base and its computed keys, and then its static fields and blocks. */
export function defineClass(machine: Machine, node: t.Class, state: State): State[] {
  const members = node.body.body
  const keys = members.flatMap((one) => [...decoratorsOf(one), ...('computed' in one && one.computed ? [one.key] : [])])
  const fieldsOf = (isStatic: boolean) =>
    members.flatMap((one): Node[] => {
      if (one.type === 'StaticBlock') return isStatic ? [one] : []
      return 'value' in one && one.value && Boolean(one.static) === isStatic && !isFunction(one.value)
        ? [one.value]
        : []
    })
  const run = (parts: Node[], start: State[]) =>
    parts.reduce((states, part) => {
      if (part.type === 'StaticBlock') return executeBlock(machine, part, part.body, states)
      const paths = evaluateAll(machine, part, states)
      return mergeStates(paths.flatMap((path) => escape(machine, [path.value], path.state, node)))
    }, start)

  const first = [...decoratorsOf(node), ...(node.superClass ? [node.superClass] : []), ...keys, ...fieldsOf(true)]
  const defined = run(first.filter(machine.isRelevant), [state])
  const later = isMadeOnlyHere(machine, node) ? [] : fieldsOf(false).filter(machine.isRelevant)
  const make = (before: State) =>
    concurrently(machine, before, (start) => machine.collect(() => pathsOf(run(later, [start]))).flat()).map((end) => ({
      state: withKnown(end.state, 0, ~before.known),
      value: unknown,
    }))
  // Code that we can't see may make instances at any time, often or never.
  const made = (before: State) =>
    within(machine.handedTo, node, () =>
      iterate(machine, node, unknown, before, (_, states) => statesOf(states.flatMap(make))),
    )
  return (later.length > 0 ? defined.flatMap(made) : defined).flatMap((next) =>
    escape(machine, functionsOfOwner(machine, node), next, node),
  )
}

function isMadeOnlyHere({ files }: Machine, node: t.Class): boolean {
  const binding = node.type === 'ClassDeclaration' && node.id ? files.bindingOf(node.id) : undefined
  return binding?.references.every((use) => files.callOf(use)) ?? false
}
