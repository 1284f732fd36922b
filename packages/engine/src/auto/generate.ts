import { memoize, messageOf, positionAt, RedproofError, relativePath, type Site, type Splice } from '@redproof/base'
import { parseCode } from '@redproof/syntax'
import type { File, Node } from '@babel/types'
import type { Mutation } from '../mutation.ts'
import type { RunRecord } from '../verdict.ts'
import { asInStryker, nameOfChange, type ShapedReplacement } from './edits.ts'
import { fit } from './fit.ts'
import { createIdentifier } from './identity.ts'
import { readIgnoreComments } from './ignore-comments.ts'
import { callExpression } from './operators/call-expression.ts'
import { type OperatorSetting, type SelectedOperator, selectOperators } from './select-operators.ts'
import type { TargetRange } from './targets.ts'
import { shapeUserReplacement, syntaxProblem } from './user-replacement.ts'
import { childrenOf, holdsTypes } from './walk.ts'

export interface GenerateOptions {
  /** An absolute path, with links resolved. */
  file: string
  text: string
  /** Ids are made from the path relative to this folder. */
  root: string
  /** A mutant must lie wholly within one of these. */
  ranges?: readonly TargetRange[]
  operators?: OperatorSetting
}

interface Candidate extends SelectedOperator {
  id: () => string
  site: Site
  splice: Splice
  name: string | undefined
  ignoredFor: string | undefined
}

/** The automatic mutants of a file, in source order. Each is one splice, ready to be written as it is. */
export function generateMutants(options: GenerateOptions): { mutations: Mutation[]; ignored: RunRecord['ignored'] } {
  const { file, text, ranges } = options
  const isWanted = ({ splice, site: { node }, operator }: Candidate) =>
    ranges?.some(({ start, end, nodeType, spares = [] }) => {
      if (!nodeType) return start <= splice.start && splice.end <= end
      const isSpared = spares.includes(operator.name) || spares.includes(splice.text)
      return node.type === nodeType && node.start === start && node.end === end && !isSpared
    }) ?? true
  const candidates = withoutRepeats(findCandidates(options).filter(isWanted))
  const generated: ReturnType<typeof generateMutants> = { mutations: [], ignored: [] }
  for (const { id, operator, origin, site, splice, name, ignoredFor } of candidates) {
    const mutation: Mutation = {
      id: id(),
      mode: 'automatic',
      name: name ?? nameOfChange(text.slice(splice.start, splice.end), splice.text),
      operator: operator.name,
      changes: [{ file, original: text, splices: [splice] }],
    }
    const problem = origin === 'user' && syntaxProblem(splice, site, file)
    if (problem) mutation.invalid = problem
    if (ignoredFor) generated.ignored.push({ mutation, reason: ignoredFor })
    else generated.mutations.push(mutation)
  }
  return generated
}

/** Always of the whole file, so that ids don't depend on the ranges. */
function findCandidates({ file, text, root, operators }: GenerateOptions): Candidate[] {
  const label = relativePath(file, root)
  const selection = selectOperators(operators)
  const operatorsFor = memoize((type: Node['type']) =>
    selection.filter(({ operator }) => operator.visit[type] ?? operator.visit['*']),
  )
  const tree = parse(text, file, label)
  const reasonToIgnore = readIgnoreComments(tree.comments ?? [], text, label)
  const identify = createIdentifier(label)
  const candidates: Candidate[] = []

  function candidatesAt(site: Site, beyondStryker: boolean): Candidate[] {
    const found: Candidate[] = []
    for (const selected of operatorsFor(site.node.type)) {
      replacementsOf(selected, site, label).forEach((replacement, variant) => {
        const id = identify(site, selected.operator.name, variant)
        const splice = fit(
          selected.strykersReach ? { ...replacement, text: asInStryker(replacement.text) } : replacement,
          site,
        )
        if ((beyondStryker && selected.strykersReach) || splice.text === text.slice(splice.start, splice.end)) return
        const ignoredFor = reasonToIgnore(splice, selected.operator.name)
        found.push({ ...selected, id, site, splice, name: replacement.name, ignoredFor })
      })
    }
    return found
  }

  // Stryker removes a whole call only if it has no other mutant in it, or if it holds code that Stryker skips.
  const met = { mutants: 0, skipped: 0 }

  function visit(site: Site, isInSkipped: boolean): void {
    const { mutants, skipped } = met
    const isSkipped = isInSkipped || site.node.type === 'Decorator' || site.node.type === 'TSAsExpression'
    if (isSkipped || holdsTypes(site.node)) met.skipped++
    const here = candidatesAt(site, isSkipped)
    for (const child of childrenOf(site)) visit(child, isSkipped)
    const keepsCalls = met.mutants > mutants && met.skipped === skipped
    for (const candidate of here) {
      const { operator, origin, ignoredFor } = candidate
      if (operator === callExpression && keepsCalls && !ignoredFor) continue
      if (origin === 'stryker' && !ignoredFor) met.mutants++
      candidates.push(candidate)
    }
  }

  visit({ node: tree.program, key: 'program', source: text }, false)
  return candidates.sort((a, b) => a.splice.start - b.splice.start || b.splice.end - a.splice.end)
}

function parse(text: string, file: string, label: string): File {
  try {
    return parseCode(text, file)
  } catch (cause) {
    throw new RedproofError(
      'syntax-error',
      `${label} can't be mutated, because it does not parse: ${messageOf(cause)}. ` +
        `Mend it, or leave it out with --mutate.auto='!${label}'.`,
      { cause },
    )
  }
}

function replacementsOf({ operator, origin }: SelectedOperator, site: Site, label: string): ShapedReplacement[] {
  try {
    const visit = (operator.visit[site.node.type] ?? operator.visit['*']) as NonNullable<(typeof operator.visit)['*']>
    const returned = visit(site.node, site)
    if (!returned && returned !== '') return []
    const replacements = [returned].flat().map((one) => (typeof one === 'string' ? { text: one } : one))
    return origin === 'user' ? replacements.map((one) => shapeUserReplacement(one, site, label)) : replacements
  } catch (cause) {
    const { line, column } = positionAt(site.source, site.node.start!)
    throw new RedproofError(
      'bad-operator',
      `The operator ${operator.name} failed at ${label}:${line}:${column}: ${messageOf(cause)}`,
      {
        cause,
      },
    )
  }
}

/** Stryker's own repeats stay, so that its counts are ours. */
function withoutRepeats(sorted: Candidate[]): Candidate[] {
  return sorted.filter(({ origin, splice }, at) => {
    for (let before = at - 1; origin !== 'stryker' && sorted[before]?.splice.start === splice.start; before--) {
      const other = sorted[before]!.splice
      if (other.end !== splice.end) break
      if (other.text === splice.text) return false
    }
    return true
  })
}
