// Compiles what a variant changes with the project's own transformer. None of it goes near Jest's caches, in memory
// or on the disk, so a plain run can't be given mutated code, nor a trial the original.
import { createRecent, isDependency } from '@redproof/base'
import type { Variant } from '@redproof/engine'
import { compilerOf, type TypeChecker } from './transformer-internals.ts'
import type { ScriptTransformer, TransformOptions } from './jest-types.ts'
import { transforming } from './transforming.ts'

type Code = string | Promise<string>

export interface Request {
  file: string
  /** What is on the disk. */
  source: string
  options: TransformOptions
  isAsync: boolean
}

export interface VariantCompiler {
  /** Undefined if the variant leaves the module's code as it is. */
  codeOf(variant: Variant, request: Request): Code | undefined
  /** Whether the file is compiled with a view of all others, which only this process has warm. */
  isTypeChecked(request: Request): boolean
}

/** One file can be compiled in several ways. */
export const formOf = ({ file, options, isAsync }: Request) => `${file} ${options.supportsStaticESM} ${isAsync}`

const isTypeScript = (file: string) => /\.[cm]?tsx?$/.test(file)

export function createVariantCompiler(scripts: ScriptTransformer): VariantCompiler {
  const recent = createRecent<{ code: Map<string, Code>; changesTypes: Map<TypeChecker, boolean> }>(16)
  const checkers = new Map<string, TypeChecker | undefined>()
  const declarations = new Map<TypeChecker, Map<string, string>>()

  function checkerOf({ file, options }: Request): TypeChecker | undefined {
    if (!checkers.has(file))
      checkers.set(
        file,
        transforming({}, () => compilerOf(scripts, file, options).checker),
      )
    return checkers.get(file)
  }

  /** Whether other files may compile differently, or no longer: by a changed signature, say, or a `const enum`. */
  function changesTypes(checker: TypeChecker, texts: Record<string, string>): boolean {
    const known = declarations.get(checker) ?? new Map<string, string>()
    declarations.set(checker, known)
    const files = Object.keys(texts).filter((file) => checker.textOf(file) !== undefined)
    if (files.some((file) => /\.d\.[cm]?ts$|\.json$/.test(file))) return true
    for (const file of files) if (!known.has(file)) known.set(file, checker.declarationsOf(file))
    const restore = showTo(checker, texts)
    try {
      return files.some((file) => checker.declarationsOf(file) !== known.get(file))
    } finally {
      restore()
    }
  }

  function compile({ texts, instrumented }: Variant, { file, source, options, isAsync }: Request): Code {
    const text = instrumented[file] ?? texts[file] ?? source
    const compiler = transforming({}, () => compilerOf(scripts, file, options))
    const { checker } = compiler
    const undo = [
      ...(checker ? [showTo(checker, { ...texts, [file]: text }, file, source)] : []),
      ...(Object.hasOwn(instrumented, file) ? [compiler.muteDiagnostics()] : []),
    ]
    try {
      // ts-jest has done its own part before it first waits.
      return transforming({ ...texts, [file]: text }, () => compiler.compile(text, isAsync))
    } finally {
      for (const step of undo) step()
    }
  }

  function codeOf(variant: Variant, request: Request): Code | undefined {
    const { texts, instrumented, key } = variant
    const { file } = request
    const memory = recent(key, () => ({ code: new Map(), changesTypes: new Map() }))
    if (!Object.hasOwn(texts, file) && !Object.hasOwn(instrumented, file)) {
      const checker = Object.keys(texts).length > 0 && isTypeScript(file) && !isDependency(file) && checkerOf(request)
      if (!checker) return undefined
      if (!memory.changesTypes.has(checker)) {
        memory.changesTypes.set(
          checker,
          transforming({}, () => changesTypes(checker, texts)),
        )
      }
      if (!memory.changesTypes.get(checker)) return undefined
    }
    const form = formOf(request)
    if (!memory.code.has(form)) memory.code.set(form, compile(variant, request))
    return memory.code.get(form)
  }

  return { codeOf, isTypeChecked: (request) => checkerOf(request) !== undefined }
}

const originals = new WeakMap<TypeChecker, Map<string, string | undefined>>()

/** Puts the edits into ts-jest's language service, until the result is called. `file` may be new to it. */
function showTo(checker: TypeChecker, texts: Record<string, string>, file?: string, source?: string): () => void {
  const known = originals.get(checker) ?? new Map<string, string | undefined>()
  originals.set(checker, known)
  for (const edited of Object.keys(texts)) {
    if (known.get(edited) !== undefined) continue
    // The service takes the first text of a file from the disk, whatever it is given.
    if (edited === file) checker.setText(file, source!)
    known.set(
      edited,
      transforming({}, () => checker.textOf(edited)),
    )
  }
  const shown = Object.keys(texts).filter((edited) => known.get(edited) !== undefined)
  for (const edited of shown) checker.setText(edited, texts[edited]!)
  return () => {
    for (const edited of shown) checker.setText(edited, known.get(edited)!)
  }
}
