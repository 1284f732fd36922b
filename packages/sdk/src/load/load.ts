import fs from 'node:fs'
import { isAbsolute, normalize } from 'node:path'
import {
  currentHost,
  type FileRef,
  isRedproofError,
  RedproofError,
  relativePath,
  resolveFile,
  type Resolver,
  type Stub,
} from '@redproof/base'
import { diagnosis } from './diagnosis.ts'
import { bindingsExpression, withExposed } from './expose.ts'
import { resolveStubs } from './stubs.ts'

export interface LoadOptions {
  /** The exports to use in place of a module, by its alias, path or package name. */
  stubs?: Record<string, object>
  /** Top-level names that the file doesn't export. */
  expose?: readonly string[]
}

/**
 * Evaluates the real file afresh, through the runner's own transform and aliases.
 *
 * @param file A path relative to the project root, or a file URL.
 */
// oxlint-disable-next-line typescript/no-explicit-any -- a path says nothing about the module's types
export async function load<Module extends object = Record<string, any>>(
  file: FileRef,
  options: LoadOptions = {},
): Promise<Module> {
  try {
    return (await loadThroughHost(file, options)) as Module
  } catch (error) {
    // The place to mend is the user's call.
    if (isRedproofError(error)) Error.captureStackTrace(error, load)
    throw error
  }
}

async function loadThroughHost(file: FileRef, options: LoadOptions): Promise<object> {
  const host = currentHost()
  if (!host?.load) {
    throw new RedproofError(
      'no-runner',
      `load('${String(file)}') needs a test runner with Redproof attached. ` +
        "Add `plugins: [redproof()]` to the Vitest config, or `preset: 'redproof'` to the Jest config.",
    )
  }
  const { root } = host
  const { stubs: given, expose } = checked(options)
  const path = realFile(file, root)
  let resolver: Resolver
  let stubs = new Map<string, Stub>()

  const loaded = await host.load({
    file: path,
    bindings: expose.length > 0 ? bindingsExpression(expose) : undefined,
    async resolveStubs(runners) {
      resolver = runners
      stubs = await resolveStubs(resolver, given, path, root)
      for (const id of stubs.keys()) if (isAbsolute(id)) host.trial?.stubs(normalize(id))
      return stubs
    },
    async checkStubs(imported) {
      const unseen = new Map(stubs)
      for (const id of imported) unseen.delete(id)
      const message = unseen.size > 0 && (await diagnosis().whyUnused(unseen, stubs, resolver, path, root))
      if (message) throw new RedproofError('bad-argument', message)
    },
  })
  return expose.length > 0 ? withExposed(loaded, expose, path, root) : loaded.exports
}

const isRecord = (value: unknown) => Object.prototype.toString.call(value) === '[object Object]'

function checked(options: LoadOptions): Required<LoadOptions> {
  if (!isRecord(options))
    throw new RedproofError('bad-argument', 'The options of load are an object: `{ stubs, expose }`.')
  const { stubs = {}, expose = [], ...rest } = options
  const [unknown] = Object.keys(rest)
  if (unknown)
    throw new RedproofError('bad-argument', `load has no option \`${unknown}\`. It takes \`stubs\` and \`expose\`.`)
  if (!Array.isArray(expose) || expose.some((name) => typeof name !== 'string')) {
    throw new RedproofError('bad-argument', "`expose` is a list of names, such as `['isStale']`.")
  }
  if (!isRecord(stubs))
    throw new RedproofError('bad-argument', "`stubs` is an object, such as `{ '@/lib/db': { db } }`.")
  for (const [specifier, stub] of Object.entries(stubs)) {
    if (Object(stub) !== stub || stub instanceof Promise) {
      throw new RedproofError(
        'bad-argument',
        `The stub for '${specifier}' must be an object of its exports, such as \`{ default: … }\`. Got ${String(stub)}.`,
      )
    }
  }
  return { stubs, expose }
}

function realFile(file: FileRef, root: string): string {
  const path = resolveFile(file, root)
  if (fs.statSync(path, { throwIfNoEntry: false })?.isFile()) return fs.realpathSync.native(path)
  throw new RedproofError(
    'missing-file',
    `Can't load ${relativePath(path, root)}: there is no such file. Give a path from ${root}, with its extension.`,
  )
}
