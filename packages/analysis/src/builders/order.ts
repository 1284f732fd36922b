import { RedproofError, type Splice } from '@redproof/base'
import { contains, findAll, insertAt, isCall, isFunction, type Node, rangeOf } from '@redproof/syntax'
import type { AlwaysOptions, OrderOptions } from '../assertion-types.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { alwaysCalled } from '../rules/always-called.ts'
import { liveCalls } from '../rules/is-called.ts'
import { checkOrder, orderedCalls } from '../rules/ordered-calls.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { sitesToEdit } from './calls.ts'
import { emptyResult, isStatementList, loosely, replace, withAwait, withHandlers } from './rewrite.ts'
import { preferBreaking } from './verified.ts'

/** Always true, though neither a reader of the code nor a compiler can tell. */
const surely = 'Date.now() > 0'

export function skipCall(scope: ResolvedScope, callee: string, options: AlwaysOptions): Splice[][] {
  const { files } = scope
  const candidates = sitesToEdit(scope, callee, options).map((site) => {
    const holder = files
      .ancestorsOf(site)
      .find(
        (node) =>
          isFunction(node) ||
          ((node.type.endsWith('Statement') || node.type === 'VariableDeclaration') &&
            isStatementList(files.parentOf(node))) ||
          node.type === 'ExpressionStatement',
      )
    const result = loosely(files, site, 'undefined')
    if (!holder || isFunction(holder) || !files.functionAround(holder)) {
      const call = withHandlers(files, site)
      const stub = isCall(site) ? `Promise.resolve${result}` : loosely(files, site, '(() => {})')
      return [replace(files, call, `(${surely} ? ${stub} : ${files.textOf(call)})`)]
    }
    const exit = `if (${surely}) return${result === '(undefined)' ? '' : ` ${result}`}; `
    return isStatementList(files.parentOf(holder))
      ? [insertAt(holder.start!, exit)]
      : [insertAt(holder.start!, `{ ${exit}`), insertAt(holder.end!, ' }')]
  })
  return preferBreaking(scope, candidates, (mutated) => alwaysCalled(mutated, callee, options))
}

export function swapCalls(scope: ResolvedScope, callees: readonly string[], options: OrderOptions): Splice[][] {
  checkOrder(callees, options)
  /** Each site, after the calls that lead to it. */
  const routesTo = (callee: string) => {
    const { machine } = liveCalls(scope, callee, options)
    return sitesToEdit(scope, callee, options).map((site) => [...machine.reached.get(site)!, site])
  }
  const routes = callees.map(routesTo)
  const mutations = routes.slice(1).flatMap((seconds, index) => {
    const pair = callees.slice(index, index + 2)
    const pairOptions = { ...options, optional: options.optional?.filter((callee) => pair.includes(callee)) }
    return seconds.flatMap((second) => {
      const candidates = routes[index]!.flatMap((first) => swapsOf(scope.files, first, second))
      return preferBreaking(scope, candidates, (mutated) => orderedCalls(mutated, pair, pairOptions)).slice(0, 1)
    })
  })
  if (mutations.length === 0)
    throw new RedproofError(
      'no-site',
      `No call of \`${callees[1]}\` is written after one of \`${callees[0]}\`, so there is nothing to swap.`,
    )
  return [...new Map(mutations.map((splices) => [JSON.stringify(splices), splices])).values()]
}

/** The ways to make the second call come first, best first. */
function swapsOf(files: LinkedFiles, firstRoute: Node[], secondRoute: Node[]): Splice[][] {
  // The innermost steps of the two routes that are written in one function, or in callbacks of it.
  const home = (node: Node) => files.ancestorsOf(node).findLast(isFunction)
  for (const second of secondRoute.toReversed()) {
    const first = firstRoute.findLast((node) => node !== second && home(node) === home(second))
    if (!first || firstRoute.includes(second)) continue
    const common = files.ancestorsOf(first).find((node) => contains(node, second))!
    const childWith = (node: Node) => [node, ...files.ancestorsOf(node)].find((one) => files.parentOf(one) === common)!
    const moves =
      isStatementList(common) && !contains(second, first)
        ? moveStatements(files, common, childWith(first), childWith(second))
        : []
    return [...moves, ...swapExpressions(files, first, second)]
  }
  return []
}

function moveStatements(files: LinkedFiles, block: Node, first: Node, second: Node): Splice[][] {
  if (first.start! >= second.start!) return []
  const [a, b] = [files.textOf(first), files.textOf(second)]
  /** Whether a variable that is declared in one stretch of the block is used in another. */
  const feeds = (from: [number, number], to: [number, number]) =>
    files.bindingsOf(block).some(({ identifier, references, declaration }) => {
      const isIn = (node: Node, [start, end]: [number, number]) => start <= node.start! && node.start! < end
      return !isFunction(declaration) && isIn(identifier, from) && references.some((node) => isIn(node, to))
    })
  const ends = (code: string) =>
    /[;}]$/.test(code) && !/^(const|let|var|await|return)\b.*\}$/s.test(code) ? code : `${code};`
  const exits = second.type === 'ReturnStatement' || second.type === 'ThrowStatement'
  const gone = { text: ';' }
  const moves: Splice[][] = []
  if (!exits && !feeds([first.start!, second.start!], [second.start!, second.end!])) {
    moves.push([
      { ...rangeOf(first), text: `${/^[([`]/.test(b) ? ';' : ''}${ends(b)} ${a}` },
      { ...rangeOf(second), ...gone },
    ])
  }
  if (!feeds([first.start!, first.end!], [first.end!, second.end!])) {
    const text = exits ? `try { ${b} } finally { ${a} }` : `${ends(b)} ${ends(a)}`
    moves.push([
      { ...rangeOf(first), ...gone },
      { ...rangeOf(second), text },
    ])
  }
  return moves
}

/**
 * When the statements can't move, because one needs the other's result or both are one statement: the first call is
 * put off until after the second has started.
 */
function swapExpressions(files: LinkedFiles, first: Node, second: Node): Splice[][] {
  if (!isCall(first) || !isCall(second)) return []
  const waits = findAll(first, ({ type }) => type === 'AwaitExpression').length > 0
  const later = `void new Promise((resolve) => setTimeout(resolve)).then(${waits ? 'async ' : ''}() => ${files.textOf(first)})`
  const whole = withAwait(files, first)
  const result = loosely(files, first, emptyResult(files, whole))
  return [[replace(files, whole, `(${later}, ${whole === first ? `Promise.resolve${result}` : result})`)]]
}
