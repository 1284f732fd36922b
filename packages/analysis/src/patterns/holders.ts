import { calleeOf, isCall, isMember, nameOf, type Node } from '@redproof/syntax'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { isStoredInto } from './changes.ts'

/** The uses of a list or an object that leave what a rule needs of it. */
export interface Harmless {
  /** A member of it is read or called, or if `isSet`, written. A computed one has no name. */
  member(name: string | undefined, isSet: boolean): boolean
  /** It is given to this call. */
  call(call: Node): boolean
  /** Whether a copy that is made with `...` must stay whole too. */
  followsCopies?: boolean
}

const onlyLooks = /^(console\.\w+|JSON\.stringify|Object\.(keys|hasOwn)|Array\.(from|isArray))$/
const readsList =
  /^(length|size|at|concat|entries|every|filter|find\w*|flat|flatMap|forEach|has|includes|indexOf|join|keys|map|reduce\w*|slice|some|to[A-Z]\w+|values|with|\d+)$/

export const onlyReadsList = (name: string | undefined, isSet: boolean) => !isSet && readsList.test(name ?? '')

/** The first code that may change a list or an object after it is written, under any name that it gets in the file. */
export function changeOfLiteral(files: LinkedFiles, literal: Node, harmless: Harmless): Node | undefined {
  const seen = new Set<Node>()
  const among = (uses: Node[], keys: Keys) => {
    for (const use of uses) {
      const change = follow(use, keys, true)
      if (change) return change
    }
    return undefined
  }
  /** `keys` lead from the value of `node` to the literal. Until that has a name, no other code can reach it. */
  function follow(node: Node, keys: Keys, isNamed: boolean): Node | undefined {
    const { outer, parent } = files.placeOf(node)
    if (!parent || seen.has(node) || node.type.startsWith('Export')) return undefined
    seen.add(node)
    const otherwise = isNamed ? parent : undefined
    if (isMember(parent)) {
      if (parent.object !== outer) return undefined
      const [name, isSet] = [nameOf(parent), isStoredInto(files, parent)]
      const use = files.callOf(parent) ?? (isSet ? files.placeOf(parent).parent : parent)
      if (keys.length === 0) return harmless.member(name, isSet) ? undefined : use
      if (name !== undefined && keys[0] !== undefined && name !== keys[0]) return undefined
      return isSet ? use : follow(parent, keys.slice(1), isNamed)
    }
    if (isCall(parent)) {
      const callee = files.textOf(calleeOf(parent))
      if (callee === 'Object.freeze' || (callee === 'Set' && !isNamed)) return follow(parent, keys, isNamed)
      return callee === 'Set' || onlyLooks.test(callee) || harmless.call(parent) ? undefined : otherwise
    }
    switch (parent.type) {
      case 'VariableDeclarator': {
        if (parent.id.type === 'Identifier')
          return among([...files.bindingOf(parent.id)!.references, ...importsOf(node)], keys)
        const takesIt = (one: Node) => (nameOf(one) ?? keys[0]) === keys[0]
        const isMissed = parent.id.type === 'ObjectPattern' && !parent.id.properties.some(takesIt)
        return keys.length === 0 || isMissed ? undefined : parent
      }
      case 'ObjectProperty':
        return among(membersFor(node), keys) ?? follow(files.parentOf(parent)!, [nameOf(parent), ...keys], isNamed)
      case 'ClassProperty':
      case 'ClassPrivateProperty':
        return among(membersFor(node), keys)
      case 'AssignmentExpression':
        if (parent.left === outer) return parent
        if (parent.left.type === 'Identifier') return among(files.bindingOf(parent.left)?.references ?? [], keys)
        if (!/^(module\.)?exports\b/.test(files.textOf(parent.left))) return otherwise
        return among(
          membersFor(node).filter((use) => use !== parent.left),
          keys,
        )
      case 'ArrayExpression':
        return follow(parent, [undefined, ...keys], isNamed)
      case 'SpreadElement': {
        const copy = files.parentOf(parent)!
        return !isCall(copy) && (keys.length > 0 || harmless.followsCopies) ? follow(copy, keys, isNamed) : undefined
      }
      case 'ConditionalExpression':
      case 'LogicalExpression':
        return follow(parent, keys, isNamed)
      case 'UnaryExpression':
        return parent.operator === 'delete' ? parent : undefined
      case 'ForOfStatement':
        return keys.length > 0 ? parent : undefined
      default:
        return /^(Export\w+|(If|ForIn|Expression)Statement|BinaryExpression|TemplateLiteral)$/.test(parent.type)
          ? undefined
          : otherwise
    }
  }
  const membersFor = (value: Node) => membersByTarget(files).get(definitionOf(files, value)) ?? []
  const importsOf = (value: Node) =>
    files
      .nodes('Identifier')
      .filter(
        (use) =>
          files.bindingOf(use)?.kind === 'module' &&
          !files.parentOf(use)!.type.endsWith('Specifier') &&
          definitionOf(files, use) === definitionOf(files, value),
      )
  return follow(literal, [], false)
}

type Keys = (string | undefined)[]

/** The member accesses that name each function or value. */
function membersByTarget(files: LinkedFiles): Map<Node, Node[]> {
  return files.memo(membersByTarget, '', () => {
    const byTarget = new Map<Node, Node[]>()
    for (const node of files.nodes('MemberExpression', 'OptionalMemberExpression')) {
      const target = definitionOf(files, node)
      if (target !== node && !byTarget.get(target)?.push(node)) byTarget.set(target, [node])
    }
    return byTarget
  })
}
