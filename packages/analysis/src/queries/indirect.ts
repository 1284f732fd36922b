// The ways to a table that a callee such as `post.*` doesn't name: raw SQL, and a write nested in another model's query.
import { type Call, isCall, membersOf, methodOf, nameOf, type Node } from '@redproof/syntax'
import { linksOf } from '../patterns/chain.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { inEveryOfList, inProperty } from './containers.ts'
import { inPrismaWhere } from './libraries/prisma.ts'
import type { Wanted } from './library.ts'
import { inRows, keysOf } from './objects.ts'
import { type Raw, rawMatches, rawOf } from './sql.ts'
import { argumentsIn, at, type Code, inside, valuesOf } from './values.ts'

const runsSql = /^(\$(query|execute)Raw(Unsafe)?|query|execute|raw|sql|unsafe|prepare)$/
const takesData = /^(create|update|upsert)$/
const nestedWrite = /^((create|update|delete)(Many)?|upsert|set|connectOrCreate)$/
const deepest = 8

/** `BlogPost`, `blog_posts` and `"public"."blogPosts"` are one table. */
const stemOf = (name: string) =>
  name
    .split('.')
    .at(-1)!
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/(repository|repo|model|table)$/, '')
    .replace(/(ies|y|e?s|e)$/, '')

/** Whether a name is that of a table which the callee names. */
export function tablesIn(callee: string): (name: string | undefined) => boolean {
  const stems = new Set(callee.match(/[\p{L}\d_]+/gu)?.map(stemOf))
  stems.delete('')
  return (name) => name !== undefined && stems.has(stemOf(name))
}
type IsTable = ReturnType<typeof tablesIn>

const nameOfCall = (call: Call) => linksOf(call).at(-1)!.name

/** The calls that are worth reading for it. */
export function indirectSitesOf(files: LinkedFiles, isTable: IsTable): Call[] {
  const writesTable = files.nodes('ObjectProperty').some((property) => {
    const value = isTable(nameOf(property)) ? definitionOf(files, property.value) : undefined
    return value?.type === 'ObjectExpression' && membersOf(value).some(({ name }) => nestedWrite.test(name))
  })
  return files.calls.filter(
    (call) => runsSql.test(nameOfCall(call)) || (writesTable && takesData.test(methodOf(call) ?? '')),
  )
}

/** Whether such a call may touch rows of the table that don't match on the column. */
export function goesRoundFilter(code: Code, isTable: IsTable, wanted: Wanted): boolean {
  const call = code.node as Call
  const name = nameOfCall(call)
  const [first] = argumentsIn(code)
  if (takesData.test(name))
    return first !== undefined && !isOwnerFiltered(call, first, wanted) && nestsOpenWrite(first, isTable, wanted)
  // A part of a larger query, such as a subquery, is not judged.
  const { parent } = code.reader.files.placeOf(call)
  if (
    /^(sql|raw)$/.test(name) &&
    (isCall(parent) || /^(ObjectProperty|ArrayExpression|TemplateLiteral)$/.test(parent!.type))
  )
    return false
  const texts = call.type === 'TaggedTemplateExpression' ? [code] : first ? valuesOf(first) : []
  return texts.some((text) => {
    const raw = rawOf(text)
    if (!raw) return name.startsWith('$')
    const tables = [...raw.text.matchAll(/\b(?:from|update|into)\s+([\w$."`]+)/gi)].map(([, table]) => table)
    return tables.some(isTable) && !isSqlFiltered(raw, argumentsIn(code).slice(1), wanted)
  })
}

function isSqlFiltered({ text, values }: Raw, parameters: Code[], wanted: Wanted): boolean {
  const isColumn = (name: string) => stemOf(name) === stemOf(wanted.column.at(-1)!)
  const inserted = /^\s*insert\s+into[^(]*\(([^)]*)\)\s*values/i.exec(text)?.[1]
  if (inserted) return inserted.split(',').some(isColumn) && !/\bdo\s+update\b|\bduplicate\s+key\b/i.test(text)
  const where = /\bwhere\b(.*?)(\b(group\s+by|order\s+by|limit|returning|for\s+update)\b|;|$)/is.exec(text)?.[1]
  const given = parameters.flatMap((one) =>
    one.node.type === 'ArrayExpression' ? one.node.elements.flatMap((item) => (item ? at(one, item) : [])) : [one],
  )
  const accepts = (value: string) =>
    (values.length > 0 ? [values[Number(value.slice(1))]] : given).some((one) => one && wanted.accepts(one))
  return (
    where !== undefined &&
    !/\bunion\b/i.test(text) &&
    rawMatches(where.replace(/::\w+/g, ''), (column, value) => isColumn(column) && accepts(value))
  )
}

/** A nested write stays among the rows of its owner: one that has the column too, or the team that `teamId` names. */
function isOwnerFiltered(call: Call, options: Code, wanted: Wanted): boolean {
  const model = linksOf(call).at(-2)?.name ?? ''
  const isTenant = stemOf(`${model}Id`) === stemOf(wanted.column.join(''))
  if (isTenant && methodOf(call) === 'create') return true
  const column = isTenant ? ['id'] : wanted.column
  const filters =
    methodOf(call) === 'create'
      ? inProperty(options, 'data', (data) => inRows(data, wanted))
      : inProperty(options, 'where', (where) => inPrismaWhere(where, { ...wanted, column }))
  return filters !== undefined
}

function nestsOpenWrite(code: Code, isTable: IsTable, wanted: Wanted, depth = 0): boolean {
  const isFiltered = (relation: Code, write: string) =>
    inProperty(relation, write, (given) =>
      inEveryOfList(given, (one) =>
        write.startsWith('create')
          ? (inRows(one, wanted) ?? inProperty(one, 'data', (data) => inRows(data, wanted)))
          : (inPrismaWhere(one, wanted) ?? inProperty(one, 'where', (where) => inPrismaWhere(where, wanted))),
      ),
    )
  const isOpen = (relation: Code) =>
    keysOf(relation).some((write) => nestedWrite.test(write) && !isFiltered(relation, write))
  return valuesOf(code).some((object) => {
    if (object.node.type !== 'ObjectExpression' || depth > deepest) return false
    return object.node.properties.some((property: Node) => {
      const part =
        property.type === 'SpreadElement' ? property.argument : 'value' in property && (property.value as Node)
      if (!part) return false
      const value = inside(object, part)
      return (
        (isTable(nameOf(property)) && valuesOf(value).some(isOpen)) || nestsOpenWrite(value, isTable, wanted, depth + 1)
      )
    })
  })
}
