import {
  argumentsOf,
  type Call,
  calleeOf,
  isCall,
  isFunction,
  isMember,
  isPromiseMethod,
  literalOf,
  methodOf,
  nameOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { isStoredInto } from '../patterns/changes.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { promise } from './join.ts'
import type { Machine } from './machine.ts'
import { type Path, type State, without } from './state.ts'
import { functionsIn, keptApart, type Outcome } from './values.ts'
import { addsItems, type Variable } from './variables.ts'

/**
 * The tasks among the arguments of a call such as `Promise.all`. The model runs them one by one, and in truth they
 * finish in any order. So none may rely on a variable that another can change, and a write is kept only if the order
 * makes no difference to it.
 */
export interface Race {
  call: Call
  /** How many frames were running when it began. Their variables are shared. */
  depth: number
}

export function startsRace({ files, idioms }: Machine, call: Call): boolean {
  const [first] = argumentsOf(call)
  if (idioms.awaits.has(call)) return !argumentsOf(call).some(isFunction)
  return (
    first !== undefined &&
    methodOf(call)?.startsWith('all') === true &&
    /^Promise\.all(Settled)?$/.test(files.textOf(calleeOf(call)))
  )
}

export function isShared({ races, frames }: Machine, variable: Variable): boolean {
  if (races.length === 0 || variable.foreignWrites.length === 0) return false
  const home = frames.findLastIndex(({ node }) => node === variable.home)
  return home !== -1 && home < races.at(-1)!.depth
}

/** Whether what this mention of a variable reads depends on the order of the tasks. */
export function isContested(machine: Machine, variable: Variable, mention: Node): boolean {
  if (!isShared(machine, variable)) return false
  // The code that starts the tasks is in no race with those that it has yet to start.
  if (machine.frames.length === machine.races[0]!.depth) return machine.raced.has(variable)
  // `errors.push(e)` and `failures++` are judged as writes.
  return !variable.foreignWrites.includes(mention)
}

/** Whether the writes of the tasks leave the variable the same, as far as a rule can tell, in any order. */
export function isOrderFree({ files, races }: Machine, variable: Variable): boolean {
  const allAlike = (describe: (write: Node) => unknown) => {
    const kinds = new Set(variable.foreignWrites.map(describe))
    return kinds.size === 1 && !kinds.has(undefined)
  }
  if (files.memo(isOrderFree, variable, () => allAlike((write) => kindOfWrite(files, write)))) return true
  return races.length === 1 && allAlike((write) => onlyTaskOf(files, races[0]!, write))
}

/** The item of the race's list that holds a write, if no function on the way there can run more than once. */
function onlyTaskOf(files: LinkedFiles, { call }: Race, write: Node): Node | undefined {
  const ancestors = files.ancestorsOf(write)
  const list = argumentsOf(call)[0]!
  if (list.type !== 'ArrayExpression' || !ancestors.includes(list)) return undefined
  const inside = ancestors.slice(0, ancestors.indexOf(list))
  const runsOnce = (fn: Node) => {
    const { parent } = files.placeOf(fn)
    return isCall(parent) && (calleeOf(parent) === fn || isPromiseMethod(methodOf(parent)))
  }
  return inside.filter(isFunction).every(runsOnce) ? inside.at(-1) : undefined
}

function kindOfWrite(files: LinkedFiles, write: Node): string | undefined {
  if (write.type === 'UpdateExpression') return write.operator
  if (write.type === 'AssignmentExpression') {
    const literal = literalOf(unwrap(write.right))
    if (literal) return `${write.operator} ${JSON.stringify(literal.value)}`
    return isCaughtError(files, unwrap(write.right)) ? 'error' : undefined
  }
  if (write.type !== 'Identifier') return undefined
  const { parent } = files.placeOf(write)
  if (!isMember(parent)) return kindOfWrite(files, parent!)
  if (addsItems.test(nameOf(parent) ?? '')) return 'adds'
  return isStoredInto(files, parent) ? kindOfWrite(files, files.placeOf(parent).parent!) : undefined
}

function isCaughtError(files: LinkedFiles, node: Node): boolean {
  const binding = files.bindingOf(node)
  const holder = binding && binding.writes.length === 0 ? files.parentOf(binding.identifier) : undefined
  const call = isFunction(holder) ? files.placeOf(holder).parent : undefined
  return holder?.type === 'CatchClause' || (isCall(call) && methodOf(call) === 'catch')
}

/** The first rejection ends the wait, when the other tasks may not have made their writes yet. */
export function rejectingEarly({ raced }: Machine, path: Path): Path[] {
  const { state, value } = path
  const unsure =
    raced.size > 0 ? without(state, (variable, held) => raced.has(variable) && functionsIn(held).length === 0) : state
  if (unsure === state || value.kind !== 'promise') return [path]
  const side = (next: State, outcomes: Outcome[]) =>
    outcomes.length > 0 ? [{ state: next, value: keptApart(promise(outcomes)) }] : []
  return [
    ...side(
      state,
      value.outcomes.filter(({ ok }) => ok),
    ),
    ...side(
      unsure,
      value.outcomes.filter(({ ok }) => !ok),
    ),
  ]
}
