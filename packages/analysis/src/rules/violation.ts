import { positionAt, type Range, requireLazily } from '@redproof/base'
import { byPosition, contains, type Node } from '@redproof/syntax'
import type { Machine } from '../flow/machine.ts'
import type { Trace } from '../flow/state.ts'
import { nearCalls, sitesOf } from '../patterns/calls.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'

export interface Violation {
  /** Which way the rule is broken, for programs. A message may be reworded, and a code stays. */
  code: string
  /** What is wrong, as a sentence. */
  problem: string
  at?: Node
  trace?: Trace
  /** What would mend it, or which setting would settle it. */
  hint?: string
}

/** A call or a guard that a rule has taken for what its pattern names. */
export interface Check {
  node: Node
  pattern: string
  /** How it says no, if it is there to. What is `in-front` of a function does so by not going on to it. */
  refuses?: 'by-result' | 'by-throwing' | 'maybe-by-throwing' | 'in-front'
  /** The middleware that it is made of, as `auth` in `asyncHandler(auth)`. */
  wraps?: Check[]
}

/** What a rule found, and the runs that it made to find it. */
export interface RuleResult {
  violation?: Violation
  machines: Machine[]
  /** The code that the result rests on, for a rule that runs none. */
  guards?: Node[]
  checks?: Check[]
}

const shownSteps = 8
const longestQuote = 60
const longestLine = 300

export function quote(files: LinkedFiles, node: Node): string {
  const text = files.textOf(node).replace(/\s+/g, ' ').replaceAll(' .', '.')
  return `\`${text.length > longestQuote ? `${text.slice(0, longestQuote - 1)}…` : text}\``
}

/** `line 3`, with the file if it is not the scope's. */
export function lineOf({ project, home }: LinkedFiles, node: Node): string {
  return `line ${node.loc!.start.line}${project.fileOf(node) === home ? '' : ` of ${project.labelOf(node)}`}`
}

export function liveSites(machine: Machine, sites: ReadonlySet<Node>): Node[] {
  return [...machine.reached.keys()].filter((node) => sites.has(node)).sort(byPosition)
}

/** The failure for a run that reached no call that is surely of the pattern. */
export function unlessLive(scope: ResolvedScope, pattern: string, machine: Machine): Violation | undefined {
  const sites = sitesOf(scope.files, pattern)
  return liveSites(machine, sites).length === 0 ? nothingFound(scope, pattern, sites) : undefined
}

export function nothingFound(
  { files, node, label }: ResolvedScope,
  pattern: string,
  sites: ReadonlySet<Node>,
): Violation {
  const problem = `There is no live call of \`${pattern}\` in ${label}.`
  const dead = [...sites].find((site) => contains(node, site))
  if (dead) return { code: 'no-live-call', problem, at: dead, hint: 'No path reaches this one.' }
  const [possible] = sites.size === 0 ? possibleSitesOf(files, pattern) : []
  if (possible)
    return { code: 'no-live-call', problem, at: possible, hint: 'This may be one, but only a run can tell its name.' }
  const [elsewhere] = sites
  const outside = elsewhere ? ` There is one on ${lineOf(files, elsewhere)}, which the scope never runs.` : ''
  return { code: 'no-live-call', problem, hint: nearCalls(files, node, pattern) + outside }
}

/** A sentence on an error that the path answers with, if it didn't count because it may be empty. */
export function emptyErrorHint({ files, maybeEmptyErrors }: Machine, trace: Trace | undefined): string {
  const steps = stepsOf(trace, 100)
  const isOnPath = (node: Node) =>
    steps.some(({ kind, node: step }) => {
      const branch = files.parentOf(step)
      const taken = branch?.type === 'IfStatement' && (kind === 'true' ? branch.consequent : branch.alternate)
      return kind === 'return' || kind === 'catch' ? contains(step, node) : taken && contains(taken, node)
    })
  const error = [...maybeEmptyErrors].find(isOnPath)
  return error
    ? `${quote(files, error)} may be empty, and so is no failure. Test it first, or give it a fallback. `
    : ''
}

type Step = Extract<Trace['step'], { node: Node }>

/** The last steps of a path, oldest first. */
export function stepsOf(trace: Trace | undefined, most = shownSteps): Step[] {
  const steps: Step[] = []
  for (let at = trace; at && steps.length < most; at = at.before) {
    steps.unshift(...('inner' in at.step ? stepsOf(at.step.inner, most - steps.length) : [at.step]))
  }
  return steps
}

function describeStep(files: LinkedFiles, { node, kind }: Step): string {
  if (node.type === 'SwitchCase')
    return `case ${quote(files, node.test!)} ${kind === 'true' ? 'matches' : "doesn't match"}`
  if (kind === 'true' || kind === 'false') return `${quote(files, node)} is ${kind}`
  if (kind === 'fails') return `${quote(files, node)} fails`
  if (kind === 'catch') return 'an error is caught'
  return kind === 'skip' ? `${quote(files, node)} runs no round` : quote(files, node)
}

export function codeFrame(text: string, fileLabel: string, { start, end }: Range): string {
  const from = positionAt(text, start)
  const lineEnd = text.slice(start, end).search(/\r?\n/)
  const to = { line: from.line, column: from.column + (lineEnd === -1 ? end - start : lineEnd) }
  const place = `${fileLabel}:${from.line}:${from.column}`
  if (to.column > longestLine) return place
  const { codeFrameColumns } = requireLazily<typeof import('@babel/code-frame')>('@babel/code-frame')
  const frame = codeFrameColumns(
    text.replace(/^\uFEFF/, ''),
    { start: from, end: to },
    { linesAbove: 2, linesBelow: 2 },
  )
  return [place, ...frame.split('\n').map((line) => line.slice(0, longestLine))].join('\n')
}

export function describeViolation(files: LinkedFiles, { problem, at, trace, hint }: Violation): string {
  const steps = stepsOf(trace).map((step) => `  ${lineOf(files, step.node)}: ${describeStep(files, step)}`)
  const path = steps.length > 0 ? ['The path that breaks the rule:', ...steps].join('\n') : undefined
  const frame = at && codeFrame(files.fileOf(at).text, files.project.labelOf(at), files.project.rangeOf(at))
  return [problem, frame, path, hint].filter(Boolean).join('\n\n')
}
