// Lets one run of the compiler check all the mutants of a file. Each is written as a copy of its function's body, in a
// closure at the start of that function, where it sees the same names and types. The original stays, so no mutant can
// cause an error in another.
import type * as t from '@babel/types'
import { groupBy, type Range, type Splice } from '@redproof/base'
import { applySplices, applyWithin, insertAt, isFunction, type Node, rangeOf } from '@redproof/syntax'
import { nodesAround } from '../instrument/tree.ts'

/** A function's body, or a value at the top of a file. */
export interface Unit {
  body: Node
  /** What makes a closure of a copy, as in `async (): Promise<void> => `. */
  head: string
  tail?: string
  /** Its type is inferred, so a mutant can change it, and with it what is right for its users. */
  isInferred: boolean
  /** Where its copies go, with what must stand before and after them. */
  wrap(copies: string): Splice[]
}

/** A larger statement is not copied whole for each mutant. */
const longestStatement = 2000

const holds = (node: Node | null | undefined, { start, end }: Range) =>
  !!node && node.start! <= start && end <= node.end!

function overloadsOf(node: t.Function, { program }: t.File): Node[] {
  const declarations = program.body.map(
    (statement) => ('declaration' in statement && statement.declaration) || statement,
  )
  if (node.type !== 'FunctionDeclaration' || !node.id || !declarations.includes(node)) return []
  return declarations.filter((other) => other.type === 'TSDeclareFunction' && other.id?.name === node.id!.name)
}

/** Undefined for a mutant that a copy can't stand for. */
export function unitOf(tree: t.File, text: string, splice: Splice): Unit | undefined {
  const nodes = nodesAround(tree, splice)
  const statement = nodes.at(-2)
  const outermost = nodes.findLast(isFunction) as t.Function | undefined
  const textOf = (node: Node | null | undefined) => (node ? text.slice(node.start!, node.end!) : '')
  const declarator = nodes.findLast((node) => node.type === 'VariableDeclarator')
  const isAtTop = declarator && !nodes.slice(nodes.indexOf(declarator), -1).some((node) => !/Declarat/.test(node.type))
  const value = statement?.type === 'ExpressionStatement' ? statement.expression : isAtTop ? declarator.init : undefined
  const type = isAtTop && 'typeAnnotation' in declarator.id ? textOf(declarator.id.typeAnnotation) : ''

  // A function that is given to something has its types from there, so that is copied with it.
  const isTyped = type !== '' || statement?.type === 'ExpressionStatement'
  if (value && holds(value, splice) && (!outermost || (isTyped && textOf(value).length <= longestStatement))) {
    // A constant's type is that very literal, which a copy would widen.
    if (
      (!isTyped && /^(String|Boolean|Numeric|Template)Literal$/.test(value.type)) ||
      /\bawait\b/.test(outermost ? '' : textOf(value))
    )
      return undefined
    const wrap = (copies: string) => [insertAt(statement!.start!, `;${copies};\n`)]
    return { body: value, head: `()${type} => `, isInferred: !isTyped, wrap }
  }

  if (!outermost || !holds(outermost.body, splice)) return undefined
  // What a constructor may and must assign is not so in a closure.
  const isConstructor = 'kind' in outermost && outermost.kind === 'constructor'
  const { body, returnType, async, generator } = outermost
  if (generator && /\bthis\b/.test(textOf(body)) && !outermost.type.startsWith('Class')) return undefined
  const annotation = returnType?.type === 'TSTypeAnnotation' ? returnType.typeAnnotation : undefined
  const predicate = annotation?.type === 'TSTypePredicate' && (annotation.asserts ? ': void' : ': boolean')
  const returned = predicate || textOf(returnType)
  const self = outermost.type.startsWith('Class') ? 'this: typeof $this' : ''
  const signatures = overloadsOf(outermost, tree).map((signature) => textOf(signature).replace(/;?$/, ';'))
  const closure = {
    head: `${async ? 'async ' : ''}${generator ? `function* (${self})${returned} ` : `()${returned} => `}`,
    isInferred: !returnType && !isConstructor,
  }
  // Its users see only the overloads, and those are checked against a copy as they are against the original.
  const overloaded = signatures.length > 0 && {
    head: `() => { ${signatures.join(' ')} ${text.slice(outermost.start!, body.start!)}`,
    tail: ' }',
    isInferred: false,
  }
  return {
    body,
    ...(overloaded || closure),
    wrap: (copies) =>
      body.type === 'BlockStatement'
        ? [insertAt(body.start! + 1, `${generator && self ? 'const $this = this;' : ''}${copies};`)]
        : [insertAt(body.start!, `(${copies}, `), insertAt(body.end!, ')')],
  }
}

/** Where each piece for one mutant lies in the text with the copies. */
export interface Copy {
  mutated: Range
  /** An unmutated copy, which shows the errors that come of copying, or that were there before. */
  control: Range
  /** An error here says that the mutant changes an inferred type. */
  comparison?: Range
}

export function withCopies<Key>(text: string, mutants: { key: Key; unit: Unit; splice: Splice }[]) {
  const byBody = groupBy(mutants, ({ unit }) => unit.body)
  const copies = new Map<Key, Copy>()
  let shift = 0

  const splices = [...byBody.values()]
    .sort((a, b) => a[0]!.unit.wrap('')[0]!.start - b[0]!.unit.wrap('')[0]!.start)
    .flatMap((all) => {
      const { body, head, tail = '', isInferred, wrap } = all[0]!.unit
      const [opening] = wrap('\0')
      const offset = opening!.start + shift + opening!.text.indexOf('\0')
      let code = 'void (() => {\n'
      function add(line: string): Range {
        const start = offset + code.length
        code += `${line};\n`
        return { start, end: offset + code.length }
      }
      function addCopy(name: string, edits: Splice[]): Range {
        const copy = applyWithin(text, rangeOf(body), edits)
        return add(`const ${name} = ${head}${body.type === 'BlockStatement' ? copy : `(${copy})`}${tail}`)
      }
      const control = addCopy('$original', [])
      for (const [at, { key, splice }] of all.entries()) {
        const mutated = addCopy(`$mutant${at}`, [splice])
        // A variable may be declared again only with the very same type. Asking if one fits the other can take minutes.
        const comparison = `var $type${at} = $original; var $type${at} = $mutant${at}`
        copies.set(key, {
          mutated,
          control,
          comparison: isInferred ? add(comparison) : undefined,
        })
      }
      const added = wrap(`${code}})`)
      shift += added.reduce((sum, splice) => sum + splice.text.length, 0)
      return added
    })
  return { text: applySplices(text, splices), copies }
}
