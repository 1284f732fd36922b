// Compiles what a variant changes with the project's own transformer. None of it goes near Jest's caches, in memory
// or on the disk, so a plain run can't be given mutated code, nor a trial the original.
import { createRecent, isDependency, memoize } from '@redproof/base'
import type { Variant } from '@redproof/engine'
import { compilerOf, type TypeChecker } from './transformer-internals.ts'
import type { ScriptTransformer, Transformed, TransformOptions } from './jest-types.ts'
import { transforming } from './transforming.ts'
import { createTypeView, type TypeView } from './type-view.ts'

type Code = string | Promise<string>

export interface Request {
  file: string
  /** What is on the disk. */
  source: string
  options: TransformOptions
  isAsync: boolean
}

export interface ModuleCompiler {
  /** What Jest makes of the file as it is. */
  original(request: Request): Transformed | Promise<Transformed>
  /** Undefined if the variant leaves the module's code as it is. */
  codeOf(variant: Variant, request: Request): Code | undefined
}

export interface VariantCompiler extends ModuleCompiler {
  /** Whether a file that the variant doesn't edit may compile differently, since a type has changed. */
  isAffected(variant: Variant, request: Request): boolean
}

/** One file can be compiled in several ways. */
export const formOf = ({ file, options, isAsync }: Request) => `${file} ${options.supportsStaticESM} ${isAsync}`

export const isEdited = ({ texts, instrumented }: Variant, file: string) =>
  Object.hasOwn(texts, file) || Object.hasOwn(instrumented, file)

export const mayBeAffected = ({ texts }: Variant, file: string) =>
  Object.keys(texts).length > 0 && /\.[cm]?tsx?$/.test(file) && !isDependency(file)

export function createVariantCompiler(scripts: ScriptTransformer): VariantCompiler {
  const recent = createRecent<Map<string, { code: Code } | { error: unknown }>>(16)
  const views = new Set<TypeView>()
  const viewOf = memoize((checker: TypeChecker) => {
    const view = createTypeView(checker)
    views.add(view)
    return view
  })
  const checkers = new Map<string, TypeChecker | undefined>()

  function isAffected(variant: Variant, { file, options }: Request): boolean {
    if (!mayBeAffected(variant, file)) return false
    return transforming({}, () => {
      if (!checkers.has(file)) checkers.set(file, compilerOf(scripts, file, options).checker)
      const checker = checkers.get(file)
      return checker !== undefined && viewOf(checker).changesTypes(variant.texts)
    })
  }

  function compile({ texts, instrumented }: Variant, { file, source, options, isAsync }: Request): Code {
    const text = instrumented[file] ?? texts[file] ?? source
    const compiler = transforming({}, () => compilerOf(scripts, file, options))
    const { checker } = compiler
    if (checker) transforming({}, () => viewOf(checker).show({ ...texts, [file]: text }, { file, source }))
    const unmute = Object.hasOwn(instrumented, file) ? compiler.muteDiagnostics() : undefined
    try {
      // ts-jest has done its own part before it first waits.
      return transforming({ ...texts, [file]: text }, () => compiler.compile(text, isAsync))
    } finally {
      unmute?.()
    }
  }

  return {
    isAffected,
    original({ file, options, source, isAsync }) {
      for (const view of views) view.restore()
      return transforming({}, () => scripts[isAsync ? 'transformAsync' : 'transform'](file, options, source))
    },
    codeOf(variant, request) {
      if (!isEdited(variant, request.file) && !isAffected(variant, request)) return undefined
      const [results, form] = [recent(variant.key, () => new Map()), formOf(request)]
      try {
        if (!results.has(form)) results.set(form, { code: compile(variant, request) })
      } catch (error) {
        results.set(form, { error })
      }
      const result = results.get(form)!
      if ('error' in result) throw result.error
      return result.code
    },
  }
}
