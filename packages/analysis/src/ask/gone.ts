// What `check` asks of a guard: whether the code that it names is still there. It judges no rule.
import type { AssertionSettings, ScopeRef } from '@redproof/base'
import { splitAlternatives } from '../patterns/callee.ts'
import { nearCalls } from '../patterns/calls.ts'
import type { Project } from '../project/project.ts'
import { liveCalls } from '../rules/is-called.ts'
import { holdsCode } from '../scopes/names.ts'
import { findScope, openScope } from '../scopes/resolve.ts'

export interface Named {
  callees: string[]
  /** Patterns that need not be calls, such as guards and assignments. One is gone if a name in it is. */
  others: string[]
}

/** Throws if a scope is gone. Gives a sentence if a pattern is gone from all of them. */
export function whatIsGone(
  refs: ScopeRef[],
  { callees, others }: Named,
  project: Project,
  settings: AssertionSettings,
): string | undefined {
  for (const ref of refs) findScope(project, ref)
  const where = () => (refs.length > 1 ? `any of these ${refs.length} scopes` : findScope(project, refs[0]!).label)
  const isCalledIn = (callee: string, ref: ScopeRef) => {
    const scope = openScope(project, ref)
    return !holdsCode(scope.node) || liveCalls(scope, callee, settings).live.length > 0
  }
  const callee = callees.find((one) => !refs.some((ref) => isCalledIn(one, ref)))
  if (callee !== undefined) {
    const { files, node } = openScope(project, refs[0]!)
    return `There is no live call of \`${callee}\` in ${where()}. ${nearCalls(files, node, callee)}`
  }
  const isWrittenIn = (pattern: string, ref: ScopeRef) => {
    const { files } = openScope(project, ref)
    const names = pattern.replace(/(['"`]).*?\1/g, '').match(/[\p{ID_Continue}$]{2,}/gu) ?? []
    const texts = [files.home.text, ...files.parts.map((part) => files.fileOf(part).text)]
    return names.every((name) => texts.some((text) => text.includes(name)))
  }
  const other = others.find(
    (one) => !splitAlternatives(one).some((pattern) => refs.some((ref) => isWrittenIn(pattern, ref))),
  )
  return other === undefined ? undefined : `Nothing in ${where()} can match \`${other}\`: a name in it is gone.`
}
