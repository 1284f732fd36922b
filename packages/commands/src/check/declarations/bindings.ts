import type * as t from '@babel/types'
import { type Env, isKind, lazily, lookUp, memberOf, type Members, type Value } from './values.ts'

/** What binding names asks of the interpreter. */
export interface Evaluator {
  evaluate(node: t.Node | null | undefined, env: Env): Value
  importModule(specifier: string, importer: string): Value
}

export function keyOf(key: t.Node, computed?: boolean): string | undefined {
  if (key.type === 'StringLiteral' || key.type === 'NumericLiteral') return String(key.value)
  return key.type === 'Identifier' && !computed ? key.name : undefined
}

export function bindPattern(pattern: t.Node | null, value: () => Value, env: Env): void {
  if (pattern?.type === 'Identifier') env.names.set(pattern.name, lazily(value))
  else if (pattern?.type === 'AssignmentPattern') bindPattern(pattern.left, value, env)
  else if (pattern?.type === 'RestElement') bindPattern(pattern.argument, () => undefined, env)
  else if (pattern?.type === 'ArrayPattern') {
    pattern.elements.forEach((item, at) => bindPattern(item, () => memberOf(value(), String(at)), env))
  } else if (pattern?.type === 'ObjectPattern') {
    for (const item of pattern.properties) {
      if (item.type === 'RestElement') bindPattern(item, value, env)
      else bindPattern(item.value, () => memberOf(value(), keyOf(item.key, item.computed)), env)
    }
  }
}

/** Declares the names of a block in `env`, before any of it runs. */
export function hoist(statements: t.Node[], env: Env, evaluator: Evaluator): void {
  for (const statement of statements) {
    const node = 'declaration' in statement ? statement.declaration : statement
    if (node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration') {
      bindPattern(node.id ?? null, () => evaluator.evaluate(node, env), env)
    } else if (node?.type === 'VariableDeclaration') {
      for (const { id, init } of node.declarations) {
        const value = lazily(() => evaluator.evaluate(init, env))
        // Text in a variable may have changed by the time it is used.
        const isData = () => typeof value() === 'string' || Array.isArray(value())
        bindPattern(id, () => (node.kind !== 'const' && isData() ? undefined : value()), env)
      }
    } else if (node?.type === 'ImportDeclaration') {
      const module = () => evaluator.importModule(node.source.value, env.file)
      for (const item of node.specifiers) {
        const key = item.type === 'ImportSpecifier' ? keyOf(item.imported) : 'default'
        bindPattern(item.local, item.type === 'ImportNamespaceSpecifier' ? module : () => memberOf(module(), key), env)
      }
    } else if (
      node?.type === 'TSImportEqualsDeclaration' &&
      node.moduleReference.type === 'TSExternalModuleReference'
    ) {
      const specifier = node.moduleReference.expression.value
      bindPattern(node.id, () => evaluator.importModule(specifier, env.file), env)
    }
  }
}

/** What a module gives to `import` and `require`. */
export function exportsOf({ body }: t.Program, env: Env, evaluator: Evaluator): Members {
  const own = new Map<string, () => Value>()
  const spread: (() => Value)[] = []
  const from = (source: t.StringLiteral) => lazily(() => evaluator.importModule(source.value, env.file))
  const valueOf = (node: t.Node) => lazily(() => evaluator.evaluate(node, env))
  for (const node of body) {
    if (node.type === 'ExportDefaultDeclaration') own.set('default', valueOf(node.declaration))
    else if (node.type === 'ExportAllDeclaration') spread.push(from(node.source))
    else if (node.type === 'ExportNamedDeclaration') {
      const declared = { ...env, names: new Map() }
      hoist([node], declared, evaluator)
      for (const name of declared.names.keys()) own.set(name, () => lookUp(env, name))
      for (const item of node.specifiers) {
        const module = node.source && from(node.source)
        const local = item.type === 'ExportSpecifier' ? keyOf(item.local)! : undefined
        const value = () => (!module ? lookUp(env, local!) : local ? memberOf(module(), local) : module())
        own.set(keyOf(item.exported)!, lazily(value))
      }
    } else if (node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression') {
      const { left, right } = node.expression
      const match = /^(?:module\.)?exports(?:\.([\w$]+))?$/.exec(env.text.slice(left.start!, left.end!))
      if (match) own.set(match[1] ?? 'default', valueOf(right))
      if (match && !match[1]) spread.push(own.get('default')!)
    }
  }
  const spreadMembers = () => spread.map((value) => value()).filter((value) => isKind(value, 'members'))
  // Modules may export each other's names in a circle.
  let isSearching = false
  function search<Found>(find: () => Found): Found | undefined {
    if (isSearching) return undefined
    isSearching = true
    const found = find()
    isSearching = false
    return found
  }
  return {
    kind: 'members',
    get: (key) =>
      own.has(key)
        ? own.get(key)!()
        : search(() =>
            spreadMembers()
              .map((all) => all.get(key))
              .find(Boolean),
          ),
    get keys() {
      return [...own.keys(), ...(search(() => spreadMembers().flatMap(({ keys = [] }) => keys)) ?? [])]
    },
  }
}
