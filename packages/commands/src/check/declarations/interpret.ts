// Finds the `mustCatch` calls that a file would make, by following its constants, loops, callbacks and helpers.
// Nothing is run: what syntax alone can't tell is `undefined`, and is left for `--mutate` to judge.
import type { NamedCode } from '@redproof/engine/plan'
import { childrenOf } from '@redproof/syntax'
import { pathToFileURL } from 'node:url'
import type * as t from '@babel/types'
import { bindPattern, type Evaluator, hoist, keyOf } from './bindings.ts'
import { eachOf, fixturesOf, joined, listOf, membersOf, partsOf, textOf } from './literals.ts'
import { namedBy, narrowed, resultOfSdkCall } from './scopes.ts'
import { type Closure, type Env, innerEnv, isKind, lookUp, memberOf, type Value } from './values.ts'

export interface Call {
  args: Value[]
  /** The source text of the first argument. */
  nameText: string
  /** The calls that led here, outermost first. The last is `mustCatch` itself. */
  stack: { file: string; line: number }[]
}

export interface Interpreter extends Evaluator {
  calls: Call[]
  /** What each call of an assertion or a builder names. */
  named: { code: NamedCode; stack: Call['stack'] }[]
  enter(closure: Closure, args: Value[]): Value
}

const skipping = /^(x(it|test|describe)\b|[\w$.]+\.(skip|todo)\b)/

export function createInterpreter(importModule: Evaluator['importModule']): Interpreter {
  const calls: Call[] = []
  const named: Interpreter['named'] = []
  const stack: Call['stack'] = []
  let expectingFailure = 0
  const running = new Set<t.Node>()
  const entered = new Set<Closure>()
  /** Functions that neither declare nor give anything known. Entering each once keeps the work linear. */
  const uninformative = new Set<t.Node>()
  const progress = () => calls.length + named.length
  const self: Interpreter = { calls, named, evaluate, enter, importModule }

  function evaluate(node: t.Node | null | undefined, env: Env): Value {
    switch (node?.type) {
      case undefined:
        return undefined
      case 'StringLiteral':
        return node.value
      case 'TemplateLiteral':
        return joined(partsOf(node, env, 'cooked', self), '')
      case 'TaggedTemplateExpression':
        return textOf(node.tag, env) === 'String.raw' ? joined(partsOf(node.quasi, env, 'raw', self), '') : undefined
      case 'BinaryExpression': {
        const sides = [evaluate(node.left, env), evaluate(node.right, env)]
        return node.operator === '+' ? joined(sides, '') : undefined
      }
      case 'Identifier':
        return lookUp(env, node.name)
      case 'ArrayExpression':
        return listOf(node.elements, env, self)
      case 'ObjectExpression':
        return membersOf(node.properties, env, self)
      case 'ClassDeclaration':
      case 'ClassExpression':
        return membersOf(node.body.body, env, self)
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
        const before = progress()
        for (const item of eachOf(items)) {
          const inner = innerEnv(env)
          bindPattern(target, () => item, inner)
          evaluate(node.body, inner)
          // Nested loops over tables that declare nothing would only cost time.
          if (progress() === before && !isKind(item, 'closure')) break
        }
        return undefined
      }
      default:
        for (const child of childrenOf(node!)) evaluate(child, env)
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
    const args = listOf(node.arguments, env, self)
    const [first, second] = args

    const made = isKind(target, 'builtin') ? resultOfSdkCall(target.name, args) : narrowed(receiver, method, args)
    if (made) return made
    if (typeof first === 'string') {
      if (/^(require|import)$/.test(calleeText)) return importModule(first, env.file)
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
    const code = isKind(target, 'builtin') && expectingFailure === 0 ? namedBy(target.name, args) : undefined
    if (code) named.push({ code, stack: [...stack] })
    const result = isKind(target, 'closure') ? enter(target, args) : undefined
    const caller = stack.pop()!
    const isLoop = method === 'forEach' || method === 'map'
    const rows = Array.isArray(target) ? eachOf(target) : isLoop ? eachOf(receiver).map((item) => [item]) : [[]]
    const mayExpectFailure = Number(/^(expect|(assert\.)?(throws|rejects))$/.test(calleeText))
    expectingFailure += mayExpectFailure
    // Whoever is given a function is taken to call it.
    for (const argument of method === 'extend' ? fixturesOf(first) : args) {
      if (!isKind(argument, 'closure') || (isKind(target, 'closure') && entered.has(argument))) continue
      const isImported = argument.env.file !== env.file
      if (isImported) stack.push(caller)
      for (const row of rows) enter(argument, Array.isArray(row) ? row : [])
      if (isImported) stack.pop()
    }
    expectingFailure -= mayExpectFailure
    // A builder's edit holds the scope that it was given.
    return (
      result ??
      (isKind(first, 'scope') ? { kind: 'members', get: (key) => (key === 'scope' ? first : undefined) } : undefined)
    )
  }

  function enter(closure: Closure, args: Value[]): Value {
    const { node } = closure
    entered.add(closure)
    if (running.has(node) || uninformative.has(node)) return undefined
    const env = innerEnv(closure.env)
    node.params.forEach((parameter, at) => {
      if (parameter.type === 'RestElement') bindPattern(parameter.argument, () => args.slice(at), env)
      else bindPattern(parameter, () => args[at], env)
    })
    const before = progress()
    running.add(node)
    const result = evaluate(node.body, env)
    running.delete(node)
    if (progress() === before && result === undefined) uninformative.add(node)
    return result
  }

  return self
}
