import { codeFrameColumns } from '@babel/code-frame'
import type { Machine } from '../flow/machine.ts'
import type { Trail } from '../flow/state.ts'
import { nearCalls, sitesOf } from '../patterns/calls.ts'
import { positionAt, type Range } from '@redproof/base'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { byPosition, contains, type Node, rangeOf, type SourceFile } from '@redproof/syntax'

export interface Violation {
  /** What is wrong, as a sentence. */
  problem: string
  at?: Node
  trail?: Trail
  /** What would mend it, or which setting would settle it. */
  hint?: string
}

/** What a rule found, and the runs that it made to find it. */
export interface Finding {
  violation?: Violation
  machines: Machine[]
}

const shownSteps = 8
const longestQuote = 60
const longestLine = 300

export function quote(file: SourceFile, node: Node): string {
  const text = file.textOf(node).replace(/\s+/g, ' ').replaceAll(' .', '.')
  return `\`${text.length > longestQuote ? `${text.slice(0, longestQuote - 1)}…` : text}\``
}

export function liveSites(machine: Machine, sites: ReadonlySet<Node>): Node[] {
  return [...machine.reached.keys()].filter((node) => sites.has(node)).sort(byPosition)
}

/** The failure for a run that reached no call that is surely of the pattern. */
export function unlessLive(scope: ResolvedScope, pattern: string, machine: Machine): Violation | undefined {
  const sites = sitesOf(scope.file, pattern)
  return liveSites(machine, sites).length === 0 ? nothingFound(scope, pattern, sites) : undefined
}

export function nothingFound(
  { file, node, label }: ResolvedScope,
  pattern: string,
  sites: ReadonlySet<Node>,
): Violation {
  const problem = `There is no live call of \`${pattern}\` in ${label}.`
  const dead = [...sites].find((site) => contains(node, site))
  if (dead) return { problem, at: dead, hint: 'No path reaches this one.' }
  const [elsewhere] = sites
  const outside = elsewhere ? ` There is one on line ${elsewhere.loc!.start.line}, which the scope never runs.` : ''
  return { problem, hint: nearCalls(file, node, pattern) + outside }
}

/** A sentence on an error that the path answers with, if it didn't count because it may be empty. */
export function emptyErrorHint({ file, doubted }: Machine, trail: Trail | undefined): string {
  const steps = stepsOf(trail, 100)
  const isOnPath = (node: Node) =>
    steps.some(({ kind, node: step }) => {
      const branch = file.parentOf(step)
      const taken = branch?.type === 'IfStatement' && (kind === 'true' ? branch.consequent : branch.alternate)
      return kind === 'return' || kind === 'catch' ? contains(step, node) : taken && contains(taken, node)
    })
  const error = [...doubted].find(isOnPath)
  return error ? `${quote(file, error)} may be empty, and so is no failure. Test it first, or give it a fallback. ` : ''
}

type Step = Extract<Trail['step'], { node: Node }>

/** The last steps of a path, oldest first. */
export function stepsOf(trail: Trail | undefined, most = shownSteps): Step[] {
  const steps: Step[] = []
  for (let at = trail; at && steps.length < most; at = at.before) {
    steps.unshift(...('inner' in at.step ? stepsOf(at.step.inner, most - steps.length) : [at.step]))
  }
  return steps
}

function describeStep(file: SourceFile, { node, kind }: Step): string {
  if (node.type === 'SwitchCase')
    return `case ${quote(file, node.test!)} ${kind === 'true' ? 'matches' : "doesn't match"}`
  if (kind === 'true' || kind === 'false') return `${quote(file, node)} is ${kind}`
  if (kind === 'fails') return `${quote(file, node)} fails`
  if (kind === 'catch') return 'an error is caught'
  return kind === 'skip' ? `${quote(file, node)} runs no round` : quote(file, node)
}

export function codeFrame(text: string, fileLabel: string, { start, end }: Range): string {
  const from = positionAt(text, start)
  const lineEnd = text.slice(start, end).search(/\r?\n/)
  const to = { line: from.line, column: from.column + (lineEnd === -1 ? end - start : lineEnd) }
  const place = `${fileLabel}:${from.line}:${from.column}`
  if (to.column > longestLine) return place
  const frame = codeFrameColumns(
    text.replace(/^\uFEFF/, ''),
    { start: from, end: to },
    { linesAbove: 2, linesBelow: 2 },
  )
  return [place, ...frame.split('\n').map((line) => line.slice(0, longestLine))].join('\n')
}

export function describeViolation(
  file: SourceFile,
  fileLabel: string,
  { problem, at, trail, hint }: Violation,
): string {
  const steps = stepsOf(trail).map((step) => `  line ${step.node.loc!.start.line}: ${describeStep(file, step)}`)
  const path = steps.length > 0 ? ['The path that breaks the rule:', ...steps].join('\n') : undefined
  return [problem, at && codeFrame(file.text, fileLabel, rangeOf(at)), path, hint].filter(Boolean).join('\n\n')
}
