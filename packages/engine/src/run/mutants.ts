// Which automatic mutants a run has.
import { findAll, isCode, isFunction, isMember, nameOf, narrowSplice, type Node } from '@redproof/syntax'
import { type Range, RedproofError } from '@redproof/base'
import { generateMutants, type GenerateOptions } from '../auto/generate.ts'
import { type AutoTarget, resolveAutoTargets, type TargetRange } from '../auto/targets.ts'
import { nodesAround, treeOf } from '../instrument/tree.ts'
import type { Mutation } from '../mutation.ts'
import { readText } from '../plan/declared.ts'
import { counted } from '../reports/portable.ts'
import { mostTellingFirst } from './budget.ts'
import type { Run } from './context.ts'
import type { Guard } from './guard.ts'
import { shareOfShard } from './shard.ts'
import { typescriptFor } from './typecheck.ts'

const mostMutants = 200_000

export function targetsOfGlobs(globs: string[], folder: string, isTestFile: (file: string) => boolean): AutoTarget[] {
  return resolveAutoTargets(globs, folder).filter(
    ({ file }) => !isTestFile(file) || inSourceTests(readText(file), file).length > 0,
  )
}

/** What these guards' assertions speak of, and the functions that they run and declare mutations in. */
export function targetsOfGuards(guards: Guard[]): AutoTarget[] {
  const targets = new Map<string, Required<AutoTarget>>()
  const seen = new Set<string>()
  function add(file: string, rangeIn: (text: string) => TargetRange) {
    if (!isCode(file)) return
    if (!targets.has(file)) targets.set(file, { file, text: readText(file), ranges: [] })
    const { text, ranges } = targets.get(file)!
    const range = rangeIn(text)
    const key = JSON.stringify([file, range])
    if (!seen.has(key)) ranges.push(range)
    seen.add(key)
  }
  for (const { judged, planned } of guards.filter((guard) => guard.planned.length > 0 || guard.targets.size === 0)) {
    const { survey, imported } = judged.baseline!
    for (const { file, range } of survey!.protects) add(file, () => range)
    // A guard that only reads code can catch nothing in a function but a break of its rules.
    const ran = survey!.protects.length > 0 ? new Set(imported) : undefined
    for (const { file, splices } of planned.flatMap(({ mutation }) => mutation.changes)) {
      if (ran && !ran.has(file)) continue
      for (const splice of splices) add(file, (text) => outermostFunction(text, file, narrowSplice(text, splice)))
    }
  }
  return [...targets.values()].sort((a, b) => (a.file < b.file ? -1 : 1))
}

/** For an edit outside any function, its top-level statement. */
function outermostFunction(text: string, file: string, range: Range): Range {
  const tree = treeOf(text, file)
  const nodes = tree ? nodesAround(tree, range) : []
  const node = nodes.findLast(isFunction) ?? nodes.at(-2)
  return node ? { start: node.start!, end: node.end! } : range
}

const isVitestMeta = (node: Node) => isMember(node) && node.object.type === 'MetaProperty' && nameOf(node) === 'vitest'

/** The statements that hold Vitest's tests inside a source file. They are tests like any other, and the rest is source. */
function inSourceTests(text: string, file: string): Node[] {
  const tree = text.includes('import.meta.vitest') ? treeOf(text, file) : undefined
  const isTest = (statement: Node) => findAll(statement, isVitestMeta, (node) => !isFunction(node)).length > 0
  return tree?.program.body.filter(isTest) ?? []
}

/** The automatic mutants of a file, but for those in its own tests. */
export function mutantsOfSource(options: GenerateOptions): ReturnType<typeof generateMutants> {
  const { mutations, ignored } = generateMutants(options)
  const tests = inSourceTests(options.text, options.file)
  const isInTest = ({ changes }: Mutation) =>
    tests.some(({ start, end }) => start! <= changes[0]!.splices[0]!.start && changes[0]!.splices[0]!.start < end!)
  return { mutations: mutations.filter((mutation) => !isInTest(mutation)), ignored }
}

export function mutantsOf(run: Run, targets: AutoTarget[]): Mutation[] {
  const { record, changes, loaded } = run
  const isSelected = (mutation: Mutation) => run.isNamed(mutation.name) && (changes?.touch(mutation) ?? true)
  let count = 0
  const ofAllShards = targets
    .filter(({ file }) => changes?.has(file) ?? true)
    .flatMap((target) => {
      const { mutations, ignored } = mutantsOfSource({
        ...target,
        root: record.root,
        operators: loaded.settings.operators,
      })
      record.ignored.push(...ignored.filter(({ mutation }) => isSelected(mutation)))
      const selected = mutations.filter(isSelected)
      if ((count += selected.length) > mostMutants)
        throw new RedproofError('too-large', `That is over ${mostMutants} mutants. Narrow --mutate.auto.`)
      return selected
    })
  const all = shareOfShard(run, ofAllShards)
  const files = new Set(all.map((mutation) => mutation.changes[0]!.file))
  if (!run.options.caller)
    run.progress.say(`${counted(all.length, 'automatic mutant')} in ${counted(files.size, 'file')}`)
  // A missing compiler should be refused before any mutant has run.
  if (loaded.settings.typecheck) typescriptFor(all, record.root)
  run.expect(all)
  return loaded.settings.budget ? mostTellingFirst(all) : all
}
