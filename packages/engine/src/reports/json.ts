import { readFileSync } from 'node:fs'
import path from 'node:path'
import { attempt, memoize, relativePath } from '@redproof/base'
import type { FileChange } from '../mutation.ts'
import { type Result, type RunRecord, type TestRef, verdicts } from '../verdict.ts'
import { type Report, type ReportFile, type ReportMutant, reportVersion } from './json-types.ts'
import { createPlacer, inReadingOrder, type Place } from '../place.ts'
import { originOf } from './origin.ts'
import { checkoutOf, portableText } from './portable.ts'

type Entry = Omit<Result, 'verdict'> & { verdict: ReportMutant['redproof']['verdict'] }

const top = { line: 1, column: 1 }
const statuses = { ...verdicts, ignored: { status: 'Ignored' }, pending: { status: 'Pending' } } as const
const noFile = '(no file)'
/** Mutants times tests can outgrow the longest string that Node or a browser can hold. */
const mostCoveredBy = 10_000_000

/**
 * The run in the form of `mutation-testing-report-schema`. Every result is in it exactly once.
 * `sources`, if given, stands in for the disk.
 */
export function jsonReport(record: RunRecord, version?: string, sources?: ReadonlyMap<string, string>): Report {
  const portable = portableText(record.root)
  const relative = memoize((file: string) => relativePath(file, record.root))
  const { testFiles, idOfTest } = createTestList(relative, portable)
  const placeOf = createPlacer()
  const uniqueId = createIds()
  const files = new Map<string, ReportFile>()
  const isHuge = record.results.reduce((sum, { coveredBy }) => sum + (coveredBy?.length ?? 0), 0) > mostCoveredBy
  const mostTests = isHuge ? Math.ceil(mostCoveredBy / record.results.length) : Infinity

  function fileEntry(file: string | undefined, original?: string): ReportFile {
    const name = file === undefined ? noFile : relative(file)
    if (!files.has(name)) {
      const text = original ?? (file && (sources ? sources.get(file) : attempt(() => readFileSync(file, 'utf8'))))
      const source = (text ?? '').replace(/^\uFEFF/, '')
      files.set(name, { language: languageOf(name), source, mutants: [] })
    }
    return files.get(name)!
  }

  function mutantOf(entry: Entry, place: Place | undefined): ReportMutant {
    const { mutation, verdict, project, projectRoot, caughtBy, coveredBy, owner, cached, effect, regression } = entry
    const { id, mode, declaredAt } = mutation
    return {
      id: uniqueId(project ? `${id}@${project}` : id),
      mutatorName: mutation.operator ?? mode,
      description: mutation.name,
      location: { start: place?.start ?? top, end: place?.end ?? top },
      replacement: place?.replacement,
      status: statuses[verdict].status,
      statusReason: portable(entry.reason),
      killedBy: caughtBy && [idOfTest(caughtBy)],
      coveredBy: coveredBy?.slice(0, mostTests).map(idOfTest),
      redproof: {
        id,
        mode,
        verdict,
        effect,
        regression: regression && {
          ...regression,
          file: relative(regression.file),
          message: portable(regression.message),
        },
        project,
        projectRoot: projectRoot && (relative(projectRoot) || undefined),
        cached,
        owner: owner && idOfTest(owner),
        declaredAt: declaredAt && { ...declaredAt, file: relative(declaredAt.file) },
        edits: mutation.changes.map((change) => ({ file: relative(change.file), splices: splicesAfterBom(change) })),
      },
    }
  }

  const ignored = record.ignored.map((entry) => ({ ...entry, verdict: 'ignored' as const }))
  const { pending = [], problems = [] } = record
  const left = pending.map((mutation): Entry => ({
    mutation,
    verdict: 'pending',
    reason: 'The run ended before its turn.',
  }))
  const entries: Entry[] = [...record.results, ...ignored, ...left].sort(inReadingOrder)
  for (const { mutation } of entries) for (const { file, original } of mutation.changes) fileEntry(file, original)
  for (const entry of entries) {
    const place = placeOf(entry.mutation)
    fileEntry(place?.file).mutants.push(mutantOf(entry, place))
  }

  const low = Math.floor(record.threshold ?? 60)
  return {
    schemaVersion: '2',
    framework: { name: 'Redproof', version },
    thresholds: { high: Math.max(80, low), low },
    files: Object.fromEntries(files),
    testFiles: Object.fromEntries(testFiles),
    redproof: {
      version: reportVersion,
      folder: relativePath(record.root, checkoutOf(record.root)),
      origin: record.origin ?? originOf(record),
      shard: record.shard,
      isNarrowed: record.isNarrowed,
      incomplete: problems.length + pending.length > 0 || undefined,
      problems: problems.length > 0 ? problems.map(portable) : undefined,
      threshold: record.threshold,
      durationMs: Math.round(record.durationMs),
      skipped: record.skipped.map(({ what, reason }) => ({ what: portable(what), reason: portable(reason) })),
    },
  }
}

function createTestList(relative: (file: string) => string, portable: (text: string) => string) {
  const testFiles = new Map<string, Report['testFiles'][string]>()
  const ids = new Map<string, string>()
  function idOfTest({ id, file, title }: TestRef): string {
    if (!ids.has(id)) {
      ids.set(id, String(ids.size))
      const name = relative(file)
      if (!testFiles.has(name)) testFiles.set(name, { tests: [] })
      testFiles
        .get(name)!
        .tests.push({ id: ids.get(id)!, name: portable(title) || name, redproof: { id: portable(id) } })
    }
    return ids.get(id)!
  }
  return { testFiles, idOfTest }
}

/** Viewers merge mutants that share an id, which would hide one of two verdicts. */
function createIds(): (id: string) => string {
  const uses = new Map<string, number>()
  return (id) => {
    const use = (uses.get(id) ?? 0) + 1
    uses.set(id, use)
    return use === 1 ? id : `${id}#${use}`
  }
}

function splicesAfterBom({ original, splices }: FileChange): FileChange['splices'] {
  const shift = (offset: number) => (original.startsWith('\uFEFF') ? Math.max(0, offset - 1) : offset)
  return splices.map(({ start, end, text }) => ({ start: shift(start), end: shift(end), text }))
}

function languageOf(file: string): string {
  const extension = path.extname(file).slice(1).toLowerCase()
  if (/^[cm]?tsx?$/.test(extension)) return 'typescript'
  return /^[cm]?jsx?$/.test(extension) ? 'javascript' : extension || 'text'
}
