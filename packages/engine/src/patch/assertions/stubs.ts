// The functions that a patch adds to a test's doubles, because the source now calls them.
import type { Node } from '@babel/types'
import { attempt } from '@redproof/base'
import { findAll, insertAt, isCode, isFunction, parseCode } from '@redproof/syntax'
import type { FileVersions } from '../finding.ts'
import { keyOf, print } from './print.ts'
import type { Rewrite } from './rewrites.ts'

const nameOf = (part: Node) => ('key' in part && 'computed' in part ? keyOf(part.key, part.computed === true) : '')

const isStub = (part: Node) =>
  part.type === 'ObjectMethod' ||
  (part.type === 'ObjectProperty' && (isFunction(part.value) || /^\w+\.fn\(/.test(print(part.value))))

function objectsIn(text: string, file: string) {
  const program = attempt(() => parseCode(text, file).program)
  const found = program ? findAll(program, ({ type }) => type === 'ObjectExpression') : []
  return found.flatMap((node) => (node.type === 'ObjectExpression' ? node : []))
}

/** Those that `failure` names, each added to the base's objects that are otherwise the same. */
export function stubsAddedFor(failure: string, { file, before = '', after = '' }: FileVersions): Rewrite[] {
  if (!isCode(file)) return []
  const named = new Set(
    failure
      .trim()
      .split('\n')[0]!
      .match(/[\w$]+/g),
  )
  const olds = objectsIn(before, file)
  return objectsIn(after, file).flatMap(({ properties }) =>
    properties
      .filter((part) => isStub(part) && named.has(nameOf(part)))
      .flatMap((stub) => {
        const code = after.slice(stub.start!, stub.end!)
        const kept = new Set(properties.filter((part) => part !== stub).map((part) => print(part)))
        const lacking = olds.filter(
          (old) => old.properties.length > 0 && old.properties.every((part) => kept.has(print(part))),
        )
        return lacking.map((old) => {
          const splice = insertAt(old.start! + 1, `${code},`)
          return { file, line: stub.loc!.start.line, before: '', after: code, splice }
        })
      }),
  )
}
