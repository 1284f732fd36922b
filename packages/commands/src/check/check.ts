import path from 'node:path'
import { nearestManifestFolder, relativePath } from '@redproof/base'
import { skipsOf } from '@redproof/base/settings'
import type { FileFacts } from './declarations/types.ts'
import { type Memo, openMemo } from './memo.ts'
import { guardsProtecting } from './protecting.ts'
import { committedRecord } from './record.ts'
import type { CheckReport, CheckFinding, CheckFindingKind, CheckedGuard } from './report.ts'
import { staleEdits } from './stale-edits.ts'
import { staleScopes } from './stale-scopes.ts'
import { type FoundGuards, findGuards, type FoundGuard } from './find-guards.ts'
import { readUnproven, unprovenFile, writeUnproven } from '@redproof/engine'

export interface CheckOptions {
  /** Write the record of unproven guards if there is none, or else take out what no longer belongs in it. */
  record?: boolean
  /** The git ref since which the record must not have grown. */
  base?: string
  /** Tell only of the guards that protect these files. */
  files?: string[]
}

type Report = (kind: CheckFindingKind, file: string, message: string, line?: number) => void

const mutationsOf = ({ facts, jobs }: FoundGuard) => [facts, ...jobs].flatMap((owner) => owner?.mutations ?? [])

export async function check(cwd: string, options: CheckOptions): Promise<CheckReport> {
  const memo = openMemo(cwd)
  const found = await findGuards(cwd, memo)
  const { loaded, repository } = found
  const findings: CheckFinding[] = []
  const report: Report = (kind, file, message, line) =>
    findings.push({ kind, file: relativePath(file, cwd), line, message })

  const skips = skipsOf(loaded)
  const filesOf = ({ file, jobs }: FoundGuard) => [...new Set([file, ...jobs.map((job) => job.file)])]
  const skipOf = (guard: FoundGuard) => skips.find((skip) => !skip.title && filesOf(guard).some(skip.matches))?.reason
  const unproven = found.guards.filter((guard) => mutationsOf(guard).length === 0 && !guard.facts?.problem)
  const recorded = await checkRecord(
    found,
    unproven.filter((guard) => !skipOf(guard)),
    options,
    memo,
    report,
  )

  const protecting = options.files?.length ? await guardsProtecting(options.files, cwd, found) : undefined
  const shown = found.guards.filter((guard) => protecting?.has(guard) ?? true)
  const guards = shown.map((guard): CheckedGuard => {
    const { file, facts, runs, jobs } = guard
    const runBy = [...new Set([...runs.map(({ runner }) => runner), ...jobs.map((job) => relativePath(job.file, cwd))])]
    const mutations = (protecting?.get(guard) ?? mutationsOf(guard)).map(({ name }) => name)
    const [skip, isRecorded] = [skipOf(guard), recorded.has(file) || undefined]
    if (facts?.problem) report('unreadable', file, `It does not parse: ${facts.problem}.`)
    else if (!skip && !isRecorded && mutationsOf(guard).length === 0)
      report('no mutation', file, 'Nothing proves that it can fail.')
    if (!skip && runBy.length === 0) report('not run', file, 'No runner or job would run it.')
    return { file: relativePath(file, cwd), runBy, mutations, skip, isRecorded }
  })

  const guardFiles = [...new Set(found.guards.flatMap(filesOf))]
  for (const file of guardFiles) {
    if (repository && !repository.tracked.has(file)) report('untracked', file, 'Git does not track it.')
  }
  for (const file of found.missing) report('missing', file, 'The settings list it, and it does not exist.')
  for (const job of found.jobs) {
    for (const file of job.missing)
      report('missing', file, `${relativePath(job.file, cwd)} runs it, and it does not exist.`)
  }
  for (const { pattern, matches } of skips) {
    if (!guardFiles.some(matches)) report('unused skip', loaded.file!, `The skip "${pattern}" matches no guard.`)
  }
  checkEdits(found, memo, report)

  memo.save()
  const shownFiles = new Set(shown.flatMap(filesOf).map((file) => relativePath(file, cwd)))
  return {
    version: 1,
    guards,
    findings: protecting ? findings.filter(({ file }) => shownFiles.has(file)) : findings,
    skips: (protecting ? [] : skips).map(({ pattern, reason }) => ({ pattern, reason })),
    notes: notesOf(found, cwd),
  }
}

function notesOf({ repository, files, loaded }: FoundGuards, cwd: string): string[] {
  const nested = files.filter((file) => /[\\/]redproof\.config\.\w+$/.test(file) && file !== loaded.file)
  return [
    ...(repository ? [] : ['This is not a git repository, so whether the guards are tracked was not checked.']),
    ...nested.map((file) => `${relativePath(file, cwd)} holds only for a check that is run in its folder.`),
  ]
}

function checkEdits({ guards, jobs, loaded }: FoundGuards, memo: Memo, report: Report): void {
  function checkAt(root: string, file: string, facts: Omit<FileFacts, 'exports'>, isGuess = false) {
    const stale = {
      'stale edit': staleEdits(facts.mutations, root, memo),
      'stale scope': staleScopes(facts, root, loaded.settings.assertions ?? {}, memo),
    }
    for (const [kind, faults] of Object.entries(stale)) {
      for (const { line, code, message } of faults) {
        if (!isGuess || (code !== 'missing-file' && code !== 'no-match'))
          report(kind as CheckFindingKind, file, message, line)
      }
    }
  }
  for (const { file, facts, runs } of guards) {
    if (!facts) continue
    for (const root of new Set(runs.map((run) => run.root))) checkAt(root, file, facts)
    if (runs.length > 0) continue
    // Only a project that runs a guard can say what its paths are relative to. Without one, its package is likeliest.
    const root = nearestManifestFolder(path.dirname(file))
    checkAt(root ?? loaded.folder, file, facts, true)
  }
  for (const { file, mutations } of jobs) checkAt(loaded.folder, file, { mutations })
}

/** Gives the guards that the record excuses. */
async function checkRecord(
  found: FoundGuards,
  unproven: FoundGuard[],
  options: CheckOptions,
  memo: Memo,
  report: Report,
) {
  const {
    repository,
    loaded: { folder },
  } = found
  const file = unprovenFile(folder)
  // File systems differ in how they spell an accent.
  const names = new Map(unproven.map((guard) => [relativePath(guard.file, folder).normalize(), guard.file]))
  const stored = readUnproven(folder)
  let recorded = stored && [...stored]
  const committed =
    repository && (recorded || options.record) && (await committedRecord(folder, repository, options.base, memo))
  const isAllowed = (name: string) => !committed || committed.includes(name)
  if (options.record) {
    recorded = (recorded ?? [...names.keys()]).filter((name) => names.has(name) && isAllowed(name))
    writeUnproven(folder, recorded)
  }
  for (const name of recorded ?? []) {
    if (!names.has(name)) report('stale record', file, `${name} is no longer an unproven guard.`)
    else if (!isAllowed(name)) report('grown record', file, `${name} was added, and the record may only shrink.`)
  }
  return new Set(recorded?.map((name) => names.get(name)))
}
