import { planDeclaration } from '@redproof/engine/plan'
import { type Edit, resolveFile } from '@redproof/base'
import { stableId } from '@redproof/engine'
import type { StaticMutation } from './declarations/types.ts'
import type { Memo } from './memo.ts'

/** Why each of these mutations can't be applied to the files as they are now. Their paths are relative to `root`. */
export function staleEdits(mutations: StaticMutation[], root: string, memo: Memo) {
  return memo.remember(`edits ${stableId(mutations, root)}`, (use) => {
    const context = { root, mode: 'declared' as const, assertionSettings: {}, texts: new Map<string, string>() }
    return mutations.flatMap(({ name, line, edits }) =>
      edits.flatMap((edit) => {
        // A job file's edit may be anything, and planning says what is wrong with it.
        if (typeof edit?.file === 'string') use(resolveFile(edit.file, root))
        const { invalid, invalidCode } = planDeclaration({ name, edits: [edit as Edit] }, '', undefined, context)[0]!
        if (!invalid || (edit?.hasUnknownScope && invalidCode === 'ambiguous-text')) return []
        return { line, code: invalidCode, message: `"${name}": ${invalid}` }
      }),
    )
  })
}
