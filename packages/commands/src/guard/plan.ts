// `redproof guard`, from the patch to a proved guard for each of its fixes.
import path from 'node:path'
import { type AssertionSettings, isFile, isRedproofError, messageOf, RedproofError, relativePath } from '@redproof/base'
import { commitSubjects } from '@redproof/base/git'
import { type TestRef, verdicts } from '@redproof/engine'
import {
  compareTests,
  type Driver,
  isMissed,
  isNoticed,
  openPatchTree,
  type Patch,
  type PatchCopy,
  type PatchTree,
  readChanges,
  type Role,
  type Selection,
  type SortOptions,
  sortPatch,
  type TreeOptions,
} from '@redproof/engine/stock'
import { isCode } from '@redproof/syntax'
import { createDrafter } from './drafts.ts'
import { type Edits, editsOf } from './edits.ts'
import { type Fix, fixesOf, together, wholeFix } from './fixes.ts'
import { lendRedproof, prove } from './prove.ts'
import type { Draft } from './render.ts'

export interface GuardOptions extends TreeOptions, SortOptions {
  assertions: AssertionSettings
}

/** What became of one fix. It is unguarded if it has neither a `guard` nor a test that it is `guardedIn`. */
export interface Outcome {
  fix: Fix
  guard?: Draft
  guardedIn?: TestRef
  reason?: string
  /** Why some of the tests could not be asked. */
  problem?: string
}

interface Work extends Outcome {
  edits?: Edits
  noticedBy?: TestRef
  drafts?: Draft[]
}

const isCovered = ({ noticedBy, guardedIn }: Work) => noticedBy !== undefined || guardedIn !== undefined

const hasChanged = 'The code has changed since.'

/** Guards are for the code as it is now, whichever commit the fix was made in. */
function inWorkingTree(patch: Patch): Patch {
  const files = patch.files.map((file) => {
    const now = patch.movedSince.get(file.path) ?? file.path
    return { ...file, path: now, file: relativePath(now, patch.root) }
  })
  return { ...patch, head: undefined, toHead: new Map(), files }
}

export async function planGuards(copy: PatchCopy, options: GuardOptions) {
  const { root, base, head } = copy.patch
  const tree = openPatchTree({ ...copy, patch: inWorkingTree(copy.patch) }, options)
  try {
    const subjects = await commitSubjects(root, base, head ?? 'HEAD')
    return await guardFixes(tree, subjects.length === 1 ? subjects[0] : undefined, options)
  } finally {
    await tree.close()
  }
}

async function guardFixes(tree: PatchTree, subject: string | undefined, options: GuardOptions) {
  const driver = tree.runner() as Driver
  const { roleOf, affected } = await sortPatch(tree.patch, driver.survey, options)
  const having = (role: Role) => [...roleOf.keys()].filter((file) => roleOf.get(file) === role)
  const changes = readChanges(having('source'))
  if (!changes.some(({ modifies }) => modifies))
    throw new RedproofError('nothing-proved', 'The patch changes no existing code, so there is no bug to put back.')
  const listing = await driver.list()
  const files = affected.filter(isFile)

  // The patch's own tests are asked first, since a guard belongs in the test that was written for the bug.
  const { changedTests } = compareTests(having('test').filter(({ file }) => isCode(file)))
  const own = files.filter((file) => having('test').some((test) => test.path === file))
  const written = files.filter((file) => changedTests.some((test) => path.join(tree.patch.root, test.file) === file))
  const selections: Selection[] = [
    { files: written, titles: changedTests.map(({ titles }) => titles.at(-1)!) },
    { files: own },
    { files: files.filter((file) => !own.includes(file)) },
  ].filter((selection) => selection.files.length > 0)
  const declared = await declaredMutations(
    tree,
    driver,
    files,
    changes.map(({ file }) => path.basename(file.path)),
  )

  async function examine(fixes: Fix[]): Promise<Work[]> {
    const all = fixes.map((fix): Work => {
      if (!fix.revert) return { fix, reason: fix.isGone ? hasChanged : "It can't be put back alone." }
      const edits = editsOf(fix.revert, options.assertions)
      return { fix, edits, guardedIn: declared.find(({ mutation }) => edits.isMadeBy(mutation))?.owner }
    })
    for (const selection of selections) {
      // Any other test may notice only that a later edit is undone.
      const mayAsk = ({ undoesMore }: Fix) => !undoesMore || selection.titles !== undefined
      const open = all.filter(
        ({ fix, edits, guardedIn, noticedBy }) => edits && !guardedIn && !noticedBy && mayAsk(fix),
      )
      if (open.length === 0) continue
      const given = { mutations: open.map(({ fix }) => fix.revert!), auto: [] }
      const { results = [], problems } = await driver.mutate({ ...selection, given })
      for (const work of open) {
        const result = results.find(({ mutation }) => mutation.id === work.fix.revert!.id)
        if (result && isNoticed(result)) work.noticedBy = result.caughtBy
        else if (!result || (problems[0] && isMissed(result))) work.problem = problems[0] ?? 'no test ran'
        else if (!isMissed(result)) work.reason = `With it put back, no assertion of a test fails: ${result.reason}`
      }
    }
    return all.map((work) => (work.fix.undoesMore && !isCovered(work) ? { fix: work.fix, reason: hasChanged } : work))
  }

  let works = await examine(await fixesOf(changes))
  // Two hunks may each make up for the other, or only work together.
  const rest = works.filter((work) => !isCovered(work) && work.edits && !work.edits.assertion)
  const joint = rest.length > 1 ? together(rest.map(({ fix }) => fix)) : undefined
  const [jointWork] = joint ? await examine([joint]) : []
  if (jointWork && (isCovered(jointWork) || jointWork.edits?.assertion))
    works = [...works.filter((work) => !rest.includes(work)), jointWork]
  const isOnlyHunk = works.length === 1 && works[0]!.edits && !changes.some(({ isPartlyHidden }) => isPartlyHidden)
  if (!isOnlyHunk && !works.some((work) => isCovered(work) || work.edits?.assertion)) {
    const whole = wholeFix(changes)
    const [wholeWork] = whole ? await examine([whole]) : []
    if (wholeWork && (isCovered(wholeWork) || works.length === 0)) works = [wholeWork]
  }
  if (works.length === 0)
    throw new RedproofError('nothing-proved', 'No change of the patch can be put back as an edit of text.')

  const drafter = createDrafter({
    runner: tree.runnerName!,
    folder: options.folder,
    listing,
    survey: driver.survey,
    subject,
  })
  for (const work of works.filter(({ guardedIn }) => !guardedIn)) {
    const { edits, noticedBy, fix } = work
    try {
      if (noticedBy) work.drafts = drafter.inTest(edits!, noticedBy)
      else if (edits?.assertion) work.drafts = await drafter.whole(edits, fix.revert!.changes[0]!.file)
    } catch (error) {
      // The runner's compiler may know a syntax or an encoding that we don't.
      if (!(error instanceof SyntaxError) && !isRedproofError(error, 'unreadable')) throw error
      work.reason = `Its test file can't be edited: ${messageOf(error)}`
    }
  }
  const { proved, reasons, texts } = await prove(
    tree,
    works.map(({ drafts = [] }) => drafts),
  )
  const outcomes = works.map(({ fix, guardedIn, reason, problem }, at): Outcome => {
    if (problem && !guardedIn && !proved[at]) return { fix, problem, reason: `It could not be judged: ${problem}` }
    const why = reasons[at] ? `No guard for it could be proved (${reasons[at]})` : (reason ?? 'No test notices it.')
    return { fix, guardedIn, guard: proved[at], reason: why }
  })
  return { outcomes, texts }
}

/** The mutations that the tests declare already, and catch. */
async function declaredMutations(tree: PatchTree, driver: Driver, tests: string[], sources: string[]) {
  const files = tests.filter((file) => {
    const text = tree.read(file)
    return text.includes('mustCatch') && sources.some((name) => text.includes(name))
  })
  if (files.length === 0) return []
  lendRedproof(tree)
  const { results = [] } = await driver.mutate({ files })
  return results.filter(({ verdict }) => verdicts[verdict].passes)
}
