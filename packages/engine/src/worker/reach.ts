// Whether a trial's edit reached everything that the trial started, and what its children and threads did with it.
import path from 'node:path'
import { isInside } from '@redproof/base'
import { isAlive } from '@redproof/base/process'
import { writeText } from '../confine/disk.ts'
import { createEnforcer } from '../confine/enforcer.ts'
import { type Entry, type Journal, lazyJournal, newId, openJournal } from '../confine/journal.ts'
import type { Trial, Variant } from '../trial/protocol.ts'
import type { Recorder } from './recorder.ts'

/** What a child needs to show the edit. */
export interface Handover extends Pick<Variant, 'texts' | 'instrumented'> {
  editedAt: number
}

/** What children and threads load and run. It is kept out of the journal, which each of them reads. */
type Report =
  | [type: 'imported' | 'read', file: string]
  | [type: 'hit', launch: string, probe: number]
  | [type: 'spun', launch: string]

export const openReports = (folder: string) => openJournal<Report>(folder, 'reports')

export const handoverIn = (folder: string) => path.join(folder, 'edit.json')

const { stringify } = JSON

/** What the worker and its children do alike about uses of an edited file that don't show the edit. */
export function watchEscapes(journal: Journal, texts: Variant['texts']) {
  const edited = Object.keys(texts)
  return {
    onEscape(file: string) {
      const id = `${file} ${newId()}`
      journal.add('expected', id)
      return () => journal.add('reached', id)
    },
    /** After that, the disk is not the edit's original. */
    onChange(changed: string) {
      for (const file of edited) if (isInside(file, changed)) journal.add('escaped', file)
    },
  }
}

/** A process or a thread that the worker started, with all that it started in turn. */
interface Launch {
  credit: ReturnType<Recorder<unknown>['creditHere']>
  hits: number[]
  hasSpun: boolean
  pids: number[]
  hasEnded: boolean
}

const isOver = ({ hasEnded, pids }: Launch) => hasEnded && !pids.some((pid) => pid !== process.pid && isAlive(pid))

export function watchReach(
  { variant, confinement }: Trial,
  { files, creditHere }: Pick<Recorder<unknown>, 'files' | 'creditHere'>,
  onChange: (file: string) => void,
) {
  const journal = lazyJournal(confinement!)
  const escapes = watchEscapes(journal, variant.texts)
  const editedAt = confinement!.rules.startedAt
  const launches = new Map<string, Launch>()
  const expected = new Set<string>()
  let escaped = false

  const launchOf = (id: string) => launches.get(id.split('/')[0]!)

  function onEntry(entry: Entry | Report) {
    if (entry[0] === 'program' || entry[0] === 'escaped') escaped = true
    else if (entry[0] === 'imported' || entry[0] === 'read') files[entry[0]].add(entry[1])
    else if (entry[0] === 'expected') expected.add(entry[1])
    else if (entry[0] === 'hit') launchOf(entry[1])?.hits.push(entry[2])
    else if (entry[0] === 'spun') Object.assign(launchOf(entry[1]) ?? {}, { hasSpun: true })
    else if (entry[0] === 'reached') {
      expected.delete(entry[1])
      if (entry[2]) launchOf(entry[1])?.pids.push(entry[2])
    }
  }

  let reports: Journal<Report> | undefined
  function catchUp() {
    enforcer.catchUp()
    reports?.take().forEach(onEntry)
  }

  function handOver() {
    const handover: Handover = { texts: variant.texts, instrumented: variant.instrumented, editedAt }
    writeText(handoverIn(journal.folder()), stringify(handover))
    reports = openReports(journal.folder())
  }

  const enforcer = createEnforcer(journal, {
    onEntry,
    onChange: (file) => (escapes.onChange(file), onChange(file)),
    onLaunch(id) {
      if (!reports) handOver()
      const launch: Launch = { credit: creditHere(), hits: [], hasSpun: false, pids: [], hasEnded: false }
      launches.set(id, launch)
      return () => {
        catchUp()
        launch.hasEnded = true
        if (isOver(launch) && launches.delete(id)) launch.credit(launch, true)
      }
    },
  })

  return {
    enforcer,
    view: { editedAt, onEscape: escapes.onEscape },
    /** `hasSurvivors`: a process or a thread still runs, with this trial's edit in it. */
    finish(): { escaped: boolean; hasSurvivors: boolean } {
      catchUp()
      reports?.close()
      const left = [...launches.values()]
      launches.clear()
      for (const launch of left) launch.credit(launch, false)
      return { escaped: escaped || expected.size > 0, hasSurvivors: !left.every(isOver) }
    },
  }
}
