// `--shard`: a declared mutation goes with its test file, and the automatic mutants are dealt out one by one.
import { relativePath, version } from '@redproof/base'
import { type Mutation, stableId } from '../mutation.ts'
import type { TestFile } from '../trial/adapter.ts'
import type { Shard } from '../verdict.ts'
import type { Run } from './context.ts'

export const isInShard = ({ options }: Run, testFile: TestFile) => options.shard?.owns?.(testFile) ?? true

const fingerprint = (items: string[]) => `${items.length} (${stableId(items.toSorted())})`

/** Notes what all shards of one run must have in common. */
export function recordSelection({ record, options, loaded }: Run): void {
  if (!record.shard) return
  const { index, count, testNamePattern, owns } = options.shard!
  const { name, auto, since, typecheck, operators, skip } = loaded.settings
  const files = options.testFiles.map(({ file }) => relativePath(file, record.root))
  const selection = {
    Redproof: version(),
    runner: options.stock.name,
    '-t': testNamePattern,
    '--mutate.name': name,
    '--mutate.auto': auto,
    '--mutate.operators': operators?.map((operator) => (typeof operator === 'string' ? operator : operator.name)),
    '--mutate.since': since,
    '--mutate.typecheck': typecheck,
    skip: skip && Object.keys(skip),
    'test files': owns && fingerprint(files),
  }
  const given = Object.entries(selection).flatMap(([key, value]) => (value ? [[key, String(value)]] : []))
  record.shard = { index, count, selection: Object.fromEntries(given) }
}

/** A shard that was given only its own test files can't judge a mutant alone, so it tries them all. */
export function shareOfShard({ record: { shard }, options }: Run, all: Mutation[]): Mutation[] {
  if (!shard || !options.shard!.owns) return all
  shard.selection!.mutants = fingerprint(all.map(({ id }) => id))
  return dealMutants(all, shard, options.root)
}

/**
 * What a mutant costs depends on the tests that reach it and on whether it survives, so neighbours of one operator cost
 * much the same. Each shard gets one of every `count` such neighbours. No timing has a part, so all machines agree.
 */
export function dealMutants(all: Mutation[], { index, count }: Shard, root: string): Mutation[] {
  const keyed = all.map((mutation) => {
    const { file, splices } = mutation.changes[0]!
    const start = String(splices[0]!.start).padStart(10, '0')
    return { mutation, key: [relativePath(file, root), mutation.operator, start, mutation.id].join('\0') }
  })
  const sorted = keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ mutation }) => mutation)
  // Operators make their mutants in a fixed order. If every round began alike, one shard would get all of the slow kind.
  const firstOfRound = (at: number) => Number.parseInt(stableId(Math.floor(at / count)), 16)
  const mine = new Set(sorted.filter((_, at) => (firstOfRound(at) + at) % count === index - 1))
  return all.filter((mutation) => mine.has(mutation))
}
