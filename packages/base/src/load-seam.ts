// What `load` asks of a runner. Option checks, error messages and the shape of the result stay in the SDK.

/** The diagnostics channel on which `load` tells of a missing stub where there is no worker: on disk, or in a script. */
export const missingStubChannel = 'redproof:missing-stub'

export interface Stub {
  /** As the user wrote it. `resolveStubs` says which module it means. */
  specifier: string
  /** As the user gave it: what `require` should return. */
  value: object
  /** What `import` should see. It always has a `default`, and throws for an export that the stub lacks. */
  namespace: object
}

export interface Resolved {
  /** The same for every spelling of one module. */
  id: string
  /** The path, if the runner evaluates this file itself, so that stubs reach its imports. */
  file?: string
}

export interface Resolver {
  /** By the runner's own rules and aliases. Undefined if there is no such module. */
  resolve(specifier: string, importer: string): Promise<Resolved | undefined> | Resolved | undefined
  /** Where a user declares an alias, for messages. */
  aliasSetting: string
  testFile: string | undefined
}

export interface LoadRequest {
  /** An absolute, real path. */
  file: string
  /** Gives the stubs by module id. Look an import up with `moduleIdOf`. */
  resolveStubs(resolver: Resolver): Promise<Map<string, Stub>>
  /**
   * Rejects if nothing imports one of the stubs. Call it once after `resolveStubs`, with the ids known to be imported:
   * before any evaluation if the runner can tell by then, or else after it, also when it failed. The rest are looked
   * for in the sources, which is slow, since a function may import them later.
   */
  checkStubs(imported: Iterable<string>): Promise<void>
  /** An expression to evaluate in the module's top-level scope, after its last statement. */
  bindings?: string
}

export interface Loaded {
  exports: object
  /** The value of `LoadRequest.bindings`. */
  bindings?: unknown
  /** The module's compiled code, with no wrapper around it. */
  code: string
}

/**
 * Evaluates the file afresh, even if the test mocks it, and with it each module that leads to a stub or back to the
 * file, also by a later import. All others are the test's own instances, the runner's mocks included.
 */
export type LoadModule = (request: LoadRequest) => Promise<Loaded>
