// One entry per test file: its baseline and verdicts, and a digest of every input that they rest on.
import { attempt, foldersUpFrom, lockfiles, messageOf, version, writeAtomically } from '@redproof/base'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { deserialize, serialize } from 'node:v8'
import type { LoadedSettings } from '@redproof/base/settings'
import { adoptBaseline, isAllGreen } from '../judge/baseline.ts'
import type { Coverage } from '../judge/coverage.ts'
import type { JudgedFile } from '../judge/judged-file.ts'
import { type Mutation, stableId } from '../mutation.ts'
import type { TestFile } from '../trial/adapter.ts'
import type { Observation } from '../trial/protocol.ts'
import type { Judgement } from '../verdict.ts'
import { createInputLister } from './globbed.ts'
import type { Imports } from './imports.ts'

/** What a test file remembers. A null judgement says that it stayed green, and that another file has the verdict. */
export interface Memory {
  judgements: Map<string, Judgement | null>
  coverage?: { key: string; value: Coverage }
  /** The tests that some mutation is known to turn red, once that has been worked out for a guard. */
  proven?: number[]
}

interface Entry extends Memory {
  signature: string
  inputs: Map<string, string>
  baseline: Observation
}

export interface Cache {
  /** Gives the file its baseline, if nothing that it rests on has changed. */
  restore(judged: JudgedFile): void
  memoryOf(judged: JudgedFile): Memory
  keyOf(mutation: Mutation, ...more: unknown[]): string
  /** Gives a warning if it could not. */
  save(): string | undefined
}

/** Raise it when an `Entry` changes its form or its meaning. */
const entryFormat = 2
const digestLength = 20
const sha1 = (data: string | Uint8Array) => createHash('sha1').update(data).digest()

export function openCache(
  root: string,
  loaded: LoadedSettings,
  importsOf: (testFile: TestFile) => Imports,
  folder = path.join(root, 'node_modules/.cache/redproof/verdicts'),
  startedAt = Date.now(),
): Cache {
  const digests = new Map<string, string>()
  const memories = new Map<JudgedFile, Memory>()
  const restored = new Map<JudgedFile, string>()
  const inputsOf = createInputLister()
  const fileOf = ({ testFile }: JudgedFile) => path.join(folder, stableId(testFile.project, testFile.file))

  function digestOf(input: string): string {
    if (!digests.has(input)) digests.set(input, sha1(contentsOf(input)).toString('base64'))
    return digests.get(input)!
  }

  /** With the list of imports in it, because a new file can take over an import without any old one changing. */
  function signatureOf({ testFile }: JudgedFile): string {
    const manifests = foldersUpFrom(testFile.root).flatMap((above) =>
      [...lockfiles, 'package.json', 'tsconfig.json'].map((name) => path.join(above, name)),
    )
    const files = [
      ...testFile.configuration.files,
      ...importsOf(testFile).packages,
      ...manifests,
      ...(loaded.file ? [loaded.file] : []),
    ]
    return stableId(
      entryFormat,
      version(),
      process.version,
      loaded.settings.isolate === true,
      loaded.settings.assertions,
      testFile.configuration.values,
      files.map(digestOf),
      [...importsOf(testFile).files.keys()],
    )
  }

  const sizeOf = ({ judgements, coverage, proven }: Memory) => `${judgements.size} ${coverage?.key} ${proven}`

  function write(judged: JudgedFile, memory: Memory) {
    if (judged.isExternal || judged.hasHiddenInputs || !judged.baseline || !isAllGreen(judged.baseline)) return
    if (restored.get(judged) === sizeOf(memory) || [...judged.tests.values()].some(({ isFlaky }) => isFlaky)) return
    // A file that changed during the run may have been seen in either state.
    const all = inputsOf(judged)
    if (all.some((input) => (statOf(input)?.mtimeMs ?? 0) >= startedAt)) return
    const inputs = new Map(all.map((input) => [input, digestOf(input)]))
    const bytes = serialize({
      ...memory,
      signature: signatureOf(judged),
      inputs,
      baseline: judged.baseline,
    } satisfies Entry)
    writeAtomically(fileOf(judged), Buffer.concat([sha1(bytes), bytes]))
  }

  return {
    restore(judged) {
      const entry = judged.isExternal ? undefined : readEntry(fileOf(judged))
      if (
        entry?.signature !== signatureOf(judged) ||
        [...entry.inputs].some(([input, digest]) => digestOf(input) !== digest)
      )
        return
      adoptBaseline(judged, entry.baseline)
      for (const input of entry.inputs.keys()) judged.inputs.add(input)
      memories.set(judged, { judgements: entry.judgements, coverage: entry.coverage, proven: entry.proven })
      restored.set(judged, sizeOf(entry))
    },
    memoryOf(judged) {
      if (!memories.has(judged)) memories.set(judged, { judgements: new Map() })
      return memories.get(judged)!
    },
    keyOf: ({ id, changes }, ...more) =>
      stableId(
        id,
        changes.map(({ file, splices }) => [file, digestOf(file), splices]),
        more,
      ),
    save() {
      try {
        for (const [judged, memory] of memories) write(judged, memory)
        return undefined
      } catch (error) {
        if (!(error as NodeJS.ErrnoException).syscall) throw error
        return `Warning: the cache in ${folder} could not be written, so the next run starts afresh (${messageOf(error)}).`
      }
    },
  }
}

/** Undefined if it is missing, cut short or otherwise damaged. */
function readEntry(file: string): Entry | undefined {
  try {
    const stored = fs.readFileSync(file)
    const bytes = stored.subarray(digestLength)
    return sha1(bytes).equals(stored.subarray(0, digestLength)) ? (deserialize(bytes) as Entry) : undefined
  } catch {
    return undefined
  }
}

const statOf = (input: string) =>
  input.startsWith('$') ? undefined : attempt(() => fs.statSync(input, { throwIfNoEntry: false }))

function contentsOf(input: string): string | Uint8Array {
  if (input.startsWith('$')) return JSON.stringify([process.env[input.slice(1)]])
  const stats = statOf(input)
  if (stats?.isDirectory()) return JSON.stringify(fs.readdirSync(input).sort())
  return stats?.isFile() ? fs.readFileSync(input) : '\0missing'
}
