import path from 'node:path'
import { RedproofError, relativePath } from '@redproof/base'
import type { Mutation } from '../mutation.ts'
import { type Result, type RunRecord, type TestRef, verdicts } from '../verdict.ts'
import { mergeOrigins, requireSameCode } from './origin.ts'
import { checkoutOf } from './portable.ts'
import { recordOf, type StoredReport } from './read.ts'
import { automaticResults, isAutomatic } from './score.ts'
import { requireAllShards } from './shards.ts'

export interface Merged {
  record: RunRecord
  /** The text of each file in the reports, by absolute path. */
  sources: Map<string, string>
}

/** Joins the reports of shards, or of the packages of one repository, into one run in `root`. */
export function mergeReports(reports: readonly StoredReport[], root: string): Merged {
  requireAllShards(reports)
  const areShards = new Set(reports.map(({ redproof }) => redproof.folder)).size === 1
  const checkout = checkoutOf(root)
  const roots = reports.map(({ redproof }) => (areShards ? root : path.join(checkout, redproof.folder)))
  const sources = agreeOnSources(reports, roots, root)
  requireSameCode(reports, roots)
  const records = reports.map((report, at) => inPackage(recordOf(report, roots[at]!), relativePath(roots[at]!, root)))
  const results = records.flatMap((record) => record.results)
  const thresholds = records.flatMap(({ threshold }) => threshold ?? [])
  const pending = pendingIn(records)
  const left = new Set(pending.map(({ id }) => id))
  const judged = automaticResults(results).filter(({ mutation }) => !left.has(mutation.id))
  const record: RunRecord = {
    root,
    results: [...declaredResults(records), ...withAllTests(judged, results)],
    pending,
    origin: mergeOrigins(reports, roots, root),
    problems: records.flatMap(({ problems = [] }, at) => problems.map((text) => `${reports[at]!.label}: ${text}`)),
    skipped: distinct(
      records.flatMap(({ skipped }) => skipped),
      JSON.stringify,
    ),
    ignored: distinct(
      records.flatMap(({ ignored }) => ignored),
      ({ mutation }) => mutation.id,
    ),
    threshold: thresholds.length > 0 ? Math.max(...thresholds) : undefined,
    // Shards run side by side.
    durationMs: Math.max(...records.map(({ durationMs }) => durationMs)),
  }
  // One shard may have nothing to judge, but all of them together must.
  const mustHaveResults = reports.some(({ redproof }) => redproof.shard && !redproof.isNarrowed)
  if (mustHaveResults && results.length + pending.length === 0)
    record.problems!.push('No shard had a mutation, so nothing was proven.')
  return { record, sources }
}

/** What one run left unjudged is settled only by a catch in another. */
function pendingIn(records: RunRecord[]): Mutation[] {
  const caught = records.flatMap(({ results }) => results.filter(({ verdict }) => verdicts[verdict].passes))
  const settled = new Set(caught.map(({ mutation }) => mutation.id))
  return distinct(
    records.flatMap(({ pending = [] }) => pending.filter(({ id }) => !settled.has(id))),
    ({ id }) => id,
  )
}

/** Ids are unique only within one run's folder. */
function inPackage(record: RunRecord, folder: string): RunRecord {
  if (folder === '') return record
  const renamed = <T extends Mutation | TestRef>(one: T): T => ({ ...one, id: `${folder}:${one.id}` })
  const results = record.results.map((result) => ({
    ...result,
    mutation: renamed(result.mutation),
    project: result.project ? `${folder} (${result.project})` : folder,
    projectRoot: result.projectRoot ?? record.root,
    owner: result.owner && renamed(result.owner),
    caughtBy: result.caughtBy && renamed(result.caughtBy),
    coveredBy: result.coveredBy?.map(renamed),
  }))
  const ignored = record.ignored.map((one) => ({ ...one, mutation: renamed(one.mutation) }))
  return { ...record, results, ignored, pending: record.pending?.map(renamed) }
}

/** A catch in other code says nothing about this code. Machines may differ in their line ends, though. */
function agreeOnSources(reports: readonly StoredReport[], roots: string[], root: string): Map<string, string> {
  const seen = new Map<string, { source: string; label: string }>()
  for (const [at, { files, label }] of reports.entries()) {
    for (const [name, { source }] of Object.entries(files)) {
      const file = path.resolve(roots[at]!, name)
      const first = seen.get(file) ?? { source, label }
      seen.set(file, first)
      if (first.source.replaceAll('\r\n', '\n') === source.replaceAll('\r\n', '\n')) continue
      throw new RedproofError(
        'reports-differ',
        `${first.label} and ${label} hold different versions of ${relativePath(file, root)}. ` +
          'Merge only reports that were made from the same commit.',
      )
    }
  }
  return new Map([...seen].map(([file, { source }]) => [file, source]))
}

/** A declared mutation belongs to one shard. If two reports have it, a failure in either stands. */
function declaredResults(records: RunRecord[]): Result[] {
  const byKey = new Map<string, Result>()
  for (const { results } of records) {
    const uses = new Map<string, number>()
    for (const result of results.filter((one) => !isAutomatic(one))) {
      const id = JSON.stringify([result.mutation.id, result.project])
      uses.set(id, (uses.get(id) ?? 0) + 1)
      const key = `${id}${uses.get(id)}`
      const other = byKey.get(key)
      if (!other || (verdicts[other.verdict].passes && !verdicts[result.verdict].passes)) byKey.set(key, result)
    }
  }
  return [...byKey.values()]
}

function withAllTests(winners: Result[], all: Result[]): Result[] {
  const tests = new Map(winners.map(({ mutation, coveredBy = [] }) => [mutation.id, [coveredBy]]))
  for (const { mutation, coveredBy = [] } of all.filter(isAutomatic)) tests.get(mutation.id)?.push(coveredBy)
  return winners.map((winner) => ({
    ...winner,
    coveredBy: distinct(tests.get(winner.mutation.id)!.flat(), ({ id }) => id),
  }))
}

function distinct<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()]
}
