// The processes and threads of a trial share one file, and write to it before they act. So it is whole after a kill.
import path from 'node:path'
import { threadId } from 'node:worker_threads'
import { disk } from './disk.ts'
import type { Confinement, EffectList, Rules } from './effects.ts'

export type Entry =
  /** A trial starts. Processes that serve several trials learn their rules from this. */
  | [type: 'begin', rules: Rules]
  | [type: EffectList | 'blocked', what: string]
  | [type: 'made', file: string]
  | [type: 'saved', file: string, backup: string, order: number]
  /** A file of the user's got a second name. */
  | [type: 'linked', inode: string, file: string]
  | [type: 'listens', address: string]
  /** A program other than Node was started. */
  | [type: 'program', name: string]
  /** An edited file was used in a way that doesn't show the edit. */
  | [type: 'escaped', file: string]
  /** Something that may not show the edit, until `reached` says that it has: a launch of Node, or an open file. */
  | [type: 'expected', id: string]
  | [type: 'reached', id: string, pid?: number]
  /** A `load` had no stub for what the code needs. */
  | [type: 'missing stub', message: string]
  | [type: 'started', pid: number]
  /** A process group that would outlive the trial's own. */
  | [type: 'detached', pid: number]

export interface Journal<Item extends unknown[] = Entry> {
  /** The trial's folder, which exists once this returns. */
  folder(): string
  add(...entry: Item): void
  /** The entries, of any process, since the last call. */
  take(): Item[]
  close(): void
}

const { parse, stringify } = JSON
const newline = 10

let ids = 0

/** Differs from that of any other thread or process. */
export const newId = () => `${process.pid}.${threadId}.${ids++}`

export const journalIn = (folder: string, name = 'journal') => path.join(folder, name)

export function openJournal<Item extends unknown[] = Entry>(folder: string, name?: string): Journal<Item> {
  const descriptor = disk.openSync(journalIn(folder, name), 'a+')
  let position = 0
  // Late work of a trial must not write to whichever file has the descriptor by then.
  let isOpen = true
  return {
    folder: () => folder,
    add: (...entry) => void (isOpen && disk.writeSync(descriptor, `${stringify(entry)}\n`)),
    take() {
      const size = isOpen ? disk.fstatSync(descriptor).size : position
      if (size === position) return []
      const bytes = Buffer.alloc(size - position)
      disk.readSync(descriptor, bytes, 0, bytes.length, position)
      // Another process may be in the middle of a line.
      const end = bytes.lastIndexOf(newline) + 1
      position += end
      const lines = bytes.toString('utf8', 0, end).split('\n').slice(0, -1)
      return lines.map((line) => parse(line) as Item)
    },
    close() {
      if (isOpen) disk.closeSync(descriptor)
      isOpen = false
    },
  }
}

/** Makes a trial's folder and journal. */
export function beginJournal({ folder, rules }: Confinement): Journal {
  disk.mkdirSync(folder, { recursive: true })
  const journal = openJournal(folder)
  journal.add('begin', rules)
  return journal
}

/** Most trials have nothing to tell, so this touches the disk only when one has. */
export function lazyJournal(confinement: Confinement): Journal {
  const unread: Entry[] = [['begin', confinement.rules]]
  let journal: Journal | undefined
  const opened = () => (journal ??= beginJournal(confinement))
  return {
    folder: () => opened().folder(),
    add: (...entry) => opened().add(...entry),
    take: () => journal?.take() ?? unread.splice(0),
    close: () => journal?.close(),
  }
}
