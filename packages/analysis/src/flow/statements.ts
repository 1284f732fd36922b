import type * as t from '@babel/types'
import { contains, findAll, isCall, isMember, type Node } from '@redproof/syntax'
import { branchOn, choose, split } from './conditions.ts'
import { andThen, evaluate } from './expressions.ts'
import { skipIfInert } from './inert.ts'
import { runLoop } from './loops.ts'
import { type Machine, within } from './machine.ts'
import { operate } from './operators.ts'
import { raiseOnReads } from './reads.ts'
import { merge, mergeStates, type Path, pathsOf, type State, statesOf, without, withStep } from './state.ts'
import { assign } from './storage.ts'
import { waitFor } from './tasks.ts'
import { nothing, opaque, tagOf, unknown, type Value } from './values.ts'
import { handsOnToNext } from './wrappers.ts'

export function evaluateAll(machine: Machine, node: Node | null | undefined, states: State[]): Path[] {
  return node ? merge(states.flatMap((state) => evaluate(machine, node, state))) : pathsOf(states, nothing)
}

/** Runs a statement, and returns the states that reach its end. `labels` are those written in front of it. */
export function execute(machine: Machine, node: Node, states: State[], labels: string[] = []): State[] {
  if (states.length === 0) return states
  machine.step()
  raiseOnReads(machine, node, states)
  if (skipIfInert(machine, node, states)) return states
  switch (node.type) {
    case 'ExpressionStatement': {
      const paths = evaluateAll(machine, node.expression, states)
      return statesOf(handsOnToNext(machine, node.expression) ? paths.flatMap((path) => waitFor(machine, path)) : paths)
    }
    case 'BlockStatement':
      return executeBlock(machine, node, node.body, states)
    case 'VariableDeclaration':
      return node.declarations.reduce((before, { id, init }) => {
        if (!init && node.kind === 'var') return before
        const paths = evaluateAll(machine, init, before)
        return mergeStates(
          paths.flatMap(({ state, value }) => assign(machine, id, node.declare ? unknown : value, state, true)),
        )
      }, states)
    case 'IfStatement': {
      const { yes, no } = branchOn(machine, node.test, states, node.consequent, node.alternate)
      return mergeStates([
        ...execute(machine, node.consequent, yes),
        ...(node.alternate ? execute(machine, node.alternate, no) : no),
      ])
    }
    case 'ReturnStatement':
    case 'ThrowStatement': {
      const jump = node.type === 'ReturnStatement' ? 'return' : 'throw'
      for (const { state, value } of evaluateAll(machine, node.argument, states)) {
        machine.jump({ state: withStep(state, { node, kind: jump }), value, jump })
      }
      return []
    }
    case 'BreakStatement':
    case 'ContinueStatement': {
      const jump = `${node.type === 'BreakStatement' ? 'break' : 'continue'} ${node.label?.name ?? ''}`
      return states.flatMap((state) => machine.jump({ state, value: unknown, jump }))
    }
    case 'LabeledStatement':
      return landing(machine, node, [`break ${node.label.name}`], () =>
        execute(machine, node.body, states, [...labels, node.label.name]),
      )
    case 'SwitchStatement':
      return landing(machine, node, ['break '], () => executeSwitch(machine, node, states))
    case 'TryStatement':
      return executeTry(machine, node, states)
    case 'WhileStatement':
    case 'DoWhileStatement':
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement':
      return landing(machine, node, ['break '], () => runLoop(machine, node, states, labels))
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return node.declaration ? execute(machine, node.declaration, states) : states
    case 'WithStatement':
      return execute(machine, node.body, statesOf(evaluateAll(machine, node.object, states)))
    default:
      return /Expression$|^ClassDeclaration$/.test(node.type) ? statesOf(evaluateAll(machine, node, states)) : states
  }
}

/** Drops the variables that live inside `node` and have no use after `offset`. Few variables keep paths cheap. */
export function leave(state: State, node: Node, offset = Infinity): State {
  return without(state, ({ block, lastUse }) => block !== undefined && lastUse <= offset && contains(node, block))
}

export function executeBlock(machine: Machine, owner: Node, statements: Node[], states: State[]): State[] {
  for (const statement of statements) {
    const ends = execute(machine, statement, states).map(
      (state) => machine.hooks.completed?.(statement, state) ?? state,
    )
    states = mergeStates(ends.map((state) => leave(state, owner, statement.end!)))
  }
  return owner.type === 'BlockStatement' ? mergeStates(states.map((state) => leave(state, owner))) : states
}

/** Runs code that some jumps lead to the end of. */
export function landing(machine: Machine, node: Node, landsHere: string[], run: () => State[]): State[] {
  const [ends, jumps] = machine.collect(run, node)
  const landed = jumps.flatMap((path) => (landsHere.includes(path.jump!) ? [path.state] : machine.jump(path)))
  return mergeStates([...ends, ...landed].map((state) => leave(state, node)))
}

function executeSwitch(machine: Machine, node: t.SwitchStatement, states: State[]): State[] {
  const entries = new Map<t.SwitchCase, State[]>()
  let unmatched = evaluateAll(machine, node.discriminant, states)
  for (const option of node.cases.filter(({ test }) => test)) {
    const entering: State[] = []
    unmatched = andThen(unmatched, ({ state, value }) => {
      const isSwitchTrue = value.kind === 'constant' && value.constant === true
      const compared = evaluate(machine, option.test!, state).map((path) => {
        return isSwitchTrue && tagOf(path.value) ? path : { ...path, value: operate('===', value, path.value) }
      })
      const { yes, no } = choose(machine, option, split(machine, option, machine.report(option, compared)), option)
      entering.push(...yes)
      return pathsOf(no, value)
    })
    entries.set(option, entering)
  }
  const rest = statesOf(unmatched)
  const ends = node.cases.reduce<State[]>((fallen, option) => {
    const starting = mergeStates([...fallen, ...(entries.get(option) ?? rest)])
    return option.consequent.reduce((before, statement) => execute(machine, statement, before), starting)
  }, [])
  return node.cases.some(({ test }) => !test) ? ends : [...ends, ...rest]
}

function executeTry(machine: Machine, { block, handler, finalizer }: t.TryStatement, states: State[]): State[] {
  const [ends, jumps] = machine.collect(() => {
    if (!handler) return execute(machine, block, states)
    const [tried, left] = machine.collect(() => execute(machine, block, states), block)
    let thrown = left.flatMap((path) =>
      path.jump === 'throw' ? [{ ...path, state: leave(path.state, block) }] : machine.jump(path),
    )
    // Only awaits and most calls are taken to throw. In a block with none, the catch is there for something else.
    const mayThrow = () =>
      machine.isWatched(handler) || findAll(block, (part) => isMember(part) || isCall(part)).length > 0
    if (thrown.length === 0 && mayThrow()) thrown = pathsOf(states)
    const handled = merge(thrown).flatMap((path) =>
      handle(machine, handler, path, (state, error) => {
        const bound = handler.param ? assign(machine, handler.param, error, state, true) : [state]
        return pathsOf(execute(machine, handler.body, bound).map((end) => leave(end, handler)))
      }),
    )
    return mergeStates([...tried, ...statesOf(handled)])
  })
  const after = (before: State[]) => (finalizer ? execute(machine, finalizer, before) : before)
  for (const path of jumps) for (const state of after([path.state])) machine.jump({ ...path, state })
  return after(ends)
}

/** Runs a catch block or a rejection handler on the error of a path. */
export function handle(machine: Machine, node: Node, path: Path, run: (state: State, error: Value) => Path[]): Path[] {
  const error = path.value.ruleKey ? path.value : opaque(true, 'caught')
  const state = withStep(path.state, { node, kind: 'catch' })
  return within(machine.handling, error, () => {
    return machine.hooks.handler?.(node, state, (next) => run(next, error), machine) ?? run(state, error)
  })
}
