import { messageOf } from '@redproof/base'
import { isCode } from '@redproof/syntax'
import { type FileChange, mutatedText, type Mutation } from '../mutation.ts'

/**
 * Why a mutation would turn any test red for a reason that proves nothing, or undefined if it is sound.
 * `globals` are the names that exist where the code runs; without them, any platform's names will do.
 */
export async function whyInvalid(mutation: Mutation, globals?: ReadonlySet<string>): Promise<string | undefined> {
  if (mutation.invalid) return mutation.invalid
  for (const change of mutation.changes) {
    const problem = isCode(change.file)
      ? (await import('./code-validity.ts')).codeProblem(change, globals)
      : jsonProblem(change)
    if (problem) return problem
  }
  return undefined
}

function jsonProblem(change: FileChange): string | undefined {
  if (!/\.json$/i.test(change.file) || jsonError(change.original)) return undefined
  const error = jsonError(mutatedText(change))
  return error && `The result is not valid JSON: ${error}.`
}

function jsonError(text: string): string | undefined {
  try {
    JSON.parse(text.replace(/^\uFEFF/, ''))
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}
