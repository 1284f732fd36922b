import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  type Import,
  importsIn,
  isCall,
  isFunction,
  isMember,
  literalOf,
  methodOf,
  nameOf,
  type Node,
  unwrap,
  unwrapAwait,
} from '@redproof/syntax'
import type { Idioms } from '../idioms/idioms.ts'
import { type Link, linksOf, spellingsOf } from '../patterns/chain.ts'
import { changeOfLiteral, onlyReadsList } from '../patterns/holders.ts'
import { definitionOf, returnsOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { importedNode } from '../project/modules.ts'

/** Something that runs before a function, and can keep it from running. */
export type RouteGuard =
  /** A call that is given the function, with the chain that it is the end of. */
  | { form: 'wrapper'; node: Call; wrapped: Node }
  /** `changedBy` may take it out of the list or the options that hold it. */
  | { form: 'middleware'; node: Node; changedBy?: Node }
  | { form: 'decorator'; node: Node; decorator: Node }

const hookName = /^(preHandler|onRequest|preValidation|preParsing|beforeHandle|middlewares?|use|guards?)$/
const addsMiddleware = /^(use|addHook|compose|pipe|concat|unstable_concat|middleware)$/
export const addsRoute = /^(get|head|post|put|patch|delete|del|options|all|route|on|openapi)$/

/** The guards that are written around a place in the code. */
export function guardsAround(files: LinkedFiles, idioms: Idioms, start: Node): RouteGuard[] {
  const guards: RouteGuard[] = []
  const addMiddleware = (nodes: Node[], changedBy?: Node) =>
    guards.push(...nodes.flatMap((one) => middlewareIn(files, one, changedBy)))
  for (const node of [start, ...files.ancestorsOf(start)]) {
    for (const decorator of ('decorators' in node && node.decorators) || []) {
      const expression = unwrap(decorator.expression)
      guards.push({ form: 'decorator', node: expression, decorator })
      if (isCall(expression) && /^Use|^applyDecorators$/.test(linksOf(expression).at(-1)!.name))
        addMiddleware(argumentsOf(expression))
      for (const part of composedIn(files, expression)) guards.push({ form: 'decorator', node: part, decorator })
    }
    const parent = files.parentOf(node)
    if (parent?.type === 'ArrayExpression' && parent.elements[0] !== node) {
      const before = parent.elements.slice(0, parent.elements.indexOf(node as never)).flatMap((one) => one ?? [])
      // Even a part that is only read from such a list may hold the handler without its guard.
      const member = (name: string | undefined, isSet: boolean) => !isSet && /^(length|push|concat)$/.test(name ?? '')
      addMiddleware(before, changeOfLiteral(files, parent, { member, call: registers, followsCopies: true }))
    }
    if (parent?.type === 'ObjectExpression' && nameOf(node) === 'handler') addMiddleware([parent])
    if (!isCall(parent) || !argumentsOf(parent).includes(node)) continue
    const args = argumentsOf(parent)
    guards.push({ form: 'wrapper', node: parent, wrapped: node })
    const first = args.find((one) => one === node || answersRoute(files, parent, one))!
    addMiddleware(
      args.filter((one) => one !== node && (one.end! <= first.start! || unwrap(one).type === 'ObjectExpression')),
    )
    addMiddleware(
      installers(files, parent)
        .filter((call) => covers(files, idioms, call, parent))
        .flatMap(argumentsOf),
    )
  }
  return guards
}

/** The `UseGuards(…)` and its like that a decorator of the project is made of. */
function composedIn(files: LinkedFiles, decorator: Node, depth = 0): Node[] {
  const node = definitionOf(files, decorator)
  if (!isCall(node) || depth > 4) return []
  const inner = (one: Node) => composedIn(files, one, depth + 1)
  const maker = definitionOf(files, calleeOf(node))
  if (isFunction(maker)) {
    const [only, ...others] = returnsOf(maker)
    return only && others.length === 0 ? inner(only) : []
  }
  const { name } = linksOf(node).at(-1)!
  if (name === 'applyDecorators') return argumentsOf(node).flatMap(inner)
  return name.startsWith('Use') && (depth > 0 || node !== decorator) ? [node] : []
}

/** Whether a function has no `next` to go on to, and so answers the request itself. */
export function neverGoesOn(files: LinkedFiles, node: Node): boolean {
  if (!isFunction(node) || node.params.length === 0 || node.params.length > 3) return false
  const mayGoOn = (parameter: Node, at: number) =>
    parameter.type === 'RestElement' ||
    (files.bindingOf(parameter)?.references ?? []).some(
      (use) => at === 2 || files.callOf(use) || files.textOf(use) === 'next',
    )
  return !node.params.some(mayGoOn)
}

/** Whether a route's argument is a handler, bare or in the same wrapper as the last. Nothing after it runs first. */
function answersRoute(files: LinkedFiles, route: Call, argument: Node): boolean {
  const args = argumentsOf(route)
  if (!addsRoute.test(methodOf(route) ?? '') || !textIn(files, args[0])?.startsWith('/')) return false
  const last = args.at(-1)
  const isWrapped = isCall(argument) && isCall(last) && sameCallee(files, argument, last)
  const code = definitionOf(files, (isWrapped && argumentsOf(argument)[0]) || argument)
  return isFunction(code) && code.params.length > 1 && neverGoesOn(files, code)
}

const registers = (call: Node) => {
  const { name } = linksOf(call).at(-1)!
  return addsRoute.test(name) || addsMiddleware.test(name)
}

/** The middleware in an argument: itself, the items of a list, or the hooks among a route's options. */
function middlewareIn(files: LinkedFiles, written: Node, changedBy?: Node, depth = 0): RouteGuard[] {
  const node = written.type === 'SpreadElement' ? written.argument : written
  const value = definitionOf(files, node)
  // `(request, reply) => check(request, reply)` only hands on to the guard.
  const inner = value === unwrap(node) && value.type === 'ArrowFunctionExpression' ? unwrapAwait(value.body) : undefined
  if (isCall(inner) && argumentsOf(inner).length >= (value as { params: Node[] }).params.length - 1)
    return [{ form: 'middleware', node: inner, changedBy }]
  if (value.type !== 'ArrayExpression' && value.type !== 'ObjectExpression')
    return literalOf(value) ? [] : [{ form: 'middleware', node: unwrap(node), changedBy }]
  const isList = value.type === 'ArrayExpression'
  const parts = isList
    ? value.elements
    : value.properties.map((one) =>
        one.type === 'ObjectProperty' && hookName.test(nameOf(one) ?? '') ? one.value : null,
      )
  if (depth >= 5 || !parts.some(Boolean)) return []
  const user = files.ancestorsOf(written).find(isCall)
  const change =
    changedBy ??
    files.memo(value, user && files.textOf(calleeOf(user)), () =>
      changeOfLiteral(files, value, {
        member: (name, isSet) =>
          isList
            ? onlyReadsList(name, isSet) || name === 'push' || name === 'unshift'
            : !isSet || (name !== undefined && !hookName.test(name)),
        call: (call) => registers(call) || (isCall(call) && Boolean(user) && sameCallee(files, call, user!)),
      }),
    )
  return parts.flatMap((part) => (part ? middlewareIn(files, part, change, depth + 1) : []))
}

const sameCallee = (files: LinkedFiles, a: Call, b: Call) => files.textOf(calleeOf(a)) === files.textOf(calleeOf(b))

/** The calls such as `use` that surely run before a route is added: in its chain, or in statements before it. */
function installers(files: LinkedFiles, route: Call): Call[] {
  const isOneRoute = linksOf(route).some(({ name, call }) => name === 'route' && call)
  const isInstaller = ({ name, call }: Link) =>
    call && call !== route && (addsMiddleware.test(name) || (name === 'all' && isOneRoute))
  const inChain = spellingsOf(files, route)
    .flat()
    .filter(isInstaller)
    .map(({ call }) => call!)
  const router = linksOf(route)[0]!
  const uses = files.memo(installers, '', () => files.calls.filter((call) => addsMiddleware.test(methodOf(call) ?? '')))
  const sameRouter = (call: Call) => {
    const [first] = linksOf(call)
    return (
      first!.name === router.name &&
      files.bindingOf(first!.node) === files.bindingOf(router.node) &&
      !files.bindingOf(router.node)?.writes.some(({ start }) => call.end! <= start! && start! < route.start!) &&
      receiverOf(call) === receiverOf(route)
    )
  }
  const before = uses.filter((call) => {
    const statement = files
      .ancestorsOf(call)
      .find((node) => !isCall(node) && !isMember(node) && node.type !== 'AwaitExpression')
    const isSure =
      statement?.type === 'ExpressionStatement' && /^(Program|BlockStatement)$/.test(files.parentOf(statement)!.type)
    return isSure && statement.end! <= route.start! && contains(files.parentOf(statement)!, route) && sameRouter(call)
  })
  return [...new Set([...inChain, ...before, ...installedElsewhere(files, router.node)])]
}

/** What the module that makes an imported router installs on it. That has run first, unless it imports the routes. */
function installedElsewhere(files: LinkedFiles, name: Node): Call[] {
  let declared = name
  for (let steps = 0; steps < 20; steps++) declared = importedNode(files, declared) ?? declared
  const binding = files.bindingOf(declared)
  const file = files.fileOf(declared)
  if (!binding || binding.writes.length > 0 || file === files.fileOf(name)) return []
  const loadsRoutes = ({ specifier }: Import) =>
    specifier !== undefined && files.project.textOfModule(specifier, file) === files.fileOf(name).text
  if (importsIn(file.program).some(loadsRoutes)) return []
  return file.calls.filter((call) => {
    const statement = files.ancestorsOf(call).find((node) => !isCall(node) && !isMember(node))!
    const isSure = statement.type === 'ExpressionStatement' && files.parentOf(statement) === file.program
    return (
      isSure &&
      addsMiddleware.test(methodOf(call) ?? '') &&
      files.bindingOf(linksOf(call)[0]!.node) === binding &&
      !receiverOf(call).includes('.')
    )
  })
}

/** The names before the first call: `this.router` in `this.router.use(auth).get(…)`. */
export function receiverOf(call: Call): string {
  const links = linksOf(call)
  return links
    .slice(
      0,
      links.findIndex((link) => link.call),
    )
    .map(({ name }) => name)
    .join('.')
}

/** Whether middleware that is mounted on a path applies to a route. */
function covers(files: LinkedFiles, idioms: Idioms, installer: Call, route: Call): boolean {
  const [written] = argumentsOf(installer)
  if (!written) return true
  const first = definitionOf(files, written)
  if (methodOf(installer) === 'addHook') return hookName.test(textIn(files, first) ?? '')
  const mounts = first.type === 'ArrayExpression' ? first.elements.flatMap((one) => one ?? []) : [first]
  // A path that is known only at run time covers nothing for sure.
  const isPath = (node: Node) =>
    /^(StringLiteral|TemplateLiteral|RegExpLiteral|BinaryExpression)$/.test(definitionOf(files, node).type) ||
    (!isCall(node) &&
      /(prefix|path|url|route|base)s?\b/i.test(isFunction(node) ? '' : files.textOf(node)) &&
      argumentsOf(installer).length > 1)
  return (
    !mounts.some(isPath) ||
    mounts.some((mount) => isUnder(files, route, textIn(files, mount), idioms.mountsPrefix.has(installer)))
  )
}

function textIn(files: LinkedFiles, node: Node | undefined): string | undefined {
  const value = node && literalOf(definitionOf(files, node))?.value
  return typeof value === 'string' ? value : undefined
}

function isUnder(files: LinkedFiles, route: Call, mount: string | undefined, mountsPrefix: boolean): boolean {
  if (mount === undefined) return false
  const pathOf = (call: Call | undefined) => textIn(files, call && argumentsOf(call)[0])
  const prefix = mount.replace(/\/?\*?$/, '')
  const path = pathOf(route) ?? pathOf(linksOf(route).findLast(({ name }) => name === 'route')?.call)
  // In some routers, such as Hono, a path with no `*` matches only itself.
  if (!mount.endsWith('*') && !mountsPrefix) return path === mount
  return prefix === '' || path === prefix || Boolean(path?.startsWith(`${prefix}/`))
}

/** The places that use a named function or handler, if this is one. */
export function usesOf(files: LinkedFiles, node: Node): Node[] {
  const holder = [node, ...files.ancestorsOf(node)].find((one) => {
    return one.type === 'VariableDeclarator' || one.type === 'FunctionDeclaration' || (one !== node && isFunction(one))
  })
  const binding = holder && 'id' in holder && holder.id ? files.bindingOf(holder.id) : undefined
  return binding?.references.filter((use) => use.type !== 'Identifier' || !contains(holder!, use)) ?? []
}
