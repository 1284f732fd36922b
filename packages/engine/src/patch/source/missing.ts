// Finds failures that only say that the base lacks a name. Under Vitest a missing export is simply undefined, so
// the error can be anything, and only the syntax of the test tells.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import type { NodePath } from '@babel/traverse'
import { isCode, parseCode, traverse, unwrapAwait } from '@redproof/syntax'
import { keyOf } from '../assertions/print.ts'
import { chainOf, importOf } from '../assertions/read-assertion.ts'
import type { TestResult } from '../../stock/types.ts'
import type { SourceChange } from './change.ts'

const missingModule =
  /Cannot find (module|package)|Failed to (load url|resolve import)|does not provide an export|\b(Import|ModuleNotFound|Load)Error\b/
const missingName =
  /([\w$]+)\)? is not (?:a function|a constructor|defined)|(?:has no attribute|NameError: name|unexpected keyword argument|undefined method) ['`]([\w$]+)'/

interface Use {
  name: string
  /** The statement that uses it. */
  line: number
  /** The lines of the tests that depend on it. */
  from: number
  to: number
  /** It is handed to a function, so any test may get it. */
  isPassedOn?: boolean
}

/** Returns a function that names what a failed test missed on the base, if that is why it failed. */
export function missingNames(changes: SourceChange[], read = (file: string) => readFileSync(file, 'utf8')) {
  const wordsOf = (side: 'before' | 'after') =>
    new Set(changes.flatMap(({ file }) => file[side]?.match(/[\w$]+/g) ?? []))
  const [oldWords, newWords] = [wordsOf('before'), wordsOf('after')]
  const oldExports = new Set(changes.flatMap(({ exportsBefore }) => [...exportsBefore]))
  const uses = new Map<string, Use[]>()

  function isMissing(name: string, specifier: string, importer: string): boolean {
    const stem = (file: string) => file.replace(/(?:[\\/]index)?(?:\.[cm]?[jt]sx?)?$/, '')
    const target = changes.find(({ file }) => stem(file.path) === stem(path.resolve(importer, '..', specifier)))
    if (target?.exportsAfter.has(name) && !target.exportsBefore.has(name) && target.exportsBefore.size > 0) return true
    const isOurs = !/^(node:|vitest$|@jest\/)/.test(specifier) && name !== 'default'
    return isOurs && !oldExports.has(name) && changes.some(({ exportsAfter }) => exportsAfter.has(name))
  }

  return ({ file, error = '', line }: Pick<TestResult, 'file' | 'error' | 'line'>): string | undefined => {
    const headline = error.split('\n')[0]!
    if (missingModule.test(headline)) return 'a module'
    const name = missingName
      .exec(error.split(/\n\s+at /)[0]!)
      ?.slice(1)
      .find(Boolean)
    if (name && newWords.has(name) && !oldWords.has(name)) return `\`${name}\``
    if (!isCode(file)) return undefined
    if (!uses.has(file)) uses.set(file, usesIn(read(file), file, isMissing))
    const frames = error
      .split(`${file}:`)
      .slice(1)
      .map((rest) => Number.parseInt(rest))
    const inTest = uses.get(file)!.filter(({ from, to }) => [line, ...frames].some((at) => at! >= from && at! <= to))
    // A test that fails before it gets to the missing name has failed by itself.
    const reached = inTest.find((use) =>
      use.isPassedOn
        ? /is not a (function|constructor)|undefined/.test(headline)
        : !frames.some((at) => at >= use.from && at < use.line),
    )
    return reached && `\`${reached.name}\``
  }
}

function usesIn(text: string, file: string, isMissing: (name: string, specifier: string, importer: string) => boolean) {
  const references = new Map<NodePath, string>()
  try {
    traverse(parseCode(text, file), {
      ReferencedIdentifier(reference) {
        const origin = importOf(reference.node.name, reference.scope) ?? dynamicImportOf(reference)
        if (!origin) return
        const { parent } = reference
        const isWhole = origin.name === 'default' && parent.type === 'MemberExpression' && reference.key === 'object'
        const name = isWhole ? keyOf(parent.property, parent.computed) : origin.name
        if (isMissing(name, origin.module, file)) references.set(reference, name)
      },
    })
  } catch {
    return [] // The runner's compiler knows a syntax that our parser doesn't.
  }
  const uses: Use[] = []
  for (const [reference, name] of references) {
    const block = reference.findParent((outer) => outer.isFunction() && blockKindOf(outer) !== undefined)
    const kind = block && blockKindOf(block)
    const scope = kind === 'hook' ? block!.getFunctionParent() : kind === 'test' ? block!.parentPath : undefined
    if (kind === 'test' || kind === 'hook') {
      const { start, end } = scope?.node.loc ?? { start: { line: 1 }, end: { line: Infinity } }
      const line = kind === 'test' ? reference.getStatementParent()!.node.loc!.start.line : 0
      uses.push({ name, line, from: start.line, to: end.line })
      continue
    }
    // Outside of tests, it spreads to whatever uses the declaration that it is in.
    for (const outer of reference.getAncestry()) {
      if (!outer.isVariableDeclarator() && !outer.isFunctionDeclaration()) continue
      for (const declared of Object.keys(outer.getOuterBindingIdentifiers())) {
        for (const next of outer.parentPath.scope.getBinding(declared)?.referencePaths ?? []) references.set(next, name)
      }
    }
    if (reference.listKey === 'arguments') uses.push({ name, line: 0, from: 0, to: Infinity, isPassedOn: true })
    const table = reference.findParent((outer) => outer.key === 'callee' && outer.isCallExpression())?.parent.loc
    if (table) uses.push({ name, line: 0, from: table.start.line, to: table.end.line })
  }
  return uses
}

function blockKindOf({ parent }: NodePath): 'test' | 'hook' | undefined {
  const name = parent.type === 'CallExpression' ? chainOf(parent)[0]!.name : ''
  return /^(f?it|test|specify|\w+Test)$/.test(name) ? 'test' : /^before(Each|All)?$/.test(name) ? 'hook' : undefined
}

/** `const { a } = await import('./a')` */
function dynamicImportOf({ node, scope }: NodePath<{ name: string } & NodePath['node']>) {
  const declarator = scope.getBinding(node.name)?.path.node
  const call = declarator?.type === 'VariableDeclarator' && declarator.init ? unwrapAwait(declarator.init) : undefined
  if (call?.type !== 'CallExpression' || call.callee.type !== 'Import' || call.arguments[0]?.type !== 'StringLiteral')
    return undefined
  const isWhole = declarator?.type === 'VariableDeclarator' && declarator.id.type === 'Identifier'
  return { module: call.arguments[0].value, name: isWhole ? 'default' : node.name }
}
