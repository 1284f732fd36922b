import { RedproofError, type Splice } from '@redproof/base'
import { freeNames, insertAt, isFunction, parseCode } from '@redproof/syntax'
import type { ContainingOptions } from '../assertion-types.ts'
import { anyNames, splitAlternatives } from '../patterns/callee.ts'
import { codeOfPattern, parseCallee } from '../patterns/parse.ts'
import { handlersIn } from '../scopes/handlers.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { loosely } from './rewrite.ts'

/** Never true, though no reader of the code can tell. A forbidden call may do harm, so it must not really run. */
const never = 'Date.now() < 0'

export function addCall(scope: ResolvedScope, callee: string, { containing = [] }: ContainingOptions): Splice[][] {
  const { files } = scope
  const node = isFunction(scope.node) || scope.node.type === 'Program' ? scope.node : handlersIn(scope)[0]?.node
  if (!isFunction(node) && node?.type !== 'Program')
    throw new RedproofError('no-site', `${scope.label} has no function to add a call to.`)
  return splitAlternatives(callee).map((pattern) => {
    const call = callOf(pattern, [containing].flat())
    // Its names are declared anew, so that it compiles whatever the file imports.
    const names = [...freeNames(parseCode(`(${call})`, 'call.ts').program)].filter(
      (name) => !/^(eval|arguments|undefined)$/.test(name),
    )
    const statement = `if (${never}) { const { ${names.join(', ')} } = ${loosely(files, node, 'globalThis')}; ${call} }`
    if (node.type === 'Program') return [insertAt(node.body.at(-1)?.end ?? node.start!, `;${statement}`)]
    const { body } = node
    if (body.type === 'BlockStatement') return [insertAt(body.body[0]?.start ?? body.end! - 1, `${statement} `)]
    return [insertAt(body.start!, `((() => { ${statement} })(), `), insertAt(body.end!, ')')]
  })
}

function callOf(pattern: string, parts: string[]): string {
  const code = codeOfPattern(pattern)
  const given = parts.map(codeOfPattern).join(', ')
  const isEmpty = /\(\s*\)$/.test(code)
  const call =
    parseCallee(pattern).at(-1)!.call && code.endsWith(')')
      ? `${code.slice(0, -1)}${given && !isEmpty ? ', ' : ''}${given})`
      : `${code}(${given})`
  return call.replaceAll(anyNames, 'any')
}
