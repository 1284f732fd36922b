// What one trial's runtime loads: the variant in place of the original, and a record of all of it.
import { wrapMethod } from '@redproof/engine/worker/fs-patch.ts'
import type { Recorder } from '@redproof/engine/worker/recorder.ts'
import { messageOf } from '@redproof/sdk/errors.ts'
import { distFile, isDependency, isInside } from '@redproof/sdk/paths.ts'
import { stripVTControlCharacters } from 'node:util'
import { automockMethod, mockingMethods } from '../internals.ts'
import type { CircusNode, Runtime, RuntimeArguments, ScriptTransformer, Transformed } from '../jest-types.ts'
import { transforming } from './own-work.ts'
import type { Request, VariantCompiler } from './variants.ts'

/** The runtime's store of file contents. It keeps those of packages, Jest's own among them, from trial to trial. */
export class PackageTexts extends Map<string, string> {
  override set(file: string, text: string): this {
    return isDependency(file) ? super.set(file, text) : this
  }

  override clear(): void {}
}

const ownFolder = distFile('.')

/** `withMaps`: source maps are slow to read, and only a baseline's stacks are ever shown. */
export function transformerFor(
  recorder: Recorder<CircusNode>,
  scripts: ScriptTransformer,
  compileVariant: VariantCompiler,
  withMaps: boolean,
): ScriptTransformer {
  const { variant } = recorder.trial

  function refuse(error: unknown): never {
    recorder.compileFailed(stripVTControlCharacters(messageOf(error)))
    throw error
  }

  function changedCode(request: Request) {
    const { file } = request
    if (Object.hasOwn(variant.texts, file) || !(isDependency(file) || isInside(file, ownFolder))) {
      recorder.files.imported.add(file)
    }
    try {
      const code = compileVariant(variant, request)
      return typeof code === 'object' ? code.catch(refuse) : code
    } catch (error) {
      refuse(error)
    }
  }

  const changed = (code: string, source: string): Transformed => ({ code, originalCode: source, sourceMapPath: null })
  const original = (result: Transformed) => (withMaps ? result : { ...result, sourceMapPath: null })

  return Object.assign(Object.create(scripts) as ScriptTransformer, {
    transform(file, options, source = '') {
      const code = changedCode({ file, options, source, isAsync: false }) as string | undefined
      if (code !== undefined) return changed(code, source)
      return original(transforming({}, () => scripts.transform(file, options, source)))
    },
    async transformAsync(file, options, source = '') {
      const code = await changedCode({ file, options, source, isAsync: true })
      if (code !== undefined) return changed(code, source)
      return original(await transforming({}, () => scripts.transformAsync(file, options, source)))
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
