import { calleeOf, isCall, isMember, literalOf, methodOf, nameOf, type Node, unwrap } from '@redproof/syntax'
import type { Machine } from '../flow/machine.ts'
import { removesItems } from '../flow/variables.ts'
import { linksOf } from '../patterns/chain.ts'
import { constantOf } from '../project/constants.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { parsePattern } from '../patterns/parse.ts'
import { type ConditionTracker, plainText } from './condition.ts'
import { lineOf, quote, type Violation } from './violation.ts'

/** A test proves nothing of a value that the code itself has just set so that it passes, as `errors.length = 0` does. */
export function forcedTest(
  files: LinkedFiles,
  { atoms, text }: ConditionTracker,
  { reached }: Machine,
): Violation | undefined {
  for (const { evidence, wanted } of atoms) {
    for (const [test, says] of evidence) {
      if (!reached.has(test)) continue
      for (const subject of test.type === 'BinaryExpression' ? [test.left, test.right] : [test]) {
        const forcing = overwrites(files, unwrap(subject)).find(({ value }) => {
          const truth = truthWith(files, test, subject, value)
          return truth !== undefined && (truth ? says.whenTrue : says.whenFalse) === wanted
        })
        if (!forcing) continue
        return {
          code: 'forced-test',
          problem: `${quote(files, forcing.node)} can make ${text} hold before it is tested on ${lineOf(files, test)}.`,
          at: forcing.node,
          hint: 'Test the value as it was given.',
        }
      }
    }
  }
  return undefined
}

/** The earlier statements of a function that overwrite a value from elsewhere. */
function overwrites(files: LinkedFiles, subject: Node): { node: Node; value: Node }[] {
  const binding =
    subject.type === 'Identifier' || isMember(subject) ? files.bindingOf(linksOf(subject)[0]!.node) : undefined
  if (!binding) return []
  const { declaration, references, writes } = binding
  const start = declaration.type === 'VariableDeclarator' ? declaration.init : declaration
  const plain = (node: Node) => plainText(files, unwrap(node))
  const list = isMember(subject) && /^(length|size)$/.test(nameOf(subject) ?? '') ? plain(subject.object) : undefined
  // A flag that starts as a literal is the code's own note of how things went.
  if (!list && (!start || literalOf(unwrap(start)))) return []
  const outermost = (node: Node): Node => {
    const { parent } = files.placeOf(node)
    return isMember(parent) ? outermost(parent) : (parent ?? node)
  }
  return [...writes, ...references.map(outermost)].flatMap((node): { node: Node; value: Node }[] => {
    if (node.end! > subject.start! || files.functionAround(node) !== files.functionAround(subject)) return []
    if (isCall(node)) {
      const callee = calleeOf(node)
      const empties = isMember(callee) && removesItems.test(methodOf(node) ?? '') && plain(callee.object) === list
      return empties ? [{ node, value: parsePattern('0') }] : []
    }
    if (node.type !== 'AssignmentExpression') return []
    const right = unwrap(node.right)
    if (plain(node.left) === list)
      return right.type === 'ArrayExpression' && right.elements.length === 0 ? [{ node, value: parsePattern('0') }] : []
    return plain(node.left) === plain(subject) ? [{ node, value: right }] : []
  })
}

function truthWith(files: LinkedFiles, test: Node, subject: Node, written: Node): boolean | undefined {
  const given = constantOf(files, written)
  if (test.type !== 'BinaryExpression') return given && Boolean(given.value)
  const otherSide = subject === test.left ? test.right : test.left
  if (
    written.loc?.filename &&
    /^[!=]=/.test(test.operator) &&
    plainText(files, written) === plainText(files, otherSide)
  )
    return test.operator[0] === '='
  const other = constantOf(files, otherSide)
  if (!given || !other) return undefined
  const { value } = given
  const [a, b] = (subject === test.left ? [value, other.value] : [other.value, value]) as [number, number]
  const truths: Record<string, boolean> = {
    '==': a === b,
    '!=': a !== b,
    '<': a < b,
    '<=': a <= b,
    '>': a > b,
    '>=': a >= b,
  }
  return truths[test.operator.slice(0, 2)]
}
