import type { AssertionSettings } from '@redproof/base'
import { calleeOf, contains, isMember, type Node, unwrap } from '@redproof/syntax'
import { idiomsOf } from '../idioms/idioms.ts'
import { definitionOf, destructuredFrom } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { importedBy } from '../project/modules.ts'
import { quote, type RuleResult, type Violation } from '../rules/violation.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'

/** The alias that a value is imported through, if nothing says where that leads. */
function unknownAliasOf(files: LinkedFiles, expression: Node, depth = 0): string | undefined {
  const node = definitionOf(files, expression)
  const module = importedBy(files, node)?.module
  if (module) return 'missing' in module && module.isUnknownAlias ? module.missing : undefined
  const binding = files.bindingOf(node)
  const whole = isMember(node)
    ? node.object
    : node.type === 'AwaitExpression'
      ? node.argument
      : binding && destructuredFrom(files, binding.identifier)?.whole
  return whole && depth < 10 ? unknownAliasOf(files, whole, depth + 1) : undefined
}

/** A call into the project's own code that couldn't be read. It may do whatever the rule forbids. */
export function unreadCall(
  scope: ResolvedScope,
  { machines, violation }: RuleResult,
  settings: AssertionSettings,
): Violation | undefined {
  const { files, node, route, label } = scope
  if (machines.length === 0 || !files.project.hasUnknownAlias) return undefined
  const { opaque, logs } = idiomsOf(files, settings)
  const isRun = (call: Node) =>
    contains(node, call) ||
    route.includes(call) ||
    machines.some((machine) => machine.entered.has(files.functionAround(call)!)) ||
    files.parts.some((part) => contains(part, call))
  for (const call of files.calls) {
    const alias = call.type === 'NewExpression' ? undefined : unknownAliasOf(files, unwrap(calleeOf(call)))
    if (alias === undefined || !isRun(call) || opaque.has(call) || logs.has(call)) continue
    // The rule is about the call that it names, whatever that does.
    if (!violation && machines.some((machine) => machine.isWatched(call))) continue
    return {
      code: 'unread-import',
      problem: `${label} calls ${quote(files, calleeOf(call))}, whose import of \`${alias}\` leads to no file and no package.`,
      at: call,
      hint: "Give the alias to `paths` in a tsconfig or jsconfig, or to the runner's config. To leave the function unread, name it in `opaque`.",
    }
  }
  return undefined
}
