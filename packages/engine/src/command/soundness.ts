import { whyUnparsable } from '../formats/read.ts'
import type { FileChange, Mutation } from '../mutation.ts'
import { whyInvalid } from '../plan/validity.ts'

/** `whyInvalid`, and beyond it the formats that a plain command may read. */
export async function whyUnsound(mutation: Mutation, pythonErrors?: Map<FileChange, string>) {
  if (mutation.invalid) return mutation.invalid
  for (const change of mutation.changes) {
    const problem = await whyInvalid({ ...mutation, changes: [change] })
    if (problem) return problem
    const error = pythonErrors?.get(change) ?? (await whyUnparsable(change))
    if (error) return `The result does not parse: ${error.replace(/\.$/, '')}.`
  }
  return undefined
}
