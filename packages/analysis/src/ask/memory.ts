// A rule over 500 routes gets 500 mutations, and each changes what only a few routes lead to. So a worker keeps each
// route's answers, for as long as all the files that it imports, however indirectly, have the same text.
import { currentHost } from '@redproof/base'
import { createResolver } from '@redproof/syntax'
import { Project } from '../project/project.ts'

/** Gives the kept answer to a question about a file, or else works it out. The answer must be plain data. */
export type Remember = <Answer>(file: string, question: unknown, compute: () => Answer) => Answer

interface Memory {
  texts: Map<string, string>
  importers: Map<string, Set<string>>
  answers: Map<string, Map<string, unknown>>
}

const mostKept = 50
const memories = new Map<string, Memory>()

export const rememberNothing: Remember = (_file, _question, compute) => compute()

function forgetChanged({ texts, importers, answers }: Memory, project: Project): void {
  const stale = new Set<string>()
  for (const [file, text] of texts) {
    try {
      if (project.read(file) !== text) stale.add(file)
    } catch {
      stale.add(file)
    }
  }
  for (const file of stale) {
    answers.delete(file)
    for (const importer of importers.get(file) ?? []) stale.add(importer)
  }
}

/**
 * Runs one assertion in a trial, which `key` tells from all others. Nothing is reused unless the trial edits only code
 * that the assertion has read: an edit of another file, such as a tsconfig, may change where imports lead.
 * A baseline starts anew, since it must tell all that the assertion speaks of.
 */
export function withMemory<Result>(
  key: string,
  { editedFiles = [], isBaseline }: { editedFiles?: readonly string[]; isBaseline?: boolean },
  judge: (project: Project, remember: Remember) => Result,
): Result {
  const kept = memories.get(key)
  const isKnown = kept && !isBaseline && editedFiles.every((file) => kept.texts.has(file))
  const memory: Memory = isKnown ? kept : { texts: new Map(), importers: new Map(), answers: new Map() }
  const { texts, importers, answers } = memory
  const resolver = createResolver(currentHost()?.aliases)
  const project = new Project(undefined, {
    source(specifier, importer) {
      const file = resolver.source(specifier, importer)
      if (file) importers.set(file, (importers.get(file) ?? new Set<string>()).add(importer))
      return file
    },
  })
  // A trial that is cut short must leave no half of a memory behind.
  memories.delete(key)
  forgetChanged(memory, project)
  const result = judge(project, <Answer>(file: string, question: unknown, compute: () => Answer) => {
    const own = answers.get(file) ?? answers.set(file, new Map()).get(file)!
    const asked = JSON.stringify(question)
    if (!own.has(asked)) own.set(asked, compute())
    return own.get(asked) as Answer
  })
  texts.clear()
  for (const [file, text] of project.texts) texts.set(file, text)
  if (editedFiles.every((file) => texts.has(file))) memories.set(key, memory)
  if (memories.size > mostKept) memories.delete(memories.keys().next().value!)
  return result
}
