import { RedproofError } from '@redproof/base'
import { type Call, calleeOf, findAll, isCall, isMember, type Node, unwrap, unwrapAwait } from '@redproof/syntax'
import type { Condition } from '../assertion-types.ts'
import { promise } from '../flow/join.ts'
import type { Hooks } from '../flow/machine.ts'
import { type Path, type State, withKnown } from '../flow/state.ts'
import { denial, implicit, nothing, opaque, refusalBy, refusalOf, refusingObject, type Value } from '../flow/values.ts'
import { type Idioms, isOwnCode, isUndeclared } from '../idioms/idioms.ts'
import { emptyResultsOf, isSurelyAsync, isSync, mayBePromise, refusesByObject } from '../idioms/outcomes.ts'
import { splitAlternatives } from '../patterns/callee.ts'
import { sitesOf } from '../patterns/calls.ts'
import { linksOf } from '../patterns/chain.ts'
import { isStoredInto, mergedInto } from '../patterns/changes.ts'
import { type Evidence, evidenceFor, evidenceForAny } from '../patterns/conditions.ts'
import { parsePattern } from '../patterns/parse.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'

/** A part of a condition with no `!`, `&&` or `||` at its top. It has two bits of `known`. */
export interface Atom {
  yes: number
  no: number
  evidence: ReadonlyMap<Node, Evidence>
  /** The truth that it needs to have for the condition to hold. */
  wanted: boolean
  /** Whether a call of it gives a promise of the answer. */
  isAsync(node: Node): boolean
  refusesByObject(node: Node): ReturnType<typeof refusesByObject>
  /** The falsy values by which it says no. */
  refusals(node: Node): Value[]
  /** Reading it again gives the same answer, unless one of `reads` is assigned. */
  stable: boolean
  reads: Node[]
  /** The places, anywhere in the file, that assign one of `reads`. */
  writes: Node[]
}

/** Keeps track, on each path, of whether a condition is known to hold. */
export interface ConditionTracker {
  text: string
  atoms: Atom[]
  nodes: ReadonlySet<Node>
  writes: ReadonlySet<Node>
  hooks: Required<Pick<Hooks, 'evaluated' | 'assigned'>>
  truthIn(state: State): boolean | undefined
}

const mostAtoms = 12
type Formula = (state: State) => boolean | undefined

/** Code that `isAside` can establish the condition, but its own variables say nothing against what is already known. */
export function trackCondition(
  files: LinkedFiles,
  condition: Condition,
  idioms: Idioms,
  isAside: (node: Node) => boolean = () => false,
): ConditionTracker {
  const atoms: Atom[] = []
  const addAtom = (evidence: Atom['evidence'], wanted: boolean, isAsync: Atom['isAsync']): Formula => {
    if (atoms.length >= mostAtoms)
      throw new RedproofError('too-large', `A condition can have ${mostAtoms} parts at most.`)
    const [yes, no] = [1 << (2 * atoms.length), 2 << (2 * atoms.length)]
    atoms.push({
      yes,
      no,
      evidence,
      wanted,
      isAsync,
      refusesByObject: (call) => files.memo(idioms.givesObject, call, () => refusesByObject(files, idioms, call)),
      refusals: (node) => files.memo(refusalsOf, node, () => refusalsOf(files, node)),
      ...files.memo(readsOf, evidence, () => readsOf(files, evidence)),
    })
    return ({ known }) => ((known & (yes | no)) === yes ? true : (known & (yes | no)) === no ? false : undefined)
  }
  const results = new Set<Atom['evidence']>()
  const addResult = (callees: string, wanted: boolean): Formula => {
    const isAsync = (call: Node) => !isSync(files, idioms, call)
    for (const callee of splitAlternatives(callees)) results.add(resultsOf(files, callee))
    return combined(
      splitAlternatives(callees).map((callee) => addAtom(resultsOf(files, callee), wanted, isAsync)),
      true,
    )
  }
  const compile = (written: Node, wanted: boolean): Formula => {
    const node = unwrapAwait(written)
    if (node.type === 'UnaryExpression' && node.operator === '!') {
      const inner = compile(node.argument, !wanted)
      return (state) => (inner(state) === undefined ? undefined : !inner(state))
    }
    const callee = calleeOfResult(node)
    if (callee !== undefined) return addResult(callee, wanted)
    if (node.type !== 'LogicalExpression' || node.operator === '??') {
      return addAtom(
        files.memo(idioms, node, () => withoutPromises(files, idioms, evidenceFor(files, node))),
        wanted,
        (call) => written.type === 'AwaitExpression' || givesPromise(files, idioms, call),
      )
    }
    const parts = [compile(node.left, wanted), compile(node.right, wanted)]
    const decisive = node.operator === '||'
    const listed = decisive ? evidenceForAny(files, node) : undefined
    const isListed = listed?.size && atoms.length < mostAtoms ? addAtom(listed, wanted, () => false) : undefined
    const whole = combined(parts, decisive)
    return (state) => isListed?.(state) || whole(state)
  }
  const isResult = typeof condition === 'object' && condition !== null
  const truthIn = isResult ? addResult(condition.resultOf, true) : compile(parsePattern(condition), true)
  const text = isResult ? `the result of \`${condition.resultOf}\`` : `\`${condition}\``
  const nodes = files.memo(idioms, text, () => new Set(atoms.flatMap(({ evidence }) => [...evidence.keys()])))
  return {
    text,
    atoms,
    nodes,
    writes: files.memo(writesTo, nodes, () => new Set(atoms.flatMap(({ writes }) => writes))),
    truthIn,
    hooks: {
      evaluated: (node, path) =>
        atoms
          .filter(
            ({ evidence, yes, no }) =>
              evidence.has(node) && !(path.state.known & (yes | no) && truthIn(path.state) && isAside(node)),
          )
          .reduce((paths, atom, at) => paths.flatMap((one) => observe(atom, node, one, at === 0)), [path]),
      assigned: (target, state, declares) =>
        atoms.reduce(
          (next, atom) =>
            next.known & (atom.yes | atom.no) &&
            changes(files, atom, target, declares) &&
            !(results.has(atom.evidence) && isSpent(files, atom, target)) &&
            !(target.type === 'Identifier' && isAside(target) && truthIn(state))
              ? withKnown(next, 0, atom.yes | atom.no)
              : next,
          state,
        ),
    },
  }
}

/** The `||` of the parts if a true one is `decisive`, and else their `&&`. */
function combined(parts: Formula[], decisive: boolean): Formula {
  return (state) => {
    const truths = parts.map((part) => part(state))
    return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive
  }
}

/** `anyOf` writes a `resultOf` into its pattern as `resultOf("callee")`. */
function calleeOfResult(node: Node): string | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier' || node.callee.name !== 'resultOf')
    return undefined
  return node.arguments[0]?.type === 'StringLiteral' ? node.arguments[0].value : undefined
}

function resultsOf(files: LinkedFiles, callee: string): Atom['evidence'] {
  return files.memo(resultsOf, callee, () => {
    return new Map(
      [...sitesOf(files, callee)].filter(isCall).map((site) => [site, { whenTrue: true, whenFalse: false }]),
    )
  })
}

/** A call may give a promise unless its code, a table or a setting says otherwise. A global is taken as it is used. */
function givesPromise(files: LinkedFiles, idioms: Idioms, call: Node): boolean {
  if (files.placeOf(call).parent?.type === 'AwaitExpression') return true
  return mayBePromise(files, idioms, call) && !isUndeclared(files, linksOf(call)[0]!.node)
}

/** `getRole() !== 'banned'` with no `await` compares a promise, and so tells nothing. */
function withoutPromises(files: LinkedFiles, idioms: Idioms, evidence: Atom['evidence']): Atom['evidence'] {
  const isPromise = (operand: Node): boolean => {
    const node = unwrap(operand)
    if (isMember(node)) return isPromise(node.object)
    if (node.type === 'BinaryExpression') return isPromise(node.left) || isPromise(node.right)
    const value = definitionOf(files, node)
    if (!isCall(value) || value.type === 'NewExpression' || idioms.sync.has(value)) return false
    return isSurelyAsync(files, value) || isAwaitedElsewhere(files, value)
  }
  return new Map([...evidence].filter(([node]) => isCall(node) || !isPromise(node)))
}

export function isAwaitedElsewhere(files: LinkedFiles, call: Call): boolean {
  const awaited = files.memo(isAwaitedElsewhere, '', () => {
    const calls = files
      .nodes('AwaitExpression')
      .map(({ argument }) => unwrap(argument))
      .filter(isCall)
    return new Set(calls.map((one) => files.textOf(calleeOf(one))))
  })
  return !isOwnCode(files, calleeOf(call)) && awaited.has(files.textOf(calleeOf(call)))
}

const isReference = (node: Node) => node.type === 'Identifier' || isMember(node)
export const plainText = (files: LinkedFiles, node: Node) =>
  files.textOf(node).replace(/\/\*[^]*?\*\/|\/\/.*|[\s?!]/g, '')

function readsOf(files: LinkedFiles, evidence: Atom['evidence']): Pick<Atom, 'stable' | 'reads' | 'writes'> {
  const references = (node: Node): Node[] =>
    findAll(node, isReference).flatMap((one) => [
      one,
      ...(isMember(one) ? [one.object, ...(one.computed ? [one.property] : [])].flatMap(references) : []),
    ])
  const subjects = [...evidence.keys()].map((node) => {
    const parent = files.parentOf(node)
    return parent?.type === 'SwitchStatement' && node.type === 'SwitchCase' ? parent.discriminant : node
  })
  const says = [...evidence.values()]
  const exact = subjects.filter((_, at) => Object.keys(says[at]!).length === 2)
  const spellings = new Set(
    exact.map((node) =>
      findAll(node, isReference)
        .map((one) => plainText(files, one))
        .sort()
        .join(),
    ),
  )
  const reads = subjects.flatMap(references)
  return {
    stable: spellings.size <= 1 && exact.every((node) => findAll(node, isCall).length === 0),
    reads,
    writes: writesTo(files, reads),
  }
}

function writesTo(files: LinkedFiles, reads: Node[]): Node[] {
  const byText = files.memo(writesTo, '', () => {
    const written = [
      ...files.nodes('AssignmentExpression', 'ForInStatement', 'ForOfStatement').map(({ left }) => left),
      ...files
        .nodes('UpdateExpression', 'UnaryExpression')
        .flatMap((node) => (/^(\+\+|--|delete)$/.test(node.operator) ? node.argument : [])),
    ]
    const isTarget = (node: Node) => isReference(node) && isStoredInto(files, node)
    const targets = [
      ...written.flatMap((node) => (node.type === 'VariableDeclaration' ? [] : findAll(node, isTarget))),
      ...files.calls.flatMap((call) => mergedInto(files, call) ?? []),
    ]
    const found = new Map<string, Node[]>()
    for (const node of targets)
      if (!found.get(plainText(files, node))?.push(node)) found.set(plainText(files, node), [node])
    return found
  })
  if (byText.size === 0) return []
  return [...new Set(reads.map((node) => plainText(files, node)))].flatMap((text) => byText.get(text) ?? [])
}

/** A call's answer outlives a field that it was given and that is deleted or gets a computed value, as a new hash does. */
function isSpent(files: LinkedFiles, { reads }: Atom, target: Node): boolean {
  const fn = files.functionAround(target)
  if (!fn || !isMember(target)) return false
  const isIt = (node: Node) => isMember(node) && plainText(files, node) === plainText(files, target)
  const isWholeArgument = (node: Node) => isCall(files.placeOf(node).parent) && !files.callOf(node)
  const write = files.placeOf(target).parent!
  const value = write.type === 'AssignmentExpression' ? unwrapAwait(definitionOf(files, write.right)) : undefined
  return (
    (write.type === 'UnaryExpression' || isCall(value)) &&
    reads.filter(isIt).every(isWholeArgument) &&
    findAll(fn, isIt).every((node) => node.start! <= target.start!)
  )
}

/** A declaration changes only its own variable. An assignment changes whatever has that name, as a helper's parameter may. */
function changes(files: LinkedFiles, { reads }: Atom, target: Node, declares: boolean): boolean {
  const read = files.memo(
    changes,
    reads,
    () => new Set(reads.flatMap((node) => [plainText(files, node), files.bindingOf(node)])),
  )
  const binding = files.bindingOf(target)
  return declares ? binding?.kind !== 'param' && read.has(binding) : read.has(plainText(files, target))
}

function refusalsOf(files: LinkedFiles, node: Node): Value[] {
  const unread = refusalOf(linksOf(node).at(-1)!.name)
  if (node.type !== 'CallExpression') return [unread]
  const values = emptyResultsOf(files, node).map((result) => (result ? refusalBy(result.value) : unread))
  return values.length > 0 ? [...new Map(values.map((value) => [value.key, value])).values()] : [unread]
}

/** Splits a path by the answer, so that the answer travels with the value through variables and helpers. */
function observe(atom: Atom, node: Node, { state, value }: Path, isFirst: boolean): Path[] {
  const { yes, no, evidence, stable, isAsync } = atom
  const says = evidence.get(node)!
  const bitFor = (truthy: boolean) => {
    const holds = truthy ? says.whenTrue : says.whenFalse
    return holds === undefined ? 0 : holds ? yes : no
  }
  const byObject = isCall(node) ? atom.refusesByObject(node) : undefined
  const refusals = [...(byObject ? [refusingObject] : []), ...(byObject === 'always' ? [] : atom.refusals(node))]
  const answers = (truthy: boolean) => (truthy ? [opaque(true, 'decision')] : refusals)
  // A promise is truthy whatever it will say.
  if (!isCall(node) && value.kind === 'promise' && value.truthy) return [{ state, value }]
  if (isCall(node) && isAsync(node)) {
    const outcomes = [true, false].flatMap((truthy) =>
      answers(truthy).map((answer) => ({ ok: true, gain: bitFor(truthy), value: answer })),
    )
    return [
      { state: withKnown(state, 0, yes | no), value: promise([...outcomes, { ok: false, gain: 0, value: implicit }]) },
    ]
  }
  // A call gives one answer, however many parts of the condition it tells of.
  const isOpen = (isCall(node) && isFirst) || value.truthy === undefined
  return (isOpen ? [true, false] : [value.truthy!]).flatMap((truthy) => {
    const bit = bitFor(truthy)
    if (stable && isOpen && bit && state.known & (yes | no) & ~bit) return []
    const isReplaced = isCall(node) || (isOpen && value.kind === 'unknown')
    const next = bit ? withKnown(state, bit, yes | no) : state
    // Unlike the result of `isAdmin()`, `user.isAdmin` may also be undefined, which `=== false` lets by.
    const missing = isReplaced && !truthy && node.type !== 'CallExpression' ? [{ state: next, value: nothing }] : []
    const values = isReplaced ? answers(truthy) : [value]
    return [...values.map((one) => ({ state: next, value: one })), ...(refusals.includes(denial) ? missing : [])]
  })
}
