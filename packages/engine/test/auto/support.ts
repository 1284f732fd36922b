import path from 'node:path'
import { generateMutants } from '../../src/auto/generate.ts'
import { mutatedText } from '../../src/mutation.ts'

export const root = path.resolve('/project')

export function generate(text: string, { file = 'a.ts', ...options }: any = {}) {
  return generateMutants({ file: path.join(root, file), text, root, ...options })
}

/** The whole text under each mutant. */
export function mutantsOf(text: string, operators?: any[], file?: string): string[] {
  return generate(text, { operators, file }).mutations.map(({ changes }) => mutatedText(changes[0]))
}
