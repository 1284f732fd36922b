// Finds the `mustCatch` calls that a file would make, by following its constants, loops, callbacks and helpers.
// Nothing is run: what syntax alone can't tell is `undefined`, and is left for `--mutate` to judge.
import { pathToFileURL } from 'node:url'
import type * as t from '@babel/types'
import { bindPattern, type Evaluator, hoist, keyOf } from './bindings.ts'
import {
  type Closure,
  type Env,
  innerEnv,
  isKind,
  lazily,
  lookUp,
  memberOf,
  type Members,
  type Value,
} from './values.ts'

export interface Call {
  args: Value[]
  /** The source text of the first argument. */
  nameText: string
  /** The calls that led here, outermost first. The last is `mustCatch` itself. */
  stack: { file: string; line: number }[]
}

export interface Interpreter extends Evaluator {
  calls: Call[]
  enter(closure: Closure, args: Value[]): Value
}

const skipping = /^(x(it|test|describe)\b|[\w$.]+\.(skip|todo)\b)/
const isNode = (value: unknown): value is t.Node => typeof (value as t.Node | null)?.type === 'string'

export function createInterpreter(importModule: Evaluator['importModule']): Interpreter {
  const calls: Call[] = []
  const stack: Call['stack'] = []
  const running = new Set<t.Node>()
  const entered = new Set<Closure>()
  /** Functions that neither declare nor give anything known. Entering each once keeps the work linear. */
  const barren = new Set<t.Node>()
  const self: Interpreter = { calls, evaluate, enter, importModule }

  function evaluate(node: t.Node | null | undefined, env: Env): Value {
    switch (node?.type) {
      case undefined:
        return undefined
      case 'StringLiteral':
        return node.value
      case 'TemplateLiteral':
        return joined(partsOf(node, env, 'cooked'), '')
      case 'TaggedTemplateExpression':
        return textOf(node.tag, env) === 'String.raw' ? joined(partsOf(node.quasi, env, 'raw'), '') : undefined
      case 'BinaryExpression': {
        const sides = [evaluate(node.left, env), evaluate(node.right, env)]
        return node.operator === '+' ? joined(sides, '') : undefined
      }
      case 'Identifier':
        return lookUp(env, node.name)
      case 'ArrayExpression':
        return listOf(node.elements, env)
      case 'ObjectExpression':
        return membersOf(node.properties, env)
      case 'ClassDeclaration':
      case 'ClassExpression':
        return membersOf(node.body.body, env)
      case 'MemberExpression':
      case 'OptionalMemberExpression':
        return memberOf(evaluate(node.object, env), keyOf(node.property, node.computed) ?? evaluate(node.property, env))
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
      case 'FunctionDeclaration':
      case 'ObjectMethod':
      case 'ClassMethod':
        return { kind: 'closure', node, env }
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSNonNullExpression':
        return evaluate(node.expression, env)
      case 'AwaitExpression':
        return evaluate(node.argument, env)
      case 'NewExpression':
      case 'CallExpression':
      case 'OptionalCallExpression':
        return evaluateCall(node, env)
      case 'Program':
        return runStatements(node.body, env)
      case 'BlockStatement': {
        const inner = innerEnv(env)
        hoist(node.body, inner, self)
        return runStatements(node.body, inner)
      }
      case 'VariableDeclarator':
        return void (node.id.type === 'Identifier' ? lookUp(env, node.id.name) : evaluate(node.init, env))
      case 'ForOfStatement': {
        const items = evaluate(node.right, env)
        const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]!.id : node.left
        const before = calls.length
        for (const item of eachOf(items)) {
          const inner = innerEnv(env)
          bindPattern(target, () => item, inner)
          evaluate(node.body, inner)
          // Nested loops over tables that declare nothing would only cost time.
          if (calls.length === before && !isKind(item, 'closure')) break
        }
        return undefined
      }
      default:
        for (const child of Object.values(node!).flat()) if (isNode(child)) evaluate(child, env)
        return undefined
    }
  }

  /** Gives the result of a body that returns in one place only, at its end. */
  function runStatements(statements: t.Statement[], env: Env): Value {
    const last = statements.at(-1)
    for (const statement of statements) if (statement.type !== 'ReturnStatement') evaluate(statement, env)
    if (last?.type !== 'ReturnStatement') return undefined
    const value = evaluate(last.argument, env)
    return /\breturn\b/.test(env.text.slice(statements[0]!.start!, last.start!)) ? undefined : value
  }

  function evaluateCall(node: t.CallExpression | t.OptionalCallExpression | t.NewExpression, env: Env): Value {
    const { callee } = node
    const calleeText = textOf(callee, env)
    const options = node.arguments[1]?.type === 'ObjectExpression' ? textOf(node.arguments[1], env) : ''
    if (skipping.test(calleeText) || (/^(it|test|describe)$/.test(calleeText) && /\b(skip|todo): true/.test(options))) {
      return undefined
    }
    const isMethod = callee.type === 'MemberExpression' || callee.type === 'OptionalMemberExpression'
    const receiver = isMethod ? evaluate(callee.object, env) : undefined
    const method = isMethod ? keyOf(callee.property, callee.computed) : undefined
    const target = isMethod ? memberOf(receiver, method) : evaluate(callee, env)
    const args = listOf(node.arguments, env)
    const [first, second] = args

    if (typeof first === 'string') {
      if (/^(require|import)$/.test(calleeText)) return importModule(first, env.file)
      if (isKind(target, 'builtin') && target.name === 'source')
        return { kind: 'scope', scope: { file: first, steps: [] } }
      if (isKind(receiver, 'scope') && (method === 'fn' || method === 'callback')) {
        const step = method === 'fn' ? { fn: first } : { callback: first }
        return { kind: 'scope', scope: { ...receiver.scope, steps: [...receiver.scope.steps, step] } }
      }
      if (
        calleeText === 'URL' &&
        !second &&
        node.arguments[1] &&
        textOf(node.arguments[1], env) === 'import.meta.url'
      ) {
        return URL.parse(first, pathToFileURL(env.file).href)?.href
      }
      if (method === 'join' && Array.isArray(receiver)) return joined(receiver, first)
    }
    if (node.type === 'NewExpression' && isKind(target, 'members')) return target
    // As a callee, `test.each(rows)` stands for its rows.
    if ((method === 'each' || method === 'for') && Array.isArray(first)) {
      return method === 'for' ? first.map((row) => [row]) : first.map((row) => (Array.isArray(row) ? row : [row]))
    }

    stack.push({ file: env.file, line: node.loc!.start.line })
    if (isKind(target, 'builtin') && target.name === 'mustCatch') {
      calls.push({ args, nameText: node.arguments[0] ? textOf(node.arguments[0], env) : '', stack: [...stack] })
    }
    const result = isKind(target, 'closure') ? enter(target, args) : undefined
    const caller = stack.pop()!
    const isLoop = method === 'forEach' || method === 'map'
    const rows = Array.isArray(target) ? eachOf(target) : isLoop ? eachOf(receiver).map((item) => [item]) : [[]]
    // Whoever is given a function is taken to call it.
    for (const argument of method === 'extend' ? fixturesOf(first) : args) {
      if (!isKind(argument, 'closure') || (isKind(target, 'closure') && entered.has(argument))) continue
      const isImported = argument.env.file !== env.file
      if (isImported) stack.push(caller)
      for (const row of rows) enter(argument, Array.isArray(row) ? row : [])
      if (isImported) stack.pop()
    }
    return result
  }

  function enter(closure: Closure, args: Value[]): Value {
    const { node } = closure
    entered.add(closure)
    if (running.has(node) || barren.has(node)) return undefined
    const env = innerEnv(closure.env)
    node.params.forEach((parameter, at) => {
      if (parameter.type === 'RestElement') bindPattern(parameter.argument, () => args.slice(at), env)
      else bindPattern(parameter, () => args[at], env)
    })
    const before = calls.length
    running.add(node)
    const result = evaluate(node.body, env)
    running.delete(node)
    if (calls.length === before && result === undefined) barren.add(node)
    return result
  }

  function listOf(nodes: (t.Node | null)[], env: Env): Value[] {
    return nodes.flatMap((node) =>
      node?.type === 'SpreadElement' ? eachOf(evaluate(node.argument, env)) : [evaluate(node, env)],
    )
  }

  function membersOf(nodes: t.Node[], env: Env): Members {
    const members = new Map<string, () => Value>()
    let isOpen = false
    for (const node of nodes) {
      const spread = node.type === 'SpreadElement' ? evaluate(node.argument, env) : undefined
      const key = 'key' in node ? keyOf(node.key, 'computed' in node && node.computed) : undefined
      if (key !== undefined) {
        const value = 'value' in node ? (node.value as t.Node) : node
        members.set(
          key,
          lazily(() => evaluate(value, env)),
        )
      } else if (isKind(spread, 'members') && spread.keys) {
        for (const name of spread.keys) members.set(name, () => spread.get(name))
      } else if (node.type === 'SpreadElement' || node.type === 'ObjectProperty') {
        // It may override any member so far.
        members.clear()
        isOpen = true
      }
    }
    return { kind: 'members', get: (key) => members.get(key)?.(), keys: isOpen ? undefined : [...members.keys()] }
  }

  function partsOf({ quasis, expressions }: t.TemplateLiteral, env: Env, form: 'cooked' | 'raw'): Value[] {
    return quasis.flatMap(({ value }, at) => [value[form], expressions[at] ? evaluate(expressions[at], env) : ''])
  }

  return self
}

const textOf = (node: t.Node, env: Env) => env.text.slice(node.start!, node.end!)

const fixturesOf = (value: Value) => (isKind(value, 'members') ? (value.keys ?? []).flatMap(value.get) : [])

/** A list that is unknown, or filled in later, has one unknown item. */
const eachOf = (list: Value) => (Array.isArray(list) && list.length > 0 ? list : [undefined])

function joined(parts: Value[], separator: string): string | undefined {
  return parts.length > 0 && parts.every((part) => typeof part === 'string') ? parts.join(separator) : undefined
}
