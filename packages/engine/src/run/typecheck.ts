// `--mutate.typecheck`: a missed mutant that would not compile is no gap in the tests.
import path from 'node:path'
import { messageOf, relativePath } from '@redproof/base'
import type { Mutation } from '../mutation.ts'
import { counted } from '../reports/portable.ts'
import { isAutomatic, isMissed } from '../reports/score.ts'
import { findTypeScript, type TypeScript } from '../typecheck/compiler.ts'
import type { Run } from './context.ts'

const isTyped = ({ changes }: Mutation) => /\.([cm]?ts|tsx)$/.test(changes[0]!.file)

/** Undefined if none of these mutants is in TypeScript. Throws if one is, and the project has no compiler for it. */
export function typescriptFor(mutants: Mutation[], root: string): TypeScript | undefined {
  const folders = new Set(mutants.filter(isTyped).map(({ changes }) => path.dirname(changes[0]!.file)))
  return folders.size > 0 ? findTypeScript([root, ...folders]) : undefined
}

export async function takeOutIllTyped({ record: { results, root }, notes, problems }: Run): Promise<void> {
  const missed = results.filter((result) => isAutomatic(result) && isMissed(result) && isTyped(result.mutation))
  const mutants = missed.map(({ mutation }) => mutation)
  const typescript = typescriptFor(mutants, root)
  if (!typescript) return
  const { findRejected } = await import('../typecheck/reject.ts')
  // A compiler that crashes must not take the verdicts with it.
  const found = await findRejected(mutants, typescript, root).catch((error: unknown) => {
    problems.push(`TypeScript ${typescript.version} failed, so no mutant was type-checked: ${messageOf(error)}`)
  })
  if (!found) return
  const { errors, unchecked } = found
  for (const result of missed) {
    const error = errors.get(result.mutation)
    if (!error) continue
    const reason = `TypeScript rejects it, in ${relativePath(error.file, root)}: ${error.message} (TS${error.code})`
    Object.assign(result, { verdict: 'invalid', reason, effect: undefined })
  }
  const checked = mutants.filter(({ changes }) => !unchecked.includes(changes[0]!.file))
  notes.push(`TypeScript ${typescript.version} rejects ${errors.size} of ${counted(checked.length, 'missed mutant')}.`)
  for (const file of unchecked) notes.push(`Unchecked: no tsconfig.json covers ${relativePath(file, root)}.`)
}
