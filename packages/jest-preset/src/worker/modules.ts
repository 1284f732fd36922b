// What one trial's runtime loads: the variant in place of the original, and a record of all of it.
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { type Recorder, wrapMethod } from '@redproof/engine/worker'
import { distFile, isDependency, messageOf } from '@redproof/base'
import { automockMethod, mockingMethods } from '../internals.ts'
import { inlineMapOf } from '../transformer-internals.ts'
import type { CircusNode, Runtime, RuntimeArguments, ScriptTransformer, Transformed } from '../jest-types.ts'
import type { TrialContext } from '../messages.ts'
import { transforming } from '../transforming.ts'
import { formOf, isEdited, type Request } from '../variants.ts'
import type { Project } from './project.ts'

/** The runtime's store of file contents. It keeps those of packages, Jest's own among them, from trial to trial. */
export class PackageTexts extends Map<string, string> {
  override set(file: string, text: string): this {
    return isDependency(file) ? super.set(file, text) : this
  }

  override clear(): void {}
}

const ownFolder = distFile('.') + path.sep

export const isProjectFile = (file: string) => !isDependency(file) && !file.startsWith(ownFolder)

/** `withMaps`: source maps are slow to read. A test that needs them fails its control run, and gets a new worker. */
export function transformerFor(
  recorder: Recorder<CircusNode>,
  { scripts, compiler, originals }: Project,
  withMaps: boolean,
): ScriptTransformer {
  const { variant, context } = recorder.trial
  const { compiled } = context as TrialContext

  function refuse(error: unknown): never {
    recorder.compileFailed(stripVTControlCharacters(messageOf(error)))
    throw error
  }

  function changedCode(request: Request) {
    const { file } = request
    if (!isProjectFile(file) && !isEdited(variant, file)) {
      if (isDependency(file)) recorder.files.packages.add(file)
      return undefined
    }
    recorder.files.imported.add(file)
    if (compiled?.leavesOthers && !isEdited(variant, file) && originals.has(formOf(request))) return undefined
    try {
      const code = compiled?.modules[formOf(request)] ?? compiler.codeOf(variant, request)
      return typeof code === 'object' ? code.catch(refuse) : code
    } catch (error) {
      refuse(error)
    }
  }

  function known(request: Request, changed: string | undefined): Transformed | undefined {
    if (changed !== undefined)
      return { code: changed, originalCode: request.source, sourceMapPath: (withMaps && inlineMapOf(changed)) || null }
    const original = originals.get(formOf(request))
    if (original?.request.source !== request.source) return undefined
    return withMaps ? original.result : { ...original.result, sourceMapPath: null }
  }

  function keep(request: Request, result: Transformed): Transformed {
    originals.set(formOf(request), { request, result })
    return known(request, undefined)!
  }

  return Object.assign(Object.create(scripts) as ScriptTransformer, {
    transform(file, options, source = '') {
      const request = { file, options, source, isAsync: false }
      return (
        known(request, changedCode(request) as string | undefined) ??
        keep(request, compiler.original(request) as Transformed)
      )
    },
    async transformAsync(file, options, source = '') {
      const request = { file, options, source, isAsync: true }
      return known(request, await changedCode(request)) ?? keep(request, await compiler.original(request))
    },
    transformJson(file, options, source) {
      if (options.isInternalModule) return source
      const code = changedCode({ file, options, source, isAsync: false }) as string | undefined
      return code?.replace(/^\uFEFF/, '') ?? transforming({}, () => scripts.transformJson(file, options, source))
    },
  } satisfies Partial<ScriptTransformer>)
}

/** Returns a function that notes the files that the test replaced. One that a factory also loads is only wrapped. */
export function watchMocks(
  runtime: Runtime,
  [, environment, resolver]: RuntimeArguments,
  recorder: Recorder<CircusNode>,
) {
  const conditions = ['require', 'default', ...(environment.exportConditions?.() ?? [])]
  const mocks = new Map<string, { from: string; name: string; isWhole: boolean }>()
  for (const method of [...mockingMethods, automockMethod]) {
    wrapMethod(runtime, method, (original, args) => {
      const [from, name] = args as [string, string]
      mocks.set(`${method} ${from} ${name}`, { from, name, isWhole: method === automockMethod })
      return original(...args)
    })
  }
  return () => {
    for (const { from, name, isWhole } of mocks.values()) {
      try {
        const file = resolver.resolveModule(from, name, { conditions })
        if (isWhole || !recorder.files.imported.has(file)) recorder.files.mocked.add(file)
      } catch {
        // A virtual mock replaces no file.
      }
    }
  }
}
