import { readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { isDependency, messageOf, type ScopeRef, type Use } from '@redproof/base'
import { createResolver, parseCode } from '@redproof/syntax'
import type { Program } from '@babel/types'
import { exportsOf, hoist } from './bindings.ts'
import { type Call, createInterpreter } from './interpret.ts'
import { type FileFacts, type Helpers, type LiteralEdit, moduleWord, type StaticMutation } from './types.ts'
import { type Env, isKind, memberOf, type Members, sdk, type Value } from './values.ts'

/** The trees of helpers, which many guards share. */
const programs = new Map<string, { text: string; program: Program }>()

function parseFile(file: string, keep: boolean): { text: string; program: Program } {
  const text = readFileSync(file, 'utf8')
  const kept = programs.get(file)
  const parsed = kept?.text === text ? kept : { text, program: parseCode(text, file).program }
  if (keep) programs.set(file, parsed)
  return parsed
}

/** The mutations that a file declares, and the exports through which it lets others declare. */
export function readFacts(file: string, helpers: Helpers, use: Use): FileFacts {
  const modules = new Map<string, Members>()
  const resolver = createResolver()
  const interpreter = createInterpreter(importModule)

  function load(target: string): Members {
    const known = modules.get(target)
    if (known) return known
    use(target)
    const { text, program } = parseFile(target, target !== file)
    const env: Env = { file: target, text, names: new Map() }
    hoist(program.body, env, interpreter)
    const exported = exportsOf(program, env, interpreter)
    modules.set(target, exported)
    for (const node of program.body) {
      if (node.type === 'ImportDeclaration' && node.specifiers.length === 0) importModule(node.source.value, target)
    }
    interpreter.evaluate(program, env)
    return exported
  }

  function importModule(specifier: string, importer: string): Value {
    if (specifier === 'redproof') return sdk
    const all = Object.keys(helpers)
    if (all.length === 0 || isBuiltin(specifier)) return undefined
    const resolved = resolver.file(specifier, importer)
    if (resolved && isDependency(resolved)) return undefined
    if (resolved && resolved in helpers) return load(resolved)
    if (resolved) use(resolved)
    // A package's entry may be built from the helper.
    const isPath = resolved && specifier.startsWith('.')
    if (isPath && !/\bexport\s*\*|\.\.\.require\(/.test(readFileSync(resolved, 'utf8'))) return undefined
    // A barrel, or a name that only the runner resolves: the helper is found by its file's name, or else by the export's.
    const stem = isPath ? undefined : moduleWord(specifier)
    const named = all.filter((helper) => moduleWord(helper) === stem)
    if (named.length === 1) return load(named[0]!)
    const providerOf = (key: string) => [...named, ...all].find((helper) => helpers[helper]!.includes(key))
    return {
      kind: 'members',
      get: (key) => (key !== 'default' && providerOf(key) ? load(providerOf(key)!).get(key) : undefined),
    }
  }

  function declares(value: Value, depth = 0): boolean {
    if (isKind(value, 'builtin')) return value.name === 'mustCatch'
    if (depth > 2) return false
    if (isKind(value, 'members')) return value.keys?.some((key) => declares(value.get(key), depth + 1)) ?? false
    if (!isKind(value, 'closure')) return false
    const before = interpreter.calls.length
    const result = interpreter.enter(value, [])
    return interpreter.calls.length > before || declares(result, depth + 1)
  }

  try {
    const exported = load(file)
    const mutations = interpreter.calls.map((call) => mutationOf(call, file))
    const named = interpreter.named.map(({ code, stack }) => ({ ...code, line: lineIn(file, stack) }))
    return { mutations, named, exports: exported.keys!.filter((key) => declares(exported.get(key))) }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    return { mutations: [], exports: [], problem: messageOf(error) }
  }
}

const lineIn = (file: string, stack: Call['stack']) => stack.findLast((frame) => frame.file === file)?.line

function mutationOf({ args: [name, edits], nameText, stack }: Call, file: string): StaticMutation {
  const files = [edits].flat().map((edit) => {
    const scope = memberOf(edit, 'scope')
    return isKind(scope, 'scope') ? scope.scope.file : memberOf(edit, 'file')
  })
  return {
    files: files.every((one) => typeof one === 'string') ? files : undefined,
    name: typeof name === 'string' ? name : nameText.replace(/\s+/g, ' '),
    line: lineIn(file, stack),
    edits: [edits].flat().flatMap((edit) => literalEdit(edit) ?? []),
  }
}

function literalEdit(edit: Value): LiteralEdit | undefined {
  const [file, from, to, remove] = ['file', 'from', 'to', 'remove'].map((key) => {
    const value = memberOf(edit, key)
    return typeof value === 'string' ? value : undefined
  })
  const search = from ?? remove
  if (file === undefined || search === undefined || !isKind(edit, 'members')) return undefined
  const within = edit.get('in')
  const scope: string | ScopeRef | undefined =
    typeof within === 'string' ? within : isKind(within, 'scope') ? within.scope : undefined
  const hasUnknownScope = scope === undefined && (edit.keys?.includes('in') ?? true)
  // If only a run can tell `to`, any other text will do to find the place.
  const sides = from === undefined ? { remove: search } : { from, to: to ?? `${from} ` }
  return { file, ...sides, in: scope, hasUnknownScope }
}
