import path from 'node:path'
import { RedproofError } from '@redproof/base'
import * as v from 'valibot'
import type { Mutation } from '../mutation.ts'
import { type RunRecord, type TestRef, type Verdict, verdicts } from '../verdict.ts'
import { reportVersion } from './json-types.ts'

const count = v.pipe(v.number(), v.integer(), v.minValue(0))
const text = v.optional(v.string())
const texts = v.record(v.string(), v.string())
const position = { file: v.string(), line: count, column: count }
const mutantSchema = v.object({
  id: v.string(),
  mutatorName: v.string(),
  description: v.string(),
  statusReason: v.string(),
  killedBy: v.optional(v.array(v.string())),
  coveredBy: v.optional(v.array(v.string())),
  redproof: v.object({
    id: v.string(),
    mode: v.picklist(['declared', 'automatic', 'script', 'gate']),
    verdict: v.picklist([...(Object.keys(verdicts) as Verdict[]), 'ignored', 'pending']),
    effect: v.optional(v.picklist(['changed', 'none'])),
    regression: v.optional(
      v.object({ ...position, message: v.string(), isSuspect: v.boolean(), isGuess: v.optional(v.boolean()) }),
    ),
    project: text,
    projectRoot: text,
    owner: text,
    cached: v.optional(v.boolean()),
    declaredAt: v.optional(v.object(position)),
    edits: v.array(
      v.object({ file: v.string(), splices: v.array(v.object({ start: count, end: count, text: v.string() })) }),
    ),
  }),
})
const testSchema = v.object({ id: v.string(), name: v.string(), redproof: v.object({ id: v.string() }) })
const reportSchema = v.object({
  files: v.record(v.string(), v.object({ source: v.string(), mutants: v.array(mutantSchema) })),
  testFiles: v.record(v.string(), v.object({ tests: v.array(testSchema) })),
  redproof: v.object({
    folder: v.optional(v.string(), ''),
    shard: v.optional(v.object({ index: count, count, selection: v.optional(texts) })),
    origin: v.optional(v.object({ commit: text, tree: text, files: texts })),
    isNarrowed: v.optional(v.boolean()),
    problems: v.optional(v.array(v.string())),
    threshold: v.optional(v.number()),
    durationMs: v.number(),
    skipped: v.array(v.object({ what: v.string(), reason: v.string() })),
  }),
})

export type StoredReport = v.InferOutput<typeof reportSchema> & { label: string }

/** Checks that parsed JSON is a report of ours. `label` names it in messages. */
export function checkReport(json: unknown, label: string): StoredReport {
  const version = (json as { redproof?: { version?: unknown } } | null)?.redproof?.version
  if (typeof version !== 'number') {
    throw new RedproofError('bad-file', `${label} is not a report of Redproof. Write one with --mutate.report=json.`)
  }
  if (version > reportVersion)
    throw new RedproofError('newer-format', `${label} was written by a newer Redproof. Upgrade to read it.`)
  const { success, output, issues } = v.safeParse(reportSchema, json, { abortEarly: true })
  if (success) return { ...output, label }
  throw new RedproofError('bad-file', `${label} is damaged at ${v.getDotPath(issues[0])}: ${issues[0].message}.`)
}

/** The run that a report tells of, as if it had happened in `root`. Reads no file. */
export function recordOf({ files, testFiles, redproof, label }: StoredReport, root: string): RunRecord {
  const absolute = (file: string) => path.resolve(root, file)
  const tests = new Map<string, TestRef>()
  for (const [file, { tests: listed }] of Object.entries(testFiles)) {
    for (const test of listed) tests.set(test.id, { id: test.redproof.id, file: absolute(file), title: test.name })
  }
  const missing = (what: string): never => {
    throw new RedproofError('bad-file', `${label} is damaged: it lacks ${what}.`)
  }
  const testOf = (id: string) => tests.get(id) ?? missing(`the test ${id}`)

  const { threshold, durationMs, skipped, problems } = redproof
  const pending: Mutation[] = []
  const record: RunRecord = { root, results: [], ignored: [], pending, problems, threshold, durationMs, skipped }
  for (const mutant of Object.values(files).flatMap(({ mutants }) => mutants)) {
    const { id, mode, verdict, project, projectRoot, owner, cached, declaredAt, edits, effect, regression } =
      mutant.redproof
    if (mode === 'automatic' && !edits[0]?.splices[0]) missing(`the edit of the mutant ${id}`)
    const mutation: Mutation = {
      id,
      mode,
      name: mutant.description,
      operator: mutant.mutatorName === mode ? undefined : mutant.mutatorName,
      declaredAt: declaredAt && { ...declaredAt, file: absolute(declaredAt.file) },
      changes: edits.map(({ file, splices }) => {
        return { file: absolute(file), original: files[file]?.source ?? missing(`the source of ${file}`), splices }
      }),
    }
    const reason = mutant.statusReason
    if (verdict === 'ignored') record.ignored.push({ mutation, reason })
    if (verdict === 'pending') pending.push(mutation)
    if (verdict === 'ignored' || verdict === 'pending') continue
    record.results.push({
      mutation,
      verdict,
      reason,
      effect,
      regression: regression && { ...regression, file: absolute(regression.file) },
      project,
      projectRoot: projectRoot && absolute(projectRoot),
      cached,
      owner: owner === undefined ? undefined : testOf(owner),
      caughtBy: mutant.killedBy?.map(testOf)[0],
      coveredBy: mutant.coveredBy?.map(testOf),
    })
  }
  return record
}
