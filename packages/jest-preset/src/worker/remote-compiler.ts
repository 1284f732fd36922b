// The worker's end of `main/compiler.ts`.
import { askAndWait } from '@redproof/engine/worker'
import type { ScriptTransformer, Transformed } from '../jest-types.ts'
import type { CompilerQuestion } from '../messages.ts'
import { isEdited, mayBeAffected, type ModuleCompiler } from '../variants.ts'

const question = <Answer>(asked: CompilerQuestion) => askAndWait<Answer>(asked)

/** `local` is left with the files that no transformer takes, which are mostly those of packages. */
export function remoteCompiler(scripts: ScriptTransformer, local: ModuleCompiler): ModuleCompiler {
  return {
    original: (request) =>
      scripts.shouldTransform(request.file)
        ? { ...question<Transformed>({ type: 'original', request }), originalCode: request.source }
        : local.original(request),
    codeOf: (variant, request) =>
      isEdited(variant, request.file) || mayBeAffected(variant, request.file)
        ? question<string | undefined>({ type: 'variant', request })
        : undefined,
  }
}
