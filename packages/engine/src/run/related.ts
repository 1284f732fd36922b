// A runner that selects tests by changed files knows only imports. A guard also rests on what it reads, loads or mutates.
import fs from 'node:fs'
import path from 'node:path'
import { attempt, isInside, pathMatcher, realOrSame } from '@redproof/base'
import { findSettingsFile } from '@redproof/base/settings'
import {
  calleeOf,
  importsIn,
  isCall,
  isCode,
  isFunction,
  isMember,
  literalOf,
  nameOf,
  type Node,
  scanImports,
  unwrap,
} from '@redproof/syntax'
import { treeOf, walk } from '../instrument/tree.ts'
import { createImportScanner, type Scannable } from './imports.ts'

/** What one file of a guard says of other files. */
interface Mentions {
  /** Every string in it. One may be a path that it hands to a helper. */
  strings: string[]
  /** The files, folders and globs that it reads or mutates. */
  read: string[]
  /** The modules that it loads, with all that they import. */
  loaded: string[]
  /** It reads, loads or mutates a path that only running it would tell. */
  isOpen: boolean
}

const usesSdk = (text: string, file: string) =>
  text.includes('redproof') &&
  (attempt(() => scanImports(text, file))?.some(({ specifier }) => specifier === 'redproof') ?? true)
const sdkReaders = ['source', 'sources', 'load']

/** The test files among these that are guards, and that may rest on a changed file without importing it. */
export function guardsRestingOn<Test extends Scannable>(changed: string[], tests: Test[]): Promise<Test[]> {
  return guardsOf(changed, tests, true)
}

/** Those that surely do, because they name it. */
export function guardsNaming<Test extends Scannable>(files: string[], tests: Test[]): Promise<Test[]> {
  return guardsOf(files, tests, false)
}

async function guardsOf<Test extends Scannable>(changed: string[], tests: Test[], ifInDoubt: boolean): Promise<Test[]> {
  const files = [...new Set(changed.flatMap((file) => [path.resolve(file), realOrSame(file)]))]
  const scan = createImportScanner()
  const known = new Map<string, Mentions | undefined>()

  function mentionsIn(file: string, isTest: boolean): Mentions | undefined {
    if (!isTest && known.has(file)) return known.get(file)
    const text = isCode(file) ? fs.readFileSync(file, 'utf8') : ''
    const mentions = isTest || usesSdk(text, file) ? readMentions(text, file) : undefined
    if (!isTest) known.set(file, mentions)
    return mentions
  }

  async function restsOnChange(test: Test): Promise<boolean> {
    const imports = await scan(test)
    const users = [...imports.files.keys()].filter((file) => mentionsIn(file, false))
    // One that has its declarations from a package names its files in ways that we can't know.
    if (users.length === 0) return imports.mayDeclare && ifInDoubt
    if (ifInDoubt && files.includes(findSettingsFile(test.root) ?? '')) return true
    for (const file of new Set([test.file, ...users])) {
      const { strings, read, loaded, isOpen } = mentionsIn(file, !users.includes(file))!
      const folders = [test.root, path.dirname(file), process.cwd()]
      const targets = (name: string) => folders.map((folder) => realOrSame(path.resolve(folder, name)))
      const matches = (name: string) => name[0] !== '!' && folders.some((at) => files.some(pathMatcher(name, at)))
      const isChanged = (name: string) =>
        targets(name).some((target) => files.includes(target)) ||
        (/[/.]/.test(name) && name.includes('*') && matches(name))
      const holdsChange = (name: string) =>
        matches(name) || targets(name).some((at) => files.some((one) => isInside(one, at)))
      if ((isOpen && ifInDoubt) || strings.some(isChanged) || read.some(holdsChange)) return true
      for (const name of loaded) {
        const reached = await scan({ ...test, file: targets(name)[0]!, setupFiles: [] })
        if (files.some((one) => reached.files.has(one))) return true
      }
    }
    return false
  }

  const rests = files.length > 0 ? await Promise.all(tests.map(restsOnChange)) : []
  return tests.filter((_, at) => rests[at])
}

function readMentions(text: string, file: string): Mentions {
  const tree = treeOf(text, file)
  const mentions: Mentions = { strings: [], read: [], loaded: [], isOpen: !tree }
  if (!tree) return mentions
  const specifiers = importsIn(tree.program).map(({ specifier = '' }) => specifier.replace(/^node:/, ''))
  const usesFs = specifiers.some((name) => /^(graceful-)?fs\b/.test(name))
  mentions.isOpen = specifiers.some((name) => name === 'child_process' || name === 'worker_threads')
  const isReader = (name = '') => sdkReaders.includes(name) || (usesFs && typeof Reflect.get(fs, name) === 'function')

  const constants = new Map<string, Node | undefined>()
  const uses: { argument: Node | undefined; list: string[] }[] = []
  walk(tree.program, (node, parent) => {
    const literal = literalOf(node)?.value
    if (typeof literal === 'string' && /^[^\n\0]{1,300}$/.test(literal)) mentions.strings.push(literal)
    if (node.type === 'ObjectProperty' && parent?.type === 'ObjectExpression' && nameOf(node) === 'file')
      uses.push({ argument: node.value, list: mentions.read })
    if (isCall(node) && node.type !== 'TaggedTemplateExpression') {
      const callee = calleeOf(node)
      const name = callee.type === 'Identifier' ? callee.name : nameOf(callee)
      if (isReader(name))
        uses.push({ argument: node.arguments[0], list: mentions[name === 'load' ? 'loaded' : 'read'] })
    }
    if (node.type === 'VariableDeclaration') {
      for (const { id, init } of node.declarations) {
        const isOnly = id.type === 'Identifier' && node.kind === 'const' && !constants.has(id.name)
        if (id.type === 'Identifier') constants.set(id.name, (isOnly && init) || undefined)
      }
    }
    // Another binding of the name, such as a parameter, may hide the constant.
    const patterns = isFunction(node)
      ? (node as { params: Node[] }).params
      : node.type.endsWith('Pattern')
        ? [node]
        : []
    for (const pattern of patterns)
      walk(pattern, (part) => void (part.type === 'Identifier' && constants.set(part.name, undefined)))
    if (node.type === 'Identifier' && parent && isReader(node.name) && isHandedOn(node, parent)) mentions.isOpen = true
  })

  function pathsOf(given: Node | null | undefined, depth = 0): string[] | undefined {
    const node = given && depth < 10 ? unwrap(given) : undefined
    const literal = node && literalOf(node)?.value
    if (typeof literal === 'string') return [literal]
    if (node?.type === 'Identifier') return pathsOf(constants.get(node.name), depth + 1)
    if (node?.type === 'NewExpression' && node.arguments[1] && isMember(node.arguments[1]))
      return node.arguments[1].object.type === 'MetaProperty' ? pathsOf(node.arguments[0], depth + 1) : undefined
    const all = node?.type === 'ArrayExpression' ? node.elements.map((one) => pathsOf(one, depth + 1)) : [undefined]
    return all.includes(undefined) ? undefined : (all.flat() as string[])
  }
  for (const { argument, list } of uses) {
    const paths = pathsOf(argument)
    list.push(...(paths ?? []))
    mentions.isOpen ||= !paths
  }
  return mentions
}

/** Whether a reader gets another name or is passed on, so that its calls can't be found by its own. */
function isHandedOn(node: Node, parent: Node): boolean {
  if (parent.type === 'ImportSpecifier') return parent.local.name !== (node as { name?: string }).name
  if (parent.type === 'ObjectProperty') return !parent.shorthand
  return !isMember(parent) && !(isCall(parent) && calleeOf(parent) === node)
}
