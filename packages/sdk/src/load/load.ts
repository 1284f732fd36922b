import fs from 'node:fs'
import { isAbsolute, normalize } from 'node:path'
import {
  currentHost,
  type FileRef,
  isRedproofError,
  type LoadModule,
  projectRoot,
  RedproofError,
  relativePath,
  resolveFile,
  type Stub,
} from '@redproof/base'
import { diagnosis, nodeLoader } from './lazy.ts'
import { bindingsExpression, withExposed } from './expose.ts'
import type { Subject } from './ids.ts'
import { refuseUse } from './missing-stub.ts'
import { resolveStubs } from './stubs.ts'

export interface LoadOptions {
  /** The exports to use in place of a module, by its alias, path or package name. */
  stubs?: Record<string, object>
  /** The only imports to evaluate. Any other that has no stub throws when it is used. */
  real?: readonly string[]
  /** Top-level names that the file doesn't export. */
  expose?: readonly string[]
}

/**
 * Evaluates the real file afresh, through the runner's own transform and aliases, or in a plain script by itself.
 *
 * @param file A path relative to the project root, or a file URL.
 */
// oxlint-disable-next-line typescript/no-explicit-any -- a path says nothing about the module's types
export async function load<Module extends object = Record<string, any>>(
  file: FileRef,
  options: LoadOptions = {},
): Promise<Module> {
  try {
    return (await loadModule(file, options)) as Module
  } catch (error) {
    // The place to mend is the user's call.
    if (isRedproofError(error)) Error.captureStackTrace(error, load)
    throw error
  }
}

async function loadModule(file: FileRef, options: LoadOptions): Promise<object> {
  const host = currentHost()
  const evaluate = host?.load ?? loaderWithoutHost(file)
  const root = projectRoot()
  const { stubs: exports = {}, expose = [], real } = checked(options)
  const path = realFile(file, root)
  let subject: Subject
  let given: Map<string, Stub>
  let stubs: Map<string, Stub>
  let isEvaluating = false
  let listMissing = () => diagnosis().listLacking(given, path)

  const loaded = await evaluate({
    file: path,
    bindings: expose.length > 0 ? bindingsExpression(expose) : undefined,
    async resolveStubs(resolver) {
      subject = { file: path, root, resolver }
      stubs = given = await resolveStubs(exports, subject, () => listMissing())
      if (real) ({ stubs, missing: listMissing } = await diagnosis().withPlaceholders(given, real, subject, refuseUse))
      for (const id of stubs.keys()) if (isAbsolute(id)) host?.trial?.stubs(normalize(id))
      return stubs
    },
    async checkStubs(imported) {
      const seen = new Set(imported)
      const unseen = [...given].filter(([id]) => !seen.has(id))
      if (unseen.length > 0) await diagnosis().refuseUnused(unseen, stubs, subject)
      isEvaluating = true
    },
  }).catch(async (error: unknown) => {
    const isExplained = !isEvaluating || real || isRedproofError(error, 'bad-stub')
    throw isExplained ? error : await diagnosis().explainFailure(error, stubs, subject)
  })
  return expose.length > 0 ? withExposed(loaded, expose, path, root) : loaded.exports
}

/** In a test, a load that went past the runner would miss its aliases and mocks. Both runners set this symbol. */
function loaderWithoutHost(file: FileRef): LoadModule {
  if (!(Symbol.for('$$jest-matchers-object') in globalThis)) return nodeLoader().loadInNode
  throw new RedproofError(
    'no-runner',
    `load('${String(file)}') needs Redproof to be attached to the test runner. ` +
      "Add `plugins: [redproof()]` to the Vitest config, or `preset: 'redproof'` to the Jest config.",
  )
}

const isListOfText = (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === 'string')
const isRecord = (value: unknown) => Object.prototype.toString.call(value) === '[object Object]'

function checked(options: LoadOptions): LoadOptions {
  if (!isRecord(options))
    throw new RedproofError('bad-argument', 'The options of load are an object: `{ stubs, real, expose }`.')
  const { stubs = {}, expose = [], real = [], ...rest } = options
  const [unknown] = Object.keys(rest)
  if (unknown)
    throw new RedproofError(
      'bad-argument',
      `load has no option \`${unknown}\`. It takes \`stubs\`, \`real\` and \`expose\`.`,
    )
  if (!isListOfText(expose)) {
    throw new RedproofError('bad-argument', "`expose` is a list of names, such as `['isStale']`.")
  }
  if (!isListOfText(real))
    throw new RedproofError('bad-argument', "`real` is a list of imports, such as `['zod', './prices']`.")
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
  return options
}

function realFile(file: FileRef, root: string): string {
  const path = resolveFile(file, root)
  if (fs.statSync(path, { throwIfNoEntry: false })?.isFile()) return fs.realpathSync.native(path)
  throw new RedproofError(
    'missing-file',
    `Can't load ${relativePath(path, root)}: there is no such file. Give a path from ${root}, with its extension.`,
  )
}
