import { argumentsOf, type Call, calleeOf, isCall, literalOf, methodOf, type Node } from '@redproof/syntax'
import { isHandedIn } from '../idioms/idioms.ts'
import { linksOf } from '../patterns/chain.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { Machine } from './machine.ts'
import { isError, type Value } from './values.ts'

/**
 * What a redirect, or a call that never returns, means. `signIn` and the text of any other call are a success only if
 * the path on which all goes well ends the same way, as it does in a handler that signs a user out.
 */
export type Ending = 'success' | 'failure' | 'signIn' | (string & {})

const signInPage = /(^|-)(log|sign)-?in$/
const failurePage = /(^|-)(error|failed|failure|unauthori[sz]ed|forbidden|denied|not-found)$/
const refusals = /^(notFound|forbidden|unauthorized|error|throw)$/
/** Stands for a part of an address that is known only at run time. */
const hole = '\0'

export const isRedirect = (call: Node): call is Call =>
  isCall(call) && /^(permanentR|r)edirect$/.test(methodOf(call) ?? (calleeOf(call) as { name?: string }).name ?? '')

export function endingOf({ files, idioms }: Machine, call: Call, args: readonly Value[]): Ending {
  const { name } = linksOf(call).at(-1)!
  if (idioms.failures.has(call) || refusals.test(name) || args.some(isError)) return 'failure'
  if (name === 'exit') return args[0]?.truthy ? 'failure' : 'success'
  if (!/redirect/i.test(name)) return files.textOf(call)
  const addresses = argumentsOf(call).map((node, at) => {
    const value = args[at]
    return value?.kind === 'constant' ? String(value.constant) : addressIn(files, node)
  })
  // SvelteKit and Express take the status first.
  const [path = '', query = ''] = (addresses.find((one) => !/^3\d\d$/.test(one)) ?? '').split(/[?#]/)
  const page = path.replace(/\/$/, '').split('/').at(-1)!.replaceAll('_', '-').toLowerCase()
  if (failurePage.test(page) || /(^|&)error(_?[a-z]+)?(=(?!false|0|&|$)|$)/i.test(query)) return 'failure'
  return signInPage.test(page) ? 'signIn' : 'success'
}

/** What the syntax shows of an address. A name such as `LOGIN_URL` or `routes.signIn` stands for the page that it names. */
function addressIn(files: LinkedFiles, written: Node, depth = 0): string {
  const node = definitionOf(files, written)
  const inner = (part: Node | undefined) => (part && depth < 10 ? addressIn(files, part, depth + 1) : hole)
  const literal = literalOf(node)
  if (literal) return String(literal.value)
  if (node.type === 'TemplateLiteral')
    return node.quasis.map(({ value }, at) => (at > 0 ? inner(node.expressions[at - 1]) : '') + value.raw).join('')
  if (node.type === 'BinaryExpression') return inner(node.left) + inner(node.right)
  const { name } = linksOf(node).at(-1)!
  if (isCall(node) && name === 'URL') return inner(argumentsOf(node)[0])
  // The name of something that the project defines says nothing of its value.
  if (!isHandedIn(files, isCall(node) ? calleeOf(node) : node)) return hole
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, '-').toLowerCase()
  const page = words.replace(/^get-|-(url|path|route|page|redirect)$/g, '')
  return /^((log|sign)-?in|error)$/.test(page) && (page !== 'error' || page !== words) ? page : hole
}
