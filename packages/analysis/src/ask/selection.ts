// Turns what `sources` was asked for into the scopes that a rule judges.
import {
  type AssertionSettings,
  isRedproofError,
  pathMatcher,
  RedproofError,
  relativePath,
  type ScopeRef,
} from '@redproof/base'
import { isFunction } from '@redproof/syntax'
import type { Selected, Selection, SelectionStep } from '../assertion-types.ts'
import { splitAlternatives } from '../patterns/callee.ts'
import { nearCalls } from '../patterns/calls.ts'
import { parseCallee } from '../patterns/parse.ts'
import { exportOf } from '../project/modules.ts'
import type { Project } from '../project/project.ts'
import { entryPointsCalling } from '../rules/calling.ts'
import { entryPointsOf, withStep } from '../scopes/entry-points.ts'
import { holdsCode } from '../scopes/names.ts'
import { findScope, openScope } from '../scopes/resolve.ts'
import { type Remember, rememberNothing } from './memory.ts'

/** A scope that can't be looked into stays in, so that the rule says why, and an exemption can name it. */
function orItself(ref: ScopeRef, find: () => ScopeRef[]): ScopeRef[] {
  try {
    return find()
  } catch (error) {
    if (!isRedproofError(error)) throw error
    return [ref]
  }
}

/** A name that is exported counts even if no function is found behind it. */
function functionsNamed(project: Project, ref: ScopeRef, names: readonly string[]): ScopeRef[] {
  const { files, node } = findScope(project, ref)
  const isFile = node.type === 'Program'
  const hidesExports =
    isFile &&
    files.home
      .nodes('ExportAllDeclaration')
      .some(({ source }) => !('file' in project.moduleOf(source.value, files.home)))
  const has = (name: string) => {
    if (isFile && exportOf(files, files.home, name)) return true
    try {
      // The message for a missing name is dear to make, and most names are missing.
      return (
        project.fileOf(node).text.includes(name.split('.').at(-1)!) &&
        Boolean(findScope(project, withStep(ref, { fn: name })))
      )
    } catch (error) {
      return !isRedproofError(error, 'missing-scope')
    }
  }
  const found = names.filter(has)
  return (found.length === 0 && hidesExports ? names.slice(0, 1) : found).map((fn) => withStep(ref, { fn }))
}

function take(
  step: SelectionStep,
  scopes: ScopeRef[],
  project: Project,
  settings: AssertionSettings,
  remember: Remember,
): ScopeRef[] {
  if ('fn' in step || 'callback' in step) return scopes.map((ref) => withStep(ref, step))
  if ('calling' in step) splitAlternatives(step.calling).forEach(parseCallee)
  const find = (ref: ScopeRef) =>
    'names' in step
      ? functionsNamed(project, ref, step.names)
      : entryPointsCalling(openScope(project, ref, step.calling), step.calling, settings)
  const found = scopes.flatMap((ref) => remember(ref.file, [ref.steps, step], () => orItself(ref, () => find(ref))))
  if (found.length > 0) return found
  const where =
    scopes.length === 1
      ? `in ${project.labelOf(project.open(scopes[0]!.file).program)}`
      : `in any of these ${scopes.length} scopes`
  if ('names' in step)
    throw new RedproofError('missing-scope', `There is no function \`${step.names.join('` or `')}\` ${where}.`)
  const first = openScope(project, scopes[0]!)
  throw new RedproofError(
    'no-site',
    `No entry point ${where} can reach \`${step.calling}\`. ${nearCalls(first.files, first.node, step.calling)}`,
  )
}

const nameOf = ({ steps }: ScopeRef) => steps.flatMap((step) => Object.values(step)).join('.')
const sameQuotes = (name: string) => name.replace(/["`]/g, "'")

/**
 * `forbidden` is the callee of a rule that speaks of all code, and not only of entry points. An exemption of one
 * function splits its file into those, and must not lose the rest.
 */
export function select(
  selection: Selection,
  project: Project,
  settings: AssertionSettings,
  forbidden?: string,
  remember = rememberNothing,
): Selected {
  const { root, steps } = selection
  const exemptions = Object.keys(selection.exemptions).map((key) => {
    const at = key.indexOf('#')
    const fn = at === -1 ? undefined : sameQuotes(key.slice(at + 1))
    return { key, fn, hasFile: pathMatcher(at === -1 ? key : key.slice(0, at), root), scopes: [] as ScopeRef[] }
  })
  const split = (ref: ScopeRef) => {
    const scope = openScope(project, ref)
    if (isFunction(scope.node) || !holdsCode(scope.node)) return [ref]
    return forbidden
      ? entryPointsCalling(scope, forbidden, settings)
      : Object.values(entryPointsOf(scope))
          .flat()
          .map((entry) => entry.ref)
  }
  const isNamed = (ref: ScopeRef, fn: string | undefined) =>
    fn === undefined || `${sameQuotes(nameOf(ref))}.`.startsWith(`${fn}.`)
  const all = steps
    .reduce(
      (scopes, step) => take(step, scopes, project, settings, remember),
      selection.files.map((file): ScopeRef => ({ file, steps: [] })),
    )
    .flatMap((ref) =>
      exemptions.some(({ fn, hasFile }) => hasFile(ref.file) && !isNamed(ref, fn))
        ? orItself(ref, () => split(ref))
        : ref,
    )
  const judged = all.filter((ref) => {
    const matching = exemptions.filter(({ fn, hasFile }) => hasFile(ref.file) && isNamed(ref, fn))
    for (const { scopes } of matching) scopes.push(ref)
    return matching.length === 0
  })
  const unmatched = exemptions
    .filter(({ scopes }) => scopes.length === 0)
    .map(({ key, hasFile }) => {
      const there = all
        .filter((ref) => hasFile(ref.file))
        .map((ref) => `'${relativePath(ref.file, root)}#${nameOf(ref)}'`)
      const mend =
        there.length > 0 ? `In that file are: ${there.slice(0, 10).join(', ')}.` : 'Correct its path, or remove it.'
      return `The exemption '${key}' matches no scope. ${mend}`
    })
  if (judged.length === 0 && unmatched.length === 0)
    throw new RedproofError('no-match', 'Every scope is exempt, so the rule would say nothing.')
  return {
    judged,
    exempt: exemptions.filter(({ scopes }) => scopes.length > 0).map(({ key, scopes }) => ({ key, scopes })),
    unmatched,
  }
}
