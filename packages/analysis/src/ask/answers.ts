// The analysis bundle's side of `Analysis`. But for a project, all that crosses it is plain data.
import {
  type AssertionSettings,
  type BuiltEdit,
  createRecent,
  currentHost,
  idiomNames,
  type Position,
  type Range,
  RedproofError,
  type ScopeRef,
} from '@redproof/base'
import { argumentsOf, createResolver, type Node } from '@redproof/syntax'
import type { FoundCall } from '../assertion-types.ts'
import { distrust } from '../checks/trust.ts'
import { unreadCall } from '../checks/unread.ts'
import { callsOf } from '../patterns/calls.ts'
import { describeChain, endOfChain, linksOf } from '../patterns/chain.ts'
import { type FileEdit, Project } from '../project/project.ts'
import { contradiction } from '../rules/contradictions.ts'
import { liveCalls } from '../rules/is-called.ts'
import { describeViolation, type RuleResult } from '../rules/violation.ts'
import { findScope, openScope, type ResolvedScope } from '../scopes/resolve.ts'
import { nodesToAttack, type Subject } from './attack.ts'
import { builderNamed, ruleNamed } from './by-name.ts'
import type { Answer, Question } from './question.ts'

export { codeFrame as describeAt } from '../rules/violation.ts'

export const openProject = (read?: (path: string) => string, aliases = currentHost()?.aliases) =>
  new Project(read, createResolver(aliases))

/** The last argument of every rule and builder is its options, to which the project's settings are added. */
function withSettings(args: readonly unknown[], settings: AssertionSettings): unknown[] {
  const options = { ...(args.at(-1) as AssertionSettings) }
  for (const name of idiomNames) {
    if (settings[name] || options[name]) options[name] = [settings[name] ?? [], options[name] ?? []].flat()
  }
  return [...args.slice(0, -1), options]
}

const attackOn =
  ({ files }: ResolvedScope, result: RuleResult, subject?: Subject) =>
  () =>
    nodesToAttack(files, result, subject).map(({ node, spares }) => ({
      ...files.project.rangeOf(node),
      nodeType: node.type,
      spares,
    }))

/** Of a function that is defined in another file, it is the name that stands for it. */
export function rangeOfScope(ref: ScopeRef, text: string): Range {
  if (ref.steps.length === 0) return { start: 0, end: text.length }
  const project = openProject()
  project.texts.set(ref.file, text)
  const { files, node, route, label } = findScope(project, ref)
  const own = [...route, node].findLast((one) => files.fileOf(one) === files.home)
  if (!own) throw new RedproofError('opaque-scope', `${label} is written in ${project.labelOf(node)}. Name that file.`)
  const { start, end } = project.rangeOf(own)
  return { start, end }
}

const lastProjects = createRecent<{ project?: Project }>(16)

/** A test asks several things of one scope. The scopes of a list share their project as it is. */
function projectFor({ scope, project }: Question): Project {
  if (project.texts.size > 0) return project
  const last = lastProjects(JSON.stringify([scope.file, scope.steps]), () => ({}))
  return (last.project = project.resume(last.project))
}

export function check(name: string, question: Question): Answer {
  const { scope, args, settings } = question
  const project = projectFor(question)
  const given = withSettings(args, settings)
  const resolved = openScope(project, scope, given)
  const rule = ruleNamed(name)
  const result = rule(resolved, ...given)
  const options = given.at(-1) as AssertionSettings
  const violation =
    contradiction(resolved, options, result.machines) ??
    unreadCall(resolved, result, options) ??
    result.violation ??
    distrust(resolved.files, result.checks ?? [], options)
  const toAttack = attackOn(resolved, result, rule.subject)
  if (!violation) return { toAttack }
  const { code, problem, at = resolved.node } = violation
  const { line, column } = positionOf(project, at)
  const place = `${project.labelOf(at)}:${line}:${column}`
  return { toAttack, code, problem, place, failure: describeViolation(resolved.files, violation) }
}

function positionOf(project: Project, node: Node): Position {
  const { line, column } = node.loc!.start
  // The parser counts a BOM as a column.
  return { line, column: line === 1 && project.fileOf(node).text.startsWith('\uFEFF') ? column : column + 1 }
}

export function findCalls({ scope, project, args, settings }: Question): Answer & { calls: FoundCall[] } {
  const resolved = openScope(project, scope)
  const { files } = resolved
  const [callee, options] = withSettings(args, settings) as [string, AssertionSettings]
  const { live } = liveCalls(resolved, callee, options)
  const named = files.memo(
    findCalls,
    callee,
    () => new Map(callsOf(files, callee).map((call) => [endOfChain(files, call) as unknown, call])),
  )
  const calls = live.map((site) => {
    const { file, start, end } = project.rangeOf(site)
    return {
      file,
      ...positionOf(project, site),
      range: { start, end },
      text: files.textOf(site),
      name: describeChain(linksOf(site)),
      arguments: named.has(site) ? argumentsOf(named.get(site)!).map((argument) => files.textOf(argument)) : [],
    }
  })
  return { calls, toAttack: attackOn(resolved, { machines: [], guards: live }) }
}

export function buildEdit(
  { builder, scope, args }: BuiltEdit,
  project: Project,
  settings: AssertionSettings,
): FileEdit[][] {
  const build = builderNamed(builder)
  const mutations = [scope].flat().flatMap((one) => build(openScope(project, one), ...withSettings(args, settings)))
  // Scopes that share a helper would each break it in the same way.
  const distinct = new Map(mutations.map((splices) => [JSON.stringify(splices), splices]))
  return [...distinct.values()].map((splices) => project.editsOf(splices))
}
