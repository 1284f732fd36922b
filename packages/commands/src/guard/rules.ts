// The assertion that states a fix. Candidates come from the syntax, and count if only the fixed code keeps them.
import path from 'node:path'
import type { Node } from '@babel/types'
import type { AssertionSettings, Range, ScopeRef } from '@redproof/base'
import { mutatedText, type Mutation } from '@redproof/engine'
import { chainOf, ruleChecker } from '@redproof/engine/stock'
import { childrenOf, isCall, isPromiseMethod, narrowSplice, parseCode, spanOf, unwrapAwait } from '@redproof/syntax'
import { Call, type Code, quoted } from './code.ts'
import { covers, scopeAround } from './scope.ts'

export interface Rule {
  name: string
  builder?: string
  /** After the scope, for both. */
  args: Code[]
  options?: Record<string, Code>
  /** The calls that the bug had too. Without them, any new call would pass for such a fix. */
  keeps: string[]
}

export type StatedRule = Rule & { scope: ScopeRef }

interface Effect {
  node: Node
  pattern: string
  isAwaited: boolean
}

/** Far more than a fix has, and few enough to ask of in a moment. */
const mostCandidates = 300

const nodesIn = (node: Node): Node[] => [node, ...childrenOf(node).flatMap(nodesIn)]
const wordsOf = (text: string) => new Set(text.match(/[\w$]+/g))

/** As in `db.save`, `db.insert(users)` and `supabase.from('prices').delete()`. */
function patternOf(call: Node): string {
  const links = chainOf(call).filter(({ name }, at) => name && !(at > 0 && isPromiseMethod(name)))
  const first = links.findIndex(({ args }) => args)
  const [argument] = links[first]?.args ?? []
  const head = links
    .slice(0, first + 1)
    .map(({ name }) => name)
    .join('.')
  const next = links[first + 1]
  if (!next?.args) return head
  if (argument?.type === 'StringLiteral') return `${head}(${quoted(argument.value, "'")}).${next.name}()`
  return argument?.type === 'Identifier' ? `${head}(${argument.name})` : head
}

/** The calls that are made for what they do: awaited, returned, or a statement. Built-ins and logs are not. */
function effectsIn(nodes: Node[]): Effect[] {
  const effects = nodes.flatMap((node): Effect[] => {
    const isUsed = node.type === 'AwaitExpression' || node.type === 'ReturnStatement'
    const call = isUsed ? node.argument : node.type === 'ExpressionStatement' ? node.expression : undefined
    const pattern = call && call.type.endsWith('CallExpression') ? patternOf(call) : ''
    const isBuiltIn = pattern !== 'fetch' && pattern.split('.')[0]! in globalThis && !pattern.startsWith('Promise.')
    return /^[\w$]/.test(pattern) && !isBuiltIn
      ? [{ node: call!, pattern, isAwaited: node.type !== 'ExpressionStatement' }]
      : []
  })
  // What `Promise.all` waits for is somewhere inside it.
  return effects.flatMap((effect) =>
    effect.pattern.startsWith('Promise.')
      ? nodesIn(effect.node)
          .slice(1)
          .filter(isCall)
          .map((node) => ({ ...effect, node, pattern: patternOf(node) }))
          .reverse()
      : effect,
  )
}

/** What holds on either side of a test, whole and by operand. */
function conditionsOf(test: Node, text: string): Code[] {
  const source = (node: Node) => text.slice(node.start!, node.end!).replaceAll(/\s*\n\s*/g, ' ')
  if (test.type === 'LogicalExpression') return [test.left, test.right].flatMap((part) => conditionsOf(part, text))
  if (test.type === 'UnaryExpression' && test.operator === '!') return conditionsOf(test.argument, text)
  if (test.type === 'AwaitExpression' && isCall(unwrapAwait(test))) return [new Call('resultOf', [patternOf(test)])]
  if (test.type !== 'BinaryExpression') return [source(test), `!${source(test)}`]
  const opposite = /^[!=]==?$/.test(test.operator) && (test.operator[0] === '!' ? '=' : '!') + test.operator.slice(1)
  return [source(test), opposite ? `${source(test.left)} ${opposite} ${source(test.right)}` : `!(${source(test)})`]
}

function* candidates(nodes: Node[], text: string, changed: Range[]): Generator<Rule> {
  const isTouched = (node: Node) => changed.some(({ start, end }) => node.start! <= end && start <= node.end!)
  const isNew = (node: Node) => changed.some(({ start, end }) => node.start! < end && start < node.end!)
  const effects = effectsIn(nodes)
  const awaited = effects.filter(({ isAwaited }) => isAwaited)
  const about = (name: string, builder: string, callee: string, ...more: Code[]): Rule => ({
    name,
    builder,
    args: [callee, ...more],
    keeps: [callee],
  })

  // `await pending` may be far from the call that made it.
  const started = nodes.flatMap((node) =>
    node.type === 'VariableDeclarator' && isCall(node.init ?? undefined) ? patternOf(node.init!) : [],
  )
  for (const callee of [...awaited.map(({ pattern }) => pattern), ...started])
    yield about('isAwaited', 'fireAndForget', callee)
  for (const { pattern } of awaited) yield about('notCaughtAndSwallowed', 'swallowError', pattern)
  for (const { pattern } of awaited) yield about('resultChecked', 'ignoreResult', pattern)

  for (const { node, pattern } of awaited.filter((effect) => isTouched(effect.node))) {
    const parts = nodesIn(node).filter(isNew)
    const columns = parts.flatMap((part) =>
      part.type === 'Identifier' ? part.name : part.type === 'StringLiteral' ? part.value : [],
    )
    for (const column of new Set(columns)) yield about('filteredBy', 'dropFilter', pattern, column)
    for (const part of parts) {
      const key = part.type === 'ObjectProperty' && isNew(part.key) && part.key.type === 'Identifier' && part.key.name
      if (key) yield { ...about('isCalled', 'dropArgument', pattern), options: { containing: key } }
    }
  }

  const tests = nodes.flatMap((node) =>
    'test' in node && 'consequent' in node && node.test && isTouched(node.test) ? node.test : [],
  )
  for (const test of tests) {
    const later = effects.filter(({ node }) => node.start! > test.end!)
    for (const { pattern } of [...later.filter(({ isAwaited }) => isAwaited), ...later])
      for (const condition of conditionsOf(test, text)) yield about('onlyWhen', 'dropCondition', pattern, condition)
  }

  for (const [at, first] of effects.entries()) {
    for (const second of effects.slice(at + 1).filter(({ node }) => isTouched(node) || isTouched(first.node))) {
      const [args, options] = [
        [[first.pattern, second.pattern]],
        first.isAwaited ? undefined : { sync: [first.pattern] },
      ]
      yield { name: 'orderedCalls', builder: 'swapCalls', args, options, keeps: [first.pattern, second.pattern] }
      // A new check that throws.
      if (isNew(first.node) && second.isAwaited) yield { name: 'orderedCalls', args, options, keeps: [second.pattern] }
    }
  }
}

const claims: Record<string, (callee: string, detail: string) => string> = {
  isAwaited: (callee) => `waits for ${callee}`,
  notCaughtAndSwallowed: (callee) => `passes on a failure of ${callee}`,
  resultChecked: (callee) => `checks the result of ${callee}`,
  filteredBy: (callee, column) => `filters ${callee} by ${column}`,
  isCalled: (callee, part) => `gives ${part} to ${callee}`,
  onlyWhen: (callee, condition) => `calls ${callee} only after checking ${condition}`,
  orderedCalls: (first, second) => `finishes ${first} before ${second}`,
  guardedBy: (guard) => `is behind ${guard}`,
}

export function claimOf({ name, scope, args, options }: StatedRule): string {
  const [first, second] = [...args.flat(), options?.containing].map((arg) =>
    String(arg instanceof Call ? arg.args[0] : arg),
  )
  return `${Object.values(scope.steps[0] ?? {})[0] ?? path.basename(scope.file)} ${claims[name]!(first!, second!)}`
}

export const asData = (code: Code): unknown => (code instanceof Call ? { resultOf: code.args[0] } : code)

export function ruleStating({ changes }: Mutation, settings: AssertionSettings): StatedRule | undefined {
  const [change] = changes
  if (!change || changes.length > 1) return undefined
  const { file, original, splices } = change
  const reverted = mutatedText(change)
  const changed = splices.map((splice) => narrowSplice(original, splice))
  const span = spanOf(changed)
  const { range, ...scope } = scopeAround(file, original, span)
  const nodes = nodesIn(parseCode(original, file).program).filter((node) => covers(range, node as Range))
  const [fixed, buggy] = [ruleChecker(scope, original, settings), ruleChecker(scope, reverted, settings)]
  const known = wordsOf(splices.map(({ text }) => text).join(' '))
  const wrappers = [...wordsOf(changed.map(({ start, end }) => original.slice(start, end)).join(' '))]
    .filter((word) => !known.has(word))
    .map((word): Rule => ({ name: 'guardedBy', builder: 'dropGuard', args: [word], keeps: [] }))

  const all = new Map(
    [...candidates(nodes, original, changed), ...wrappers].map((rule) => [JSON.stringify(rule), rule]),
  )
  const rule = [...all.values()].slice(0, mostCandidates).find(({ name, args, options = {}, keeps }) => {
    const data = [...args.map(asData), options]
    return keeps.every(buggy.calls) && fixed.holds(name, data) && !buggy.holds(name, data)
  })
  return rule && { ...rule, scope }
}
