export { freeNames, type Linked, namesVariable } from '../bindings.ts'
export { type Binding, createMemo, openFile, parseFile, SourceFile } from '../file.ts'
export { type Alias, aliasesOf } from '../imports/aliases.ts'
export { createImportGraph, type Edges, mayLoadAnything } from '../imports/graph.ts'
export { createResolver, referencesOf, resolveImport, type Resolver } from '../imports/resolve.ts'
export { type Import, importsIn, scanImports } from '../imports/scan.ts'
export { isCode, isComponent } from '../languages.ts'
export {
  argumentsOf,
  byPosition,
  type Call,
  calleeOf,
  childrenOf,
  contains,
  findAll,
  forEachChild,
  isCall,
  isClass,
  isFunction,
  isMember,
  isNamed,
  isPromiseMethod,
  literalOf,
  type Member,
  membersOf,
  methodOf,
  nameOf,
  type Node,
  type Primitive,
  rangeOf,
  unwrap,
  unwrapAwait,
} from '../nodes.ts'
export { loadParser, parseCode } from '../parse.ts'
export { applySplices, applyWithin, insertAt, narrowSplice, spanOf } from '../splices.ts'
export { locateTextEdit } from '../text-edit.ts'
export { traverse } from '../traverse.ts'
