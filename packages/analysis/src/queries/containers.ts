// What an object or a list is sure to hold when a query reads it.
import {
  argumentsOf,
  type Binding,
  calleeOf,
  isCall,
  isMember,
  literalOf,
  nameOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { type Change, changesTo } from '../patterns/changes.ts'
import { onlyReadsList } from '../patterns/holders.ts'
import { haveRunBefore } from './order.ts'
import { at, type Code, type Filters, functionOf, inEvery, inside, inSome, surely, valuesOf } from './values.ts'

/** What is done to a value under its names, also in the helpers that it is given to and under a second name. */
function changesOf(code: Code): Change[] {
  const { files } = code.reader
  const bindings = new Set<Binding | undefined>(
    [...code.names, ...(code.holders ?? [])].map((name) => files.bindingOf(name)),
  )
  for (const binding of bindings) {
    for (const { outer, parent } of binding?.references.map((use) => files.placeOf(use)) ?? []) {
      if (parent?.type === 'VariableDeclarator') bindings.add(files.bindingOf(parent.id))
      const parameter =
        isCall(parent) && functionOf(at(code, calleeOf(parent)))?.params[argumentsOf(parent).indexOf(outer)]
      if (parameter) bindings.add(files.bindingOf(parameter))
    }
  }
  return [...bindings].flatMap((binding) => (binding ? changesTo(files, binding) : []))
}

const isMethodCall = ({ member, adds }: Change) =>
  !member && adds.length === 1 && isCall(adds[0]) && isMember(calleeOf(adds[0]))

/** Whether one of the changes, each made as `name.member`, was surely made to this very value before it was read. */
function madeBeforeUse({ names, reader: { files } }: Code, changes: Node[]): boolean {
  const ownerOf = (change: Node) => {
    const member = isCall(change) ? calleeOf(change) : change.type === 'AssignmentExpression' ? change.left : change
    return isMember(member) ? files.bindingOf(unwrap(member.object)) : undefined
  }
  return names.some((use) => {
    const binding = files.bindingOf(use)
    const lasting = changes.filter(
      (change) => ownerOf(change) === binding && binding?.writes.every((write) => write.end! <= change.start!),
    )
    return haveRunBefore(files, lasting, use)
  })
}

/** Whether a value may have a property. One that can't be seen into may have any. */
export function mayHave(code: Code, key: string): boolean {
  return valuesOf(code).some((value) => {
    const { node } = value
    if (node.type !== 'ObjectExpression') return !literalOf(node) && node.type !== 'LogicalExpression'
    const isKey = (one: Node) => (nameOf(one) ?? key) === key
    return (
      node.properties.some((one) =>
        one.type === 'SpreadElement' ? mayHave(at(value, one.argument), key) : isKey(one),
      ) ||
      changesOf(value).some(({ member, adds }) =>
        member ? isKey(member) : adds.some((one) => mayHave(at({ ...value, names: [], holders: [] }, one), key)),
      )
    )
  })
}

/** What holds for each value that a property may have when the object is used. `holder` is the code that sets it. */
export function inProperty(
  code: Code | undefined,
  key: string,
  filtersOf: (value: Code, holder: Node) => Filters,
): Filters {
  return surely(code, (object) => {
    const { files } = object.reader
    if (object.node.type !== 'ObjectExpression') return undefined
    const changes = changesOf(object).filter((change) => !isMethodCall(change))
    const merges = changes.flatMap(({ member, adds }) => (member ? [] : adds))
    if (merges.some((one) => mayHave(at({ ...object, names: [], holders: [] }, one), key))) return undefined
    const sets = changes.filter(({ member }) => member && (nameOf(member) ?? key) === key)
    const assignments = sets.map(({ member }) => files.placeOf(member!).parent!)
    const later = inEvery(sets, ({ member, adds: [value] }) =>
      value && nameOf(member!) === key ? filtersOf(inside(object, value), files.placeOf(member!).parent!) : undefined,
    )
    if (sets.length > 0 && (!later || madeBeforeUse(object, assignments))) return later
    for (const property of object.node.properties.toReversed()) {
      const isSpread = property.type === 'SpreadElement'
      if (isSpread ? !mayHave(at(object, property.argument), key) : (nameOf(property) ?? key) !== key) continue
      const value = inside(object, property.type === 'ObjectProperty' ? property.value : property)
      const found = isSpread
        ? inProperty(at(object, property.argument), key, filtersOf)
        : nameOf(property) === key
          ? filtersOf(value, property)
          : undefined
      return found && [...found, ...(later ?? [])]
    }
    return undefined
  })
}

/** The items that were pushed on to a list, each with its call. Undefined if one may have been taken out. */
function pushedOn(list: Code): { item: Code; call: Node }[] | undefined {
  const pushed = []
  const direct = changesOf(list).filter(
    ({ member }) => !member || nameOf(member) === undefined || /^(length|\d+)$/.test(nameOf(member)!),
  )
  for (const change of direct) {
    const [call] = change.adds
    const method = isMethodCall(change) && isCall(call) ? nameOf(calleeOf(call)) : undefined
    if (method === 'push' || method === 'unshift')
      pushed.push(
        ...argumentsOf(call as never).map((item) => ({
          item: at({ ...list, names: [], holders: [] }, item),
          call: call!,
        })),
      )
    else if (!onlyReadsList(method, false)) return undefined
  }
  return pushed
}

type Test = (item: Code) => Filters

/** For `and`: one item that is surely there is enough. */
export function inSomeItem(items: Code[], filtersOf: Test): Filters {
  return inSome(items, (item) =>
    item.node.type === 'SpreadElement' ? inSomeOfList(at(item, item.node.argument), filtersOf) : filtersOf(item),
  )
}

/** For `or`: all that may be there must filter. */
export function inEveryItem(items: Code[], filtersOf: Test): Filters {
  return inEvery(items, (item) =>
    item.node.type === 'SpreadElement' ? inEveryOfList(at(item, item.node.argument), filtersOf) : filtersOf(item),
  )
}

function itemsOf(list: Code): Code[] {
  return list.node.type === 'ArrayExpression'
    ? list.node.elements.flatMap((item) => (item ? inside(list, item) : []))
    : []
}

/** Where a library takes a list, it mostly takes one item by itself too. */
export function inSomeOfList(code: Code | undefined, filtersOf: Test): Filters {
  return surely(code, (list) => {
    const { node } = list
    const callee = isCall(node) ? calleeOf(node) : undefined
    if (isMember(callee) && nameOf(callee) === 'filter' && list.reader.files.textOf(node).endsWith('(Boolean)'))
      return inSomeOfList(at(list, callee.object), filtersOf)
    if (node.type !== 'ArrayExpression') return filtersOf(list)
    const pushed = pushedOn(list)?.filter(({ call }) => madeBeforeUse(list, [call]))
    return pushed && inSomeItem([...itemsOf(list), ...pushed.map(({ item }) => item)], filtersOf)
  })
}

export function inEveryOfList(code: Code | undefined, filtersOf: Test): Filters {
  return surely(code, (list) => {
    if (list.node.type !== 'ArrayExpression') return filtersOf(list)
    const pushed = itemsOf(list).length > 0 ? pushedOn(list) : undefined
    return pushed && inEveryItem([...itemsOf(list), ...pushed.map(({ item }) => item)], filtersOf)
  })
}
