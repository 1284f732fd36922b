// A rule takes a check's word. Before it passes, what the project's code shows of that check must not speak against it.
import type { AssertionSettings } from '@redproof/base'
import {
  calleeOf,
  isCall,
  isClass,
  isFunction,
  isMember,
  argumentsOf,
  methodOf,
  nameOf,
  type Node,
} from '@redproof/syntax'
import { idiomsOf } from '../idioms/idioms.ts'
import { linksOf } from '../patterns/chain.ts'
import { around, firstTestOf } from '../patterns/tests.ts'
import { definitionOf, destructuredFrom, initialValueOf, memberNamed } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { assignedIn, importedBy, importedNode } from '../project/modules.ts'
import { type Check, quote, type Violation } from '../rules/violation.ts'
import { readCheck } from './flaws.ts'
import { isNamedAsCheck } from '../idioms/refusals.ts'
import { otherDefault } from './defaults.ts'

export function distrust(files: LinkedFiles, checks: Check[], settings: AssertionSettings): Violation | undefined {
  const { opaque } = idiomsOf(files, settings)
  for (const check of checks) {
    if (opaque.has(check.node)) continue
    const violation =
      misnamed(files, check) ?? flawIn(files, check, settings) ?? distrust(files, check.wraps ?? [], settings)
    if (violation) return violation
  }
  return undefined
}

function flawIn(files: LinkedFiles, { node, refuses }: Check, settings: AssertionSettings): Violation | undefined {
  if (!refuses) return undefined
  const how = refuses.endsWith('by-throwing') ? howItRefuses(files, node, refuses === 'by-throwing') : refuses
  const readings = codeBehind(files, node).flatMap((code) => {
    const guard = isClass(code) ? memberNamed(files, code, 'canActivate') : code
    return isFunction(guard) ? readCheck(files, guard, guard === code ? how : 'by-result', settings, node) : []
  })
  // Of a procedure's several middlewares, not all are there to refuse.
  const checking = readings.filter(({ canRefuse }) => canRefuse)
  const flaw = (checking.length > 0 ? checking : readings).find((one) => one.flaw)?.flaw
  return (
    flaw && {
      ...flaw,
      problem: `The check ${quote(files, isCall(node) ? calleeOf(node) : node)} ${flaw.problem}`,
      hint: `${flaw.hint} If that is meant, name the check in \`opaque\`, and its word is taken.`,
    }
  )
}

/** One whose answer is tested, or is left to a caller to test, need not throw. */
function howItRefuses(files: LinkedFiles, call: Node, isCheck: boolean): Check['refuses'] & string {
  const isReturned = /^(Return|Arrow)/.test(files.placeOf(around(files, call).at(-1)!).parent!.type)
  const mustThrow = (isCheck || isNamedAsCheck(call)) && !isReturned && !firstTestOf(files, call)
  return mustThrow ? 'by-throwing' : 'maybe-by-throwing'
}

/** The project's function or class, or for one that a package makes, those that the package is given. */
function codeBehind(files: LinkedFiles, written: Node, depth = 0): Node[] {
  const node = definitionOf(files, written)
  if (isFunction(node) || isClass(node)) return [node]
  if (depth > 12 || !isCall(node)) return []
  const callee = calleeOf(node)
  const own = definitionOf(files, callee)
  if (isFunction(own)) return [own]
  const method = depth === 0 ? schemaMethod(files, methodOf(node)) : undefined
  if (method) return [method]
  // What a check itself is given is data, or the handler.
  const given = depth === 0 && node === written ? [] : argumentsOf(node)
  return [isMember(callee) ? callee.object : callee, ...given].flatMap((one) => codeBehind(files, one, depth + 1))
}

/** Mongoose gives its documents and models the functions that are assigned to their schema. */
function schemaMethod(files: LinkedFiles, name: string | undefined): Node | undefined {
  const assigned = [...new Set([files.home, ...files.parts.map((part) => files.fileOf(part))])].flatMap((file) => [
    ...assignedIn(file),
  ])
  const found = assigned.filter(([place]) => place.endsWith(`.methods.${name}`) || place.endsWith(`.statics.${name}`))
  return found.length === 1 && isFunction(found[0]![1]) ? found[0]![1] : undefined
}

/** After `import { OpenGuard as AuthGuard }`, only a spelling is left of the guard. */
function misnamed(files: LinkedFiles, { node, pattern, refuses }: Check): Violation | undefined {
  const [name, ...rest] = linksOf(node)
  if (name!.node.type !== 'Identifier' || rest.some(({ call }) => !call) || (rest.length > 0 && !name!.call))
    return undefined
  const words = new Set(pattern.split(/[^\p{ID_Continue}$]+/u))
  const original = words.has(name!.name) ? originalName(files, name!.node) : undefined
  if (original === undefined) {
    const isCheck = refuses !== 'maybe-by-throwing' || isNamedAsCheck(node)
    return isCheck && words.has(name!.name) ? otherDefault(files, name!.node, words) : undefined
  }
  if (words.has(original)) return undefined
  return {
    code: 'renamed',
    problem: `\`${name!.name}\` is only another name for \`${original}\`.`,
    at: name!.node,
    hint: `If that is the right one, write \`${original}\` in the pattern.`,
  }
}

/** After `export const protectedProcedure = publicProcedure`, the two are one. */
function otherExportOf(files: LinkedFiles, name: Node): string | undefined {
  const declared = importedNode(files, name)
  const value = declared && initialValueOf(files.bindingOf(declared))
  if (value?.type !== 'Identifier') return undefined
  return files.bindingOf(value)?.references.some(({ type }) => type === 'ExportNamedDeclaration')
    ? value.name
    : undefined
}

function originalName(files: LinkedFiles, name: Node): string | undefined {
  const imported = importedBy(files, name)
  if (imported) return /^(\*|default)$/.test(imported.name) ? undefined : (otherExportOf(files, name) ?? imported.name)
  const binding = files.bindingOf(name)
  if (binding?.block.type !== 'Program') return undefined
  const value = initialValueOf(binding)
  if (value?.type === 'Identifier') return originalName(files, value) ?? value.name
  const isOfModule = (whole: Node) => importedBy(files, whole) !== undefined
  if (isMember(value)) return isOfModule(value.object) && nameOf(value) !== 'default' ? nameOf(value) : undefined
  const part = destructuredFrom(files, binding.identifier)
  return part && isOfModule(part.whole) && part.key !== 'default' ? part.key : undefined
}
