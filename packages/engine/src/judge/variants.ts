import { mutatedText, type Mutation, stableId } from '../mutation.ts'
import type { Variant } from '../trial/protocol.ts'

export const original: Variant = { key: 'original', texts: {}, instrumented: {} }

/** The edit and nothing else. Only this can give a catch, because only this is what the slow way would run. */
export function variantOf({ changes }: Mutation): Variant {
  return {
    key: stableId(changes.map(({ file, splices }) => [file, splices])),
    texts: Object.fromEntries(changes.map((change) => [change.file, mutatedText(change)])),
    instrumented: {},
  }
}

export function isMutated({ texts }: Variant): boolean {
  return Object.keys(texts).length > 0
}

export function instrumentedVariant(base: Variant, instrumented: Record<string, string>): Variant {
  return { key: stableId(base.key, instrumented), texts: base.texts, instrumented }
}

/** `base` is the mutation's variant, or the original. */
export async function withLoopGuards(base: Variant, mutation: Mutation): Promise<Variant> {
  const { guardLoops } = await import('../instrument/loops.ts')
  const guarded = mutation.changes.flatMap(({ file, original: text, splices }) => {
    const code = guardLoops(
      base.texts[file] ?? text,
      file,
      !mutation.operator,
      mutation.operator ? splices[0]!.start : undefined,
    )
    return code ? [[file, code] as const] : []
  })
  return guarded.length > 0 ? instrumentedVariant(base, Object.fromEntries(guarded)) : base
}
