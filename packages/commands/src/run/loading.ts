// Tells a guard that noticed an edit from one that the edit kept from loading. An exit code can't, so control runs
// do: each has a mark in the code that throws as soon as it is reached, and the mark's text shows in the output or not.
import { readFileSync, realpathSync } from 'node:fs'
import { isDependency, memoize, relativePath } from '@redproof/base'
import { mutatedText, type Mutation } from '@redproof/engine'
import type { RunTrial, Trial } from '@redproof/engine/command'
import { narrowSplice } from '@redproof/syntax'
import { outlineOf } from './outline.ts'

const reached = 'redproof-mark'

/** In two parts, so that a code frame that quotes the mark doesn't pass for it. */
const markFor = (file: string) =>
  file.endsWith('.py')
    ? `\nraise Exception('redproof-' + 'mark')\n`
    : `\n;if (Date.now()) throw new Error('redproof-' + 'mark');\n`

function marked(text: string, file: string, place: 'importsEnd' | 'exportsEnd'): string | undefined {
  const at = outlineOf(text, file)?.[place]
  return at === undefined ? undefined : text.slice(0, at) + markFor(file) + text.slice(at)
}

const textOf = memoize((file: string) => readFileSync(file, 'utf8'))
const originalOutline = memoize((file: string) => outlineOf(textOf(file), file))

/** If only the bodies of functions change, whatever went wrong was their behaviour. */
function mayAffectLoading({ changes }: Mutation): boolean {
  return changes.some(({ file, original, splices }) =>
    splices
      .map((splice) => narrowSplice(original, splice))
      .some(
        ({ start, end }) => !originalOutline(file)?.functions.some((body) => body.start <= start && end <= body.end),
      ),
  )
}

/**
 * Gives a function for the mutations of one guard that turned it red. It says why that is no catch, if the edit keeps
 * the guard from loading. `scripts` are the files that the guard's command names.
 */
export function createLoadingCheck(named: readonly string[], root: string) {
  const scripts = named.filter((file) => !isDependency(file)).map((file) => realpathSync.native(file))
  const controls = new Map<string, Promise<boolean>>()

  return async (mutation: Mutation, control: Trial, run: RunTrial): Promise<string | undefined> => {
    if (!mayAffectLoading(mutation)) return undefined
    const edited = new Map(mutation.changes.map((change) => [change.file, mutatedText(change)]))
    const reaches = async (file: string, text: string, others: Iterable<[string, string]> = []) =>
      (await run({ ...control, files: new Map([...others, [file, text]]) })).output.includes(reached)

    /** Undefined if even the unmutated guard doesn't show this mark, so that nothing can be told from it. */
    async function isKeptFrom(file: string, place: 'importsEnd' | 'exportsEnd'): Promise<boolean | undefined> {
      const key = `${place} ${file}`
      const original = controls.has(key) ? undefined : marked(textOf(file), file, place)
      if (!controls.has(key)) controls.set(key, original ? reaches(file, original) : Promise.resolve(false))
      const mutated = (await controls.get(key)) && marked(edited.get(file) ?? textOf(file), file, place)
      return mutated ? !(await reaches(file, mutated, edited)) : undefined
    }

    const seen: boolean[] = []
    for (const script of scripts.filter(originalOutline)) {
      const isKept = await isKeptFrom(script, 'importsEnd')
      if (isKept === undefined) continue
      // An earlier command of the line may have noticed the edit, so that this one was never started.
      if (isKept && (await reaches(script, markFor(script), edited)))
        return `It keeps ${relativePath(script, root)} from getting past its imports, so no check had its say.`
      seen.push(!originalOutline(script)!.hasLateImports)
    }
    if (seen.length > 0 && seen.every(Boolean)) return undefined
    for (const file of [...edited.keys()].filter(originalOutline)) {
      if (await isKeptFrom(file, 'exportsEnd'))
        return `It keeps ${relativePath(file, root)} from loading, so no check had its say.`
    }
    return undefined
  }
}
