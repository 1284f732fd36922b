// Writes guards into the scratch copy, and keeps those that `--mutate` passes there.
import { existsSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { distFile, packageFolder } from '@redproof/base'
import { type Result, verdicts } from '@redproof/engine'
import type { PatchTree } from '@redproof/engine/stock'
import { projectFormatter } from './formatter.ts'
import { type Draft, render, type TestFile } from './render.ts'

export interface Proof {
  /** For each list of drafts, the first that passes. */
  proved: (Draft | undefined)[]
  /** Why the last one failed. */
  reasons: (string | undefined)[]
  /** The files as they were when all of those passed. */
  texts: Map<TestFile, string>
}

export const isInstalled = (folder: string) =>
  packageFolder('redproof', path.join(folder, 'package.json')) !== undefined

/** The guards import Redproof, which the project may not have yet. */
export function lendRedproof({ copy: { folder, scratch }, patch }: PatchTree): void {
  if (isInstalled(folder)) return
  const modules = path.join(patch.root, 'node_modules')
  scratch.link(path.join(existsSync(modules) ? realpathSync.native(modules) : modules, 'redproof'), distFile('..'))
}

const isOf = ({ name, target }: Draft, { mutation, owner }: Result) =>
  owner?.file === target.file && (mutation.name === name || mutation.name.startsWith(`${name} (site `))

export async function prove(tree: PatchTree, choices: Draft[][]): Promise<Proof> {
  const format = projectFormatter(tree.copy.folder)
  const left = choices.map((drafts) => [...drafts])
  const reasons: Proof['reasons'] = []
  for (;;) {
    const drafts = left.flatMap(([first]) => first ?? [])
    const texts: Proof['texts'] = new Map()
    if (drafts.length === 0) return { proved: [], reasons, texts }
    tree.prestart('mutants')
    for (const target of new Set(drafts.map((draft) => draft.target))) {
      const own = drafts.filter((draft) => draft.target === target)
      texts.set(target, format(target.file, render(target, own), target.model))
    }
    const runner = await tree.switchTo(new Map([...texts].map(([{ file }, text]) => [file, { text }])))
    lendRedproof(tree)
    const { results = [], problems } = await runner.mutate!({ files: [...texts.keys()].map(({ file }) => file) })
    const failed = left.filter(([draft], at) => {
      const own = draft ? results.filter((result) => isOf(draft, result)) : []
      const failure = own.find(({ verdict }) => !verdicts[verdict].passes)
      if (!draft || (own.length > 0 && !failure)) return false
      reasons[at] = failure ? `${failure.verdict}: ${failure.reason}` : (problems[0] ?? 'its test did not run')
      return true
    })
    if (failed.length === 0) return { proved: left.map(([first]) => first), reasons, texts }
    for (const own of failed) own.shift()
  }
}
