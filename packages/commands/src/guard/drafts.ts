// For a fix, the guards to try, from the best to the least good.
import path from 'node:path'
import { memoize } from '@redproof/base'
import type { TestRef } from '@redproof/engine'
import type { Driver, Listing } from '@redproof/engine/stock'
import { parseCode } from '@redproof/syntax'
import type { Edits } from './edits.ts'
import { placesOf } from './places.ts'
import { readFile } from './read-file.ts'
import type { Draft, TestFile } from './render.ts'

interface Project {
  runner: string
  folder: string
  listing: Listing
  survey: Driver['survey']
  /** The commit's, if the patch is one commit. */
  subject: string | undefined
}

const commonLength = (a: string, b: string) => [...a].findIndex((sign, at) => sign !== b[at])

export function createDrafter({ runner, folder, listing, survey, subject }: Project) {
  const roots = new Map(listing)
  const targets = new Map<string, TestFile>()
  const names = new Set<string>()
  const programOf = memoize(({ file, text }: TestFile) => parseCode(text!, file).program)

  function targetAt(file: string, neighbour = file): TestFile {
    const text = readFile(file)
    const model = text === undefined ? { file: neighbour, text: readFile(neighbour)! } : { file, text }
    if (!targets.has(file)) targets.set(file, { file, text, model, runner, root: roots.get(model.file) ?? folder })
    return targets.get(file)!
  }

  function nameFor({ text = '' }: TestFile, fallback: string): string {
    const words = subject?.replace(/^\w+(\(.*?\)|\[.*?\])?!?:\s*/, '').replace(/(\s*\((\w+ )?#\d+\))+$/, '') || fallback
    let name = `regression: ${words}`
    for (let count = 2; names.has(name) || text.includes(name); count++) name = `regression: ${words} (${count})`
    names.add(name)
    return name
  }

  return {
    /** In the test that notices the fix. If each row or run of that test doesn't, in a suite around it. */
    inTest(edits: Edits, { file, title }: TestRef): Draft[] {
      const target = targetAt(file)
      const places = placesOf(programOf(target), target.text!, title)
      // The title of a table's row says little without its suite's.
      const name = nameFor(
        target,
        title
          .split(' > ')
          .slice(places[0]!.title === title ? -1 : -2)
          .join(' '),
      )
      const edit = edits.text(target.root)
      return [
        ...(edits.isBuilderExact ? [{ name, target, edit: edits.builder!(target.root), place: places[0] }] : []),
        ...[...new Set([places[0], places[1], places.at(-1)])].flatMap((place) =>
          place ? { name, target, edit, place } : [],
        ),
      ]
    },

    /** As a new test, in a guard file that is named after the source and that the runner's config selects. */
    async whole(edits: Edits, source: string): Promise<Draft[]> {
      const { dir, name: stem, ext } = path.parse(source)
      const neighbour = [...roots.keys()]
        .toSorted((a, b) => commonLength(b, source) - commonLength(a, source))
        .find((file) => !readFile(file)!.includes('import.meta.vitest'))
      const ending = /([.-](test|spec|\w+))?\.\w+$/.exec(path.basename(neighbour ?? ''))?.[0] ?? `.test${ext}`
      const endings = [...(/test|spec/.test(ending) ? [] : [`.test${path.extname(ending)}`]), ending]
      const folders =
        neighbour && !neighbour.startsWith(dir)
          ? [path.dirname(neighbour), dir]
          : [dir, path.dirname(neighbour ?? source)]
      const files = folders.flatMap((each) => endings.map((end) => path.join(each, `${stem}.guard${end}`)))
      const { tests } = await survey(files)
      const file = files.find((each) => tests.includes(each))
      if (!file) return []
      const target = targetAt(file, neighbour ?? source)
      const assertion = edits.assertion!(target.root)
      const name = nameFor(target, edits.claim!)
      const all = [edits.builder?.(target.root) ?? [], [edits.text(target.root)]].flat()
      return all.map((edit) => ({ name, target, edit, assertion }))
    },
  }
}
