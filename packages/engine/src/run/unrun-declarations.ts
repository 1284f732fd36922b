// Finds the calls of `mustCatch`, or of a helper that leads to it, that never ran because their tests were skipped.
import { readFileSync } from 'node:fs'
import { isFile } from '@redproof/base'
import {
  argumentsOf,
  type Call,
  calleeOf,
  childrenOf,
  findAll,
  isCall,
  isCode,
  isFunction,
  contains,
  literalOf,
  methodOf,
  type Node,
} from '@redproof/syntax'
import { treeOf } from '../instrument/tree.ts'
import type { JudgedFile } from '../judge/judged-file.ts'

function programOf(file: string): Node | undefined {
  return isCode(file) && isFile(file) ? treeOf(readFileSync(file, 'utf8'), file)?.program : undefined
}

/** The name that a function, a variable or an import gives, and the code that it stands for. */
function definitionOf(node: Node): [name: Node | null | undefined, code: Node | null | undefined] | undefined {
  if (node.type === 'FunctionDeclaration') return [node.id, node.body]
  if (node.type === 'VariableDeclarator') return [node.id, node.init]
  if (node.type === 'ImportSpecifier') return [node.local, node.imported]
  if (node.type === 'ExportSpecifier') return [node.exported, node.local]
  if (node.type === 'ObjectMethod') return [node.key, node.body]
  if (node.type === 'ObjectProperty') return isFunction(node.value) ? [node.key, node.value] : [node.value, node.key]
  if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression')
    return [node.left.property, node.right]
  return undefined
}

const everyNode = (node: Node): Node[] => [node, ...childrenOf(node).flatMap(everyNode)]

/** By name and across files, which errs on the side of too many. */
function declaringNames(files: string[]): Set<string> {
  const names = new Set(['mustCatch'])
  const texts = new Map(
    files.filter((file) => isCode(file) && isFile(file)).map((file) => [file, readFileSync(file, 'utf8')]),
  )
  const definitions: NonNullable<ReturnType<typeof definitionOf>>[] = []
  // Names that are added on the way are visited too.
  for (const name of names) {
    for (const [file, text] of texts) {
      const program = text.includes(name) && texts.delete(file) && treeOf(text, file)?.program
      if (program)
        definitions.push(
          ...everyNode(program)
            .map(definitionOf)
            .filter((each) => each !== undefined),
        )
    }
    const isUse = (node: Node) => node.type === 'Identifier' && node.name === name
    for (const [id, code] of definitions)
      if (id?.type === 'Identifier' && code && findAll(code, isUse).length > 0) names.add(id.name)
  }
  return names
}

function textOf(call: Node): string | undefined {
  const [first] = isCall(call) ? argumentsOf(call) : []
  const value = first && literalOf(first)?.value
  return typeof value === 'string' ? value.trim() : undefined
}

function calledName(call: Call): string | undefined {
  const callee = calleeOf(call)
  return callee.type === 'Identifier' ? callee.name : methodOf(call)
}

/** `imported` are the project's files that the test file leads to. */
export function unrunDeclarations({ testFile: { file }, baseline }: JudgedFile, imported: Iterable<string>) {
  const { tests, survey } = baseline!
  const program = programOf(file)
  const skipped = tests.filter(({ state }) => state === 'skipped')
  // What can't be read may declare anything.
  if (!program) return skipped.map(({ path }) => ({ path, name: undefined }))
  const names = declaringNames([...imported])
  const lines = survey!.declarations.flatMap(({ stack }) => stack.filter((frame) => frame.file === file))
  const hasRun = ({ loc }: Node) => lines.some(({ line }) => loc!.start.line <= line && line <= loc!.end.line)
  const isUnrun = (node: Node) => isCall(node) && names.has(calledName(node)!) && !hasRun(node)
  const others = tests.filter(({ state }) => state !== 'skipped').map(({ path }) => path.map((title) => title.trim()))

  /** The code of the test, or of the widest suite around it in which no test ran. A computed title narrows nothing. */
  function callsOf(titles: string[]): Node[] {
    let [regions, beside] = [[program!], others]
    let foreign = new Set<string | undefined>()
    for (const [depth, title] of titles.entries()) {
      if (beside.length === 0) break
      const titled = regions.flatMap((region) => findAll(region, (node) => textOf(node) === title))
      if (titled.length > 0) regions = titled
      foreign = new Set(titled.length > 0 ? [] : [...foreign, ...beside.map((path) => path[depth] ?? '')])
      beside = beside.filter((path) => path[depth] === title)
    }
    const mayRun = (node: Node) => !foreign.has(textOf(node)) && node.type !== 'FunctionDeclaration'
    return regions.flatMap((region) => findAll(region, isUnrun, mayRun))
  }

  const owners = new Map<Node, string[]>()
  for (const { path } of skipped) {
    const titles = path.map((title) => title.trim())
    const own = findAll(program, (node) => textOf(node) === titles.at(-1))
    for (const call of callsOf(titles))
      if (!owners.has(call) || own.some((test) => contains(test, call))) owners.set(call, path)
  }
  return [...owners].map(([call, path]) => ({ path, name: textOf(call) }))
}
