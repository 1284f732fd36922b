import { readFileSync } from 'node:fs'
import path from 'node:path'
import { attempt, isDependency } from '@redproof/base'
import { mutatedText, type Mutation, stableId } from '../mutation.ts'
import type { Variant } from '../trial/protocol.ts'
import type { JudgedFile } from './judged-file.ts'

const mostCallers = 3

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
export async function withLoopGuards(
  base: Variant,
  { mutation, judged }: { mutation: Mutation; judged: JudgedFile },
): Promise<Variant> {
  const { guardLoops } = await import('../instrument/loops.ts')
  const { changes } = mutation
  const edited = changes.map(({ file, original: text }) => [file, base.texts[file] ?? text] as const)
  // A declared edit may give a function state that its file on the disk doesn't show.
  const unknown = [...judged.baseline!.mocked, ...(mutation.operator ? [] : edited.map(([file]) => file))]
  const guarded = [...loopingCallers(changes[0]!.file, judged), ...edited]
    .map(([file, text]) => [file, guardLoops(text, file, unknown)])
    .filter(([, code]) => code)
  return guarded.length > 0 ? instrumentedVariant(base, Object.fromEntries(guarded)) : base
}

/** The loaded files that seem to import this one, and have a loop that no counter drives. A miss costs only time. */
function loopingCallers(edited: string, { baseline, testFile }: JudgedFile): [file: string, text: string][] {
  const mention = `/${path.parse(edited).name}`
  return baseline!.imported
    .filter((file) => file !== edited && file !== testFile.file && !isDependency(file))
    .map((file): [string, string] => [file, attempt(() => readFileSync(file, 'utf8')) ?? ''])
    .filter(([, text]) => text.includes(mention) && /\bwhile\s*\(|\bfor\s*\(\s*;/.test(text))
    .slice(0, mostCallers)
}
