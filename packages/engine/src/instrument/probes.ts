// Finds, for each edit, the narrowest place that must run before the edit can matter, and puts a probe there.
import { isFunction, narrowSplice, rangeOf } from '@redproof/syntax'
import type { Node } from '@babel/types'
import type { Range } from '@redproof/base'
import { type Mutation, stableId } from '../mutation.ts'
import type { Variant } from '../trial/protocol.ts'
import { createComparer } from './comparisons.ts'
import { isMacroCall, isReadByCompiler, type Extent, extentOf } from './without-running.ts'
import { nodesAround, treeOf } from './tree.ts'
import { applyWraps, around, at, runtimeIn, type Wrap } from './wraps.ts'

/** Where an edit is. With no probe, loading the file reaches it. */
export interface ProbeSite {
  file: string
  probe?: number
  /** This probe is hit when the edit's value is compared with the original's, and the next one when they differ. */
  comparison?: number
}

export interface Probes {
  /** The original code, with the probes, and the comparisons of automatic mutants. */
  variant: Variant
  /** For a compiler that refuses the comparisons. */
  probesOnly: Variant
  sites: Map<Mutation, ProbeSite[]>
}

type Place = { kind: 'statement' | 'body' | 'expression' } & Range

export function placeProbes(mutations: readonly Mutation[]): Probes {
  const files = new Map<string, { original: string; probes: Map<string, Place & { id: number }> }>()
  const sites = new Map<Mutation, ProbeSite[]>()
  let count = 0

  function probeAt(file: string, original: string, range: Range, text: string): number | undefined {
    if (!files.has(file)) files.set(file, { original, probes: new Map() })
    const tree = treeOf(original, file)
    const nodes = tree ? nodesAround(tree, range) : []
    const place = isReadByCompiler(nodes, range, original) ? undefined : placeOf(extentOf(nodes, range, original, text))
    if (!place) return undefined
    const { probes } = files.get(file)!
    const key = JSON.stringify(place)
    if (!probes.has(key)) probes.set(key, { ...place, id: count++ })
    return probes.get(key)!.id
  }

  for (const mutation of mutations) {
    const ofChanges = mutation.changes.flatMap(({ file, original, splices }) =>
      splices.map((splice) => {
        // A declared `from` often holds more than what changes. An operator's range is its node's.
        const range = mutation.operator ? splice : narrowSplice(original, splice)
        return { file, probe: probeAt(file, original, range, splice.text) }
      }),
    )
    sites.set(mutation, ofChanges)
  }

  const comparisons = new Map<string, { compare: ReturnType<typeof createComparer>; wraps: Wrap[] }>()
  for (const mutation of mutations) {
    const [change] = mutation.changes
    if (!mutation.operator || mutation.invalid || !treeOf(change!.original, change!.file)) continue
    const { file, original } = change!
    if (!comparisons.has(file)) comparisons.set(file, { compare: createComparer(file, original), wraps: [] })
    const { compare, wraps } = comparisons.get(file)!
    const wrap = compare(change!, count)
    if (!wrap) continue
    wraps.push(wrap)
    sites.get(mutation)![0]!.comparison = count
    count += 2
  }

  function variantWith(more: (file: string) => Wrap[]): Variant {
    const instrumented = Object.fromEntries(
      [...files].flatMap(([file, { original, probes }]) => {
        const runtime = runtimeIn(original, file)
        const wraps = [
          ...[...probes.values()].map((probe) => wrapOf(probe, `${runtime}.hit(${probe.id})`)),
          ...more(file),
        ]
        return wraps.length > 0 ? [[file, applyWraps(original, wraps)]] : []
      }),
    )
    return { key: stableId(instrumented), texts: {}, instrumented }
  }
  return {
    variant: variantWith((file) => comparisons.get(file)?.wraps ?? []),
    probesOnly: variantWith(() => []),
    sites,
  }
}

function wrapOf(place: Place, hit: string): Wrap {
  if (place.kind === 'statement') return at(place.start, `;${hit};`)
  return place.kind === 'body' ? around(place, `{${hit};`, '}') : around(place, `(${hit}, `, ')')
}

const statementAt = (offset: number): Place => ({ kind: 'statement', start: offset, end: offset })

function placeOf({ nodes, range }: Extent): Place | undefined {
  for (const [depth, node] of nodes.entries()) {
    const parent = nodes[depth + 1]
    if (!parent) return undefined
    if (isFunction(node) && isAboutCalls(node, range)) return entryOf(node.body)
    if (node.type === 'BlockStatement') return inList(node.body, range, node.end! - 1)
    if (
      node.type === 'SwitchCase' &&
      node.consequent[0] &&
      range.end > (node.test?.end ?? node.start!) &&
      depth === 0
    ) {
      if (range.start === node.start || range.start >= (node.test?.end ?? 0))
        return statementAt(node.consequent[0].start!)
    }
    if (parent.type === 'SwitchCase' && node !== parent.test) return statementAt(node.start!)
    if (isBareBody(node, parent)) return { kind: 'body', ...rangeOf(node) }
    if (isBranch(node, parent) && !isMacroCall(node)) return { kind: 'expression', ...rangeOf(node) }
  }
  return undefined
}

/** An edit to a function's parameters or body matters once it is called. One to its name or decorators, at once. */
function isAboutCalls(node: Node & { params: Node[]; body: Node }, range: Range): boolean {
  if (node.type === 'ArrowFunctionExpression') return range.start > node.start! || range.end > node.body.start!
  const hasDecorators = node.params.some((param) => 'decorators' in param && param.decorators?.length)
  return range.start >= (hasDecorators ? node.body.start! : (node.params[0] ?? node.body).start!)
}

function entryOf(body: Node): Place {
  if (body.type !== 'BlockStatement') return { kind: 'expression', ...rangeOf(body) }
  return statementAt(body.body[0]?.start ?? body.end! - 1)
}

/** In front of the first statement that the range touches. A hoisted function counts from the top of its block. */
function inList(statements: Node[], range: Range, listEnd: number): Place {
  const touched = statements.filter((statement) => statement.end! > range.start)
  const isHoisted = touched.some(
    (statement) => statement.type === 'FunctionDeclaration' && statement.start! < range.end,
  )
  const isAppended = range.start === range.end && touched.length === 0
  const first = isHoisted ? statements[0] : isAppended ? statements.at(-1) : touched[0]
  return statementAt(first?.start ?? listEnd)
}

function isBareBody(node: Node, parent: Node): boolean {
  if (parent.type === 'IfStatement') return node !== parent.test
  return /^(For(In|Of)?|While|DoWhile)Statement$/.test(parent.type) && 'body' in parent && parent.body === node
}

/** An expression that may not run when its parent does. A function or class there would lose its inferred name. */
function isBranch(node: Node, parent: Node): boolean {
  if (parent.type === 'ConditionalExpression') return node !== parent.test
  if (parent.type === 'LogicalExpression') return node === parent.right
  if (/Function|Class/.test(node.type)) return false
  if (parent.type === 'AssignmentPattern') return node === parent.right
  return (
    (parent.type === 'ClassProperty' || parent.type === 'ClassPrivateProperty') &&
    node === parent.value &&
    !parent.static
  )
}
