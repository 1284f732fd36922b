import { isCall, isFunction, type Node } from '@redproof/syntax'
import type { LinkedFiles } from '../project/linked-files.ts'
import { callersOf } from '../project/reach.ts'
import type { Machine } from './machine.ts'

/** Whether this is a call between functions that call each other in a circle. */
export function entersCycle({ files, frames, recursive }: Machine, node: Node): boolean {
  // The syntax shows most cycles before the run has gone round them. Shallow runs needn't pay for that.
  if (frames.length > 1) for (const fn of [node, frames.at(-1)!.node]) if (cyclesOf(files).has(fn)) recursive.add(fn)
  const at = frames.findLastIndex((frame) => frame.node === node)
  if (at !== -1) for (const frame of frames.slice(at)) recursive.add(frame.node)
  return recursive.has(node) && frames.length > 0 && recursive.has(frames.at(-1)!.node)
}

/** Whether a call between such functions is running. */
export function isInCycle({ frames, recursive }: Machine): boolean {
  return recursive.size > 0 && frames.filter(({ node }) => recursive.has(node)).length > 1
}

type Edge = [from: Node, to: Node]

/** The functions on a cycle of calls by name, or between two cycles. A callback counts as called where it is written. */
function cyclesOf(files: LinkedFiles): ReadonlySet<Node> {
  return files.memo(cyclesOf, '', () => {
    const edges: Edge[] = []
    for (const [target, calls] of callersOf(files)) {
      for (const call of isFunction(target) ? calls : []) {
        for (let to = target, from = files.functionAround(call); from; from = files.functionAround((to = from))) {
          edges.push([from, to])
          if (!isCall(files.placeOf(from).parent)) break
        }
      }
    }
    return new Set(withoutSources(withoutSources(edges).map(([from, to]) => [to, from])).flat())
  })
}

/** Takes away the edges of each node that nothing leads to, until there is no such node. */
function withoutSources(edges: Edge[]): Edge[] {
  const nodes = new Map(edges.flat().map((node) => [node, { incoming: 0, next: [] as Node[] }]))
  for (const [from, to] of edges) {
    nodes.get(from)!.next.push(to)
    nodes.get(to)!.incoming++
  }
  const sources = [...nodes.values()].filter(({ incoming }) => incoming === 0)
  for (const { next } of sources)
    for (const to of next) if (--nodes.get(to)!.incoming === 0) sources.push(nodes.get(to)!)
  return edges.filter(([from]) => nodes.get(from)!.incoming > 0)
}
