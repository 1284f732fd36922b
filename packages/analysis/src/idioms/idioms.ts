// Which calls of the code are the idioms of the tables and of the settings.
import type * as t from '@babel/types'
import * as frameworks from './all.ts'
import { type AssertionSettings, createRecent, idiomNames, RedproofError } from '@redproof/base'
import {
  calleeOf,
  isCall,
  isClass,
  isFunction,
  isMember,
  isPromiseMethod,
  literalOf,
  methodOf,
  nameOf,
  type Node,
  type Primitive,
  unwrap,
} from '@redproof/syntax'
import { anyNames, splitAlternatives } from '../patterns/callee.ts'
import { sitesOf, unionOf } from '../patterns/calls.ts'
import { calledBy, type Link, spellingsOf } from '../patterns/chain.ts'
import { linksMatch } from '../patterns/match.ts'
import { nearest } from '../patterns/nearest.ts'
import { parseCallee, parsePattern } from '../patterns/parse.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { type Origin, originsOf } from './origins.ts'
import type { IdiomName, Table } from './table.ts'

/** Each field with the literal that it must have, or with none if it must be truthy. */
export type FailureShape = Map<string, { value: Primitive } | undefined>

export interface Idioms extends Record<IdiomName, { has(node: Node): boolean }> {
  /** The same for all that were made from the same settings. */
  key: string
  handledBy: ReadonlySet<Node>
  failureShapes: FailureShape[]
  failureLiterals: Primitive[]
}

interface Row {
  pattern: string
  links: Link[]
  /** A setting has none: it is about whatever has the name. */
  from?: Table['from']
}

export const tables: Table[] = Object.values(frameworks).flat()
/** These are also true of the calls that go on from one, as in `logger.child().info()`. */
const coversChain = new Set<IdiomName>(['failures', 'sync', 'logs', 'givesObject', 'makesError'])

const isData = (node: Node) => node.type === 'ObjectExpression' || literalOf(node) !== undefined

/** The patterns that a setting adds. */
export const addedBy = (setting: readonly string[] = []) =>
  setting.filter((pattern) => !String(pattern).startsWith('!'))

const rowsBySetting = createRecent<{ data: Node[]; byName: Map<string, Row[]> }>(200)

/** By the name that they end with. Those that end with a `*` are all under that. */
function rowsOf(name: IdiomName, setting: readonly string[] = []) {
  return rowsBySetting(JSON.stringify([name, setting]), () => {
    const builtIn = tables.flatMap((table) => (table[name] ?? []).map((pattern) => ({ pattern, from: table.from })))
    const stray = setting.find(
      (one) => String(one).startsWith('!') && !builtIn.some(({ pattern }) => one === `!${pattern}`),
    )
    if (stray) {
      const near = nearest(
        stray,
        builtIn.map(({ pattern }) => pattern),
      )
      throw new RedproofError(
        'bad-settings',
        `\`${stray}\` takes away no row of \`${name}\`. ${near.length > 0 ? `Nearest rows: ${near.join(', ')}.` : 'It has none.'}`,
      )
    }
    const kept = builtIn.filter(({ pattern }) => !setting.includes(`!${pattern}`))
    const all = [
      ...kept,
      ...addedBy(setting)
        .flatMap(splitAlternatives)
        .map((pattern) => ({ pattern })),
    ]
    const byName = new Map<string, Row[]>()
    for (const row of all.filter(({ pattern }) => !isData(parsePattern(pattern)))) {
      const links = parseCallee(row.pattern)
      const last = links.at(-1)!.name.endsWith(anyNames) ? anyNames : links.at(-1)!.name
      byName.set(last, [...(byName.get(last) ?? []), { ...row, links }])
    }
    return { data: all.map(({ pattern }) => parsePattern(pattern)).filter(isData), byName }
  })
}

export function idiomsOf(files: LinkedFiles, settings: AssertionSettings): Idioms {
  const key = JSON.stringify(idiomNames.map((name) => settings[name]))
  return files.memo(idiomsOf, key, () => {
    const testFor = (name: IdiomName) => {
      // Most questions ask about few idioms. A setting is checked at once.
      let rows = settings[name] && rowsOf(name, settings[name]).byName
      const shared = files.project.memo(idiomsOf, name + JSON.stringify(settings[name]), () => new Map<Node, boolean>())
      const own = new Map<Node, boolean>()
      const has = (node: Node): boolean => {
        let found = shared.get(node) ?? own.get(node)
        if (found !== undefined) return found
        rows ??= rowsOf(name).byName
        found = rows.size > 0 && (isRow(files, rows, node) || (coversChain.has(name) && goesOnFrom(node, has)))
        const known = files.project.spellings.has(node) ? shared : own
        known.set(node, found)
        return found
      }
      return { has }
    }
    const { data } = rowsOf('failures', settings.failures)
    return {
      ...(Object.fromEntries(idiomNames.map((name) => [name, testFor(name)])) as Record<
        IdiomName,
        ReturnType<typeof testFor>
      >),
      key,
      handledBy: unionOf(addedBy(settings.handledBy).map((pattern) => sitesOf(files, pattern))),
      failureShapes: data.filter((node) => node.type === 'ObjectExpression').map(shapeOf),
      failureLiterals: data.flatMap((node) => literalOf(node) ?? []).map(({ value }) => value),
    }
  })
}

function goesOnFrom(node: Node, has: (call: Node) => boolean): boolean {
  if (!isCall(node) || isPromiseMethod(methodOf(node))) return false
  let before = calleeOf(node)
  if (!isMember(before)) return false
  while (isMember(before)) before = unwrap(before.object)
  return isCall(before) && has(before)
}

function isRow(files: LinkedFiles, rows: Map<string, Row[]>, node: Node): boolean {
  if (isCall(node) ? isPromiseMethod(methodOf(node)) : node.type !== 'Identifier' && !isMember(node)) return false
  const rowsFor = (links: Link[], test: (row: Row) => boolean) =>
    [links.at(-1)!.name, anyNames].some((name) =>
      rows.get(name)?.some((row) => test(row) && linksMatch(files, row.links, links, links.length - 1)),
    )
  const callee = isCall(node) ? calleeOf(node) : node
  const isBySpelling = (links: Link[]) =>
    rowsFor(links, ({ from, links: wanted }) => {
      if (from === 'globals') return isUndeclared(files, links[0]!.node) && links[0]!.name === wanted[0]!.name
      return from === 'handed-in' ? isHandedIn(files, callee) : !from || from === 'anywhere'
    })
  if (spellingsOf(files, node).some(isBySpelling)) return true
  if (isOwnCode(files, callee)) return false
  return originsOf(files, callee).some(({ from: specifier, links }) => {
    const isFrom = (name: string) => specifier === name || specifier.startsWith(`${name}/`)
    return rowsFor(
      isCall(node) ? calledBy(links, node) : links,
      ({ from }) => typeof from === 'object' && from.some(isFrom),
    )
  })
}

export const isUndeclared = (files: LinkedFiles, node: Node) => node.type === 'Identifier' && !files.bindingOf(node)

export function isOwnCode(files: LinkedFiles, callee: Node): boolean {
  const code = definitionOf(files, callee)
  return isFunction(code) || isClass(code)
}

/** Whether a function's name is all there is to go by: it is not the project's, and no import says whose it is. */
export function isHandedIn(files: LinkedFiles, callee: Node): boolean {
  // An object from a file that isn't there, such as a generated client, is of an unknown class. A function from one is the project's own.
  const isOpen = ({ from, links, isTyped }: Origin) => isTyped || (from === '' && links.length > 1)
  return !isOwnCode(files, callee) && originsOf(files, callee).every(isOpen)
}

function shapeOf({ properties }: t.ObjectExpression): FailureShape {
  const fields = properties.filter((property) => property.type === 'ObjectProperty')
  return new Map(fields.map((field) => [nameOf(field) ?? '', literalOf(field.value)]))
}
