// A rule takes a check's word. Before it passes, what the project's code shows of that check must not speak against it.
import type { AssertionSettings } from '@redproof/base'
import { calleeOf, isCall, isClass, isFunction, isMember, argumentsOf, nameOf, type Node } from '@redproof/syntax'
import { idiomsOf } from '../idioms/idioms.ts'
import { linksOf } from '../patterns/chain.ts'
import { definitionOf, destructuredFrom, initialValueOf, memberNamed } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { importedBy } from '../project/modules.ts'
import { type Check, quote, type Violation } from '../rules/violation.ts'
import { flawOf } from './flaws.ts'

export function distrust(files: LinkedFiles, checks: Check[], settings: AssertionSettings): Violation | undefined {
  const { opaque } = idiomsOf(files, settings)
  for (const check of checks) {
    if (opaque.has(check.node)) continue
    const violation = misnamed(files, check) ?? flawIn(files, check, settings)
    if (violation) return violation
  }
  return undefined
}

function flawIn(files: LinkedFiles, { node, refuses }: Check, settings: AssertionSettings): Violation | undefined {
  if (!refuses) return undefined
  for (const code of codeBehind(files, node)) {
    const guard = isClass(code) ? memberNamed(files, code, 'canActivate') : code
    const flaw = isFunction(guard) && flawOf(files, guard, guard === code ? refuses : 'by-result', settings)
    if (flaw) {
      const hint = `${flaw.hint} If that is meant, name the check in \`opaque\`, and its word is taken.`
      return { ...flaw, problem: `The check ${quote(files, isCall(node) ? calleeOf(node) : node)} ${flaw.problem}`, hint }
    }
  }
  return undefined
}

/** The project's function or class, or for one that a package makes, those that the package is given. */
function codeBehind(files: LinkedFiles, written: Node, depth = 0): Node[] {
  const node = definitionOf(files, written)
  if (isFunction(node) || isClass(node)) return [node]
  if (depth > 12 || !isCall(node)) return []
  const callee = calleeOf(node)
  const own = definitionOf(files, callee)
  if (isFunction(own)) return [own]
  // What a check itself is given is data, or the handler.
  const given = depth === 0 && node === written ? [] : argumentsOf(node)
  return [isMember(callee) ? callee.object : callee, ...given].flatMap((one) => codeBehind(files, one, depth + 1))
}

/** After `import { OpenGuard as AuthGuard }`, only a spelling is left of the guard. */
function misnamed(files: LinkedFiles, { node, pattern }: Check): Violation | undefined {
  const [name, ...rest] = linksOf(node)
  if (name!.node.type !== 'Identifier' || rest.some(({ call }) => !call) || (rest.length > 0 && !name!.call))
    return undefined
  const words = new Set(pattern.split(/[^\p{ID_Continue}$]+/u))
  const original = words.has(name!.name) ? originalName(files, name!.node) : undefined
  if (original === undefined || words.has(original)) return undefined
  return {
    code: 'renamed',
    problem: `\`${name!.name}\` is only this file's name for \`${original}\`.`,
    at: name!.node,
    hint: `If that is the right one, write \`${original}\` in the pattern.`,
  }
}

function originalName(files: LinkedFiles, name: Node): string | undefined {
  const imported = importedBy(files, name)
  if (imported) return /^(\*|default)$/.test(imported.name) ? undefined : imported.name
  const binding = files.bindingOf(name)
  if (binding?.block.type !== 'Program') return undefined
  const value = initialValueOf(binding)
  if (value?.type === 'Identifier') return originalName(files, value) ?? value.name
  const isOfModule = (whole: Node) => importedBy(files, whole) !== undefined
  if (isMember(value)) return isOfModule(value.object) && nameOf(value) !== 'default' ? nameOf(value) : undefined
  const part = destructuredFrom(files, binding.identifier)
  return part && isOfModule(part.whole) && part.key !== 'default' ? part.key : undefined
}
