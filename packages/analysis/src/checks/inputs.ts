// What a check goes by: the answers of code outside the project, or only what its sender and its environment say.
import {
  argumentsOf,
  type Call,
  calleeOf,
  findAll,
  isFunction,
  isMember,
  literalOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { type Idioms, isOwnCode, isUndeclared } from '../idioms/idioms.ts'
import { isPlainMethod } from '../idioms/outcomes.ts'
import { originsOf } from '../idioms/origins.ts'
import { argumentsFor, linksOf, nextInChain, spellingsOf } from '../patterns/chain.ts'
import { constantOf } from '../project/constants.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'

/** The parts of a request that its sender chooses, and the environment. A name here can only fail a rule. */
const untrusted = /^(headers?|query|cookies|body|searchParams|env)$/

const readsUntrusted = (files: LinkedFiles, node: Node) =>
  spellingsOf(files, node).some((links) => {
    // `db.query.users` and `pool.query(sql)` are no part of a request.
    const isOwn =
      originsOf(files, links[0]!.node).every(({ isTyped }) => isTyped) || /^(headers|cookies|env)$/.test(links[0]!.name)
    return isOwn && links.some(({ name, isAwaited }) => untrusted.test(name) && !(isAwaited && name === 'query'))
  })

/** The `resolve` or `reject` of `new Promise`. */
function isSettler(files: LinkedFiles, name: Node): boolean {
  const binding = files.bindingOf(name)
  return binding?.kind === 'param' && files.placeOf(binding.block).parent?.type === 'NewExpression'
}

/** A call that puts a question to code outside the project, such as `bcrypt.compare(password, hash)`. */
export function isQuestion(files: LinkedFiles, idioms: Idioms, call: Call): boolean {
  const links = linksOf(call)
  if (call.type === 'NewExpression' || isOwnCode(files, calleeOf(call)) || isPlainMethod(files, call)) return false
  if (spellingsOf(files, call).some((one) => one.length === 1 && isSettler(files, one[0]!.node))) return false
  if (isUndeclared(files, links[0]!.node) && links[0]!.name !== 'fetch') return false
  if (
    [idioms.logs, idioms.responds, idioms.neverReturns, idioms.asserts, idioms.makesError].some((one) => one.has(call))
  )
    return false
  if (nextInChain(files, call) && !/^(then|catch|finally)$/.test(linksOf(nextInChain(files, call)!).at(-1)!.name))
    return false
  if (/^(then|catch|finally)$/.test(links.at(-1)!.name) || readsUntrusted(files, call)) return false
  const isWaitedFor = /^(Await|Return|Arrow)/.test(files.placeOf(call).parent!.type)
  return isWaitedFor || argumentsOf(call).some((one) => !literalOf(definitionOf(files, one)))
}

/**
 * Whether a test goes by what the sender or the environment says, or by the very credential that a question is about.
 * A field of an argument, such as `user.role`, is none of those: the caller vouches for it.
 */
export function isUntrusted(files: LinkedFiles, questions: ReadonlySet<Node>, test: Node, depth = 0): boolean {
  const isAnswer = (node: Node) => questions.has(node) || isFunction(node)
  const isName = (node: Node) => node.type === 'Identifier' || isMember(node)
  return findAll(test, isName, (node) => !isAnswer(node) && node.type !== 'AwaitExpression').some((node) => {
    if (isAnswer(test)) return false
    const root = linksOf(node)[0]!.node
    const binding = files.bindingOf(root)
    const value = binding?.declaration.type === 'VariableDeclarator' ? binding.declaration.init : undefined
    if (value && findAll(value, (one) => questions.has(one)).length > 0) return false
    if (readsUntrusted(files, node)) return true
    const isWhole = root === node || (isMember(node) && unwrap(node.object) === root && files.callOf(node))
    if (!isWhole || depth > 4) return false
    const inner = (one: Node) => isUntrusted(files, questions, one, depth + 1)
    if (binding?.kind === 'param')
      return (
        isAskedAbout(files, questions, binding.references) ||
        argumentsFor(files, binding.block, binding.identifier).some(inner)
      )
    const defined = definitionOf(files, root)
    if (isFunction(defined))
      return defined.body.type === 'BlockStatement'
        ? defined.body.body.length === 1 && inner(defined.body)
        : inner(defined.body)
    return defined !== root && inner(defined)
  })
}

/** Whether a test needs some setting of the environment too, as `!user && process.env.NODE_ENV === 'production'` does. */
export function isSwitchedOff(files: LinkedFiles, test: Node): boolean {
  const node = unwrap(test)
  if (node.type !== 'LogicalExpression' || node.operator !== '&&') return false
  const isSetting = (part: Node): boolean => {
    const value = definitionOf(files, part)
    if (value.type === 'UnaryExpression') return isSetting(value.argument)
    if (value.type === 'BinaryExpression') return isSetting(value.left) && literalOf(value.right) !== undefined
    return isMember(value) && linksOf(value).at(-2)?.name === 'env'
  }
  return [node.left, node.right].some((part) => isSetting(part) || isSwitchedOff(files, part))
}

/** Whether a test compares the credential that a question is about with a fixed value, as `password === MASTER` does. */
export function isMasterKey(files: LinkedFiles, questions: ReadonlySet<Node>, test: Node): boolean {
  const isCredential = (node: Node) => {
    const binding = files.bindingOf(unwrap(node))
    return binding?.kind === 'param' && isAskedAbout(files, questions, binding.references)
  }
  const isFixed = (node: Node) => Boolean(constantOf(files, node)?.value) || readsUntrusted(files, unwrap(node))
  const compares = (node: Node) =>
    node.type === 'BinaryExpression' &&
    /^[!=]==?$/.test(node.operator) &&
    ((isCredential(node.left) && isFixed(node.right)) || (isCredential(node.right) && isFixed(node.left)))
  return findAll(test, compares).length > 0
}

function isAskedAbout(files: LinkedFiles, questions: ReadonlySet<Node>, uses: Node[]): boolean {
  return uses.some(
    (use) =>
      !isMember(files.placeOf(use).parent) &&
      files.ancestorsOf(use).some((one) => questions.has(one)) &&
      !files.callOf(use),
  )
}
