// Decides what one trial may do. With no mutation it only takes notes. Under one, whatever is not known to be the
// trial's own, or something that the unmutated run does too, is refused.
import type { Stats } from 'node:fs'
import path from 'node:path'
import { copyOver, disk, entryAt, firstMissing, isBornSince, isWithin } from './disk.ts'
import type { EffectList, Rules } from './effects.ts'
import { type Entry, type Journal, newId } from './journal.ts'
import type { Ticket } from './preload-env.ts'

/** `write` and `alter` (a mode, an owner, a time) reach a file under all its names. `remove` takes all below it. */
export type Change = 'write' | 'alter' | 'unlink' | 'remove'

/**
 * What a launch runs, from the best known to the least. `nothing`: no file is read or changed. `node`: only Node, with
 * our preload. `tool`: a program whose arguments say what it touches. `other`: perhaps a script that starts more.
 */
export const allRuns = ['nothing', 'node', 'tool', 'other'] as const
export type Runs = (typeof allRuns)[number]

export interface Command {
  program: string
  /** The program and its arguments, without what differs from run to run. */
  line: string
}

/** Each method takes real paths, and throws if the trial may not go ahead. */
export type Enforcer = ReturnType<typeof createEnforcer>

const verbs: Record<Change, string> = { write: 'overwrite', alter: 'change', unlink: 'remove', remove: 'remove' }
/** Compilers rewrite these only when the source has changed, so the unmutated run may never show it. */
const toolCache = /[\\/]node_modules[\\/]\.(cache|vite[\w-]*|tmp)[\\/]/
const mostOwnFolders = 50
const { bigint: hrtime } = process.hrtime

/** Logs are rotated by a name with the time in it, so each run removes another. */
function undated(file: string): string {
  const name = path.basename(file)
  return /(\d\D?){8}/.test(name) ? path.join(path.dirname(file), name.replace(/\d+/g, '\0')) : file
}

function startState(rules: Rules) {
  const { changed = [], replaced: removed = [], created = [], commands, addresses } = rules.allowed ?? {}
  const replaced = [...removed, ...created]
  return {
    rules,
    own: new Set(rules.free),
    made: new Set<string>(),
    saved: { alone: new Set<string>(), whole: new Set<string>() },
    noted: new Set<string>(),
    allowed: {
      changed: new Set([...changed, ...replaced].map(undated)),
      replaced: new Set(replaced),
      commands: new Set(commands),
      addresses: new Set(addresses),
    },
  }
}

const inodeOf = ({ dev, ino }: Stats) => `${dev}:${ino}`

export interface GuardListener {
  /** Hears each entry of the journal, from whichever process. */
  onEntry?(entry: Entry): void
  /** Hears each path that this thread is about to make or change. */
  onChange?(file: string): void
  /** Hears that this thread is about to start a process or a thread, and gives a function to call when that has ended. */
  onLaunch?(launch: string): () => void
}

export function createEnforcer(journal: Journal, listener: GuardListener = {}, parentLaunch?: string) {
  const { onEntry, onChange, onLaunch } = listener
  let state!: ReturnType<typeof startState>
  const linked = new Map<string, string>()
  const listening = new Set<string>()
  /** 0 stands for this process's group, which is the trial's. */
  const started = new Set([0, process.pid])

  function catchUp() {
    for (const entry of journal.take()) {
      if (entry[0] === 'begin') state = startState(entry[1])
      else if (entry[0] === 'made') for (const set of [state.own, state.made]) set.add(entry[1])
      else if (entry[0] === 'linked') linked.set(entry[1], entry[2])
      else if (entry[0] === 'listens') listening.add(entry[1])
      else if (entry[0] === 'started') started.add(entry[1])
      onEntry?.(entry)
    }
  }

  function note(type: EffectList | 'blocked', what: string) {
    if (state.noted.has(type + what)) return
    state.noted.add(type + what)
    journal.add(type, what)
  }

  function refuse(attempt: string): never {
    note('blocked', attempt)
    const message = `EACCES: Redproof does not let a mutant ${attempt}`
    throw Object.assign(new Error(message), { code: 'EACCES' })
  }

  function isOwn(file: string): boolean {
    catchUp()
    return isWithin(file, state.own)
  }

  /** By another program, or by native code. */
  const isNew = (file: string) => isBornSince(file, state.rules.startedAt)

  /** The user's path that one in a scratch copy stands for. Undefined outside a copy. */
  function originalOf(file: string): string | undefined {
    const { copy } = state.rules
    if (!copy || !(file + path.sep).startsWith(copy + path.sep)) return undefined
    const rest = file.slice(copy.length) || path.sep
    return process.platform === 'win32' ? rest.replace(/^\\(\w)(\\|$)/, '$1:\\') : rest
  }

  function checkCommand(command: string) {
    if (!state.rules.allowed) note('commands', command)
    else if (!state.allowed.commands.has(command)) refuse(`run ${command}`)
  }

  function save(file: string, isDeep: boolean) {
    const { alone, whole } = state.saved
    if (isWithin(file, whole) || (!isDeep && alone.has(file))) return
    const order = Number(hrtime())
    const backup = path.join(disk.mkdtempSync(path.join(journal.folder(), 'backup-')), 'saved')
    try {
      copyOver(file, backup, isDeep)
    } catch {
      refuse(`change ${file} (no backup of it could be made)`)
    }
    journal.add('saved', file, backup, order)
    ;(isDeep ? whole : alone).add(file)
  }

  /** Something is about to be made at a path where nothing is, or just was. */
  function create(file: string) {
    onChange?.(file)
    if (!isOwn(file)) journal.add('made', file)
  }

  function change(file: string, how: Change): void {
    onChange?.(file)
    const stats = entryAt(file)
    if (isOwn(file)) {
      const isShared = stats && stats.nlink > 1 && (how === 'write' || how === 'alter')
      const other = isShared ? linked.get(inodeOf(stats)) : undefined
      return other === undefined || isOwn(other) ? undefined : change(other, how)
    }
    if (!stats && how === 'write') return create(file)
    const isDeep = how === 'remove' && stats?.isDirectory() !== false
    const real = originalOf(file) ?? file
    if (!state.rules.allowed) return note(isDeep ? 'replaced' : 'changed', real)
    if (!stats) return
    const { changed, replaced } = state.allowed
    const isAllowed = isWithin(real, replaced) || (!isDeep && changed.has(undated(real))) || toolCache.test(real)
    if (!isAllowed && !isNew(file)) refuse(`${verbs[how]} ${real}`)
    // A copy is put back as a whole.
    if (isAllowed && real === file) save(file, isDeep)
  }

  catchUp()
  return {
    journal,
    catchUp,
    create,
    change,

    launch(runs: Runs, program: string): { ticket: Ticket; onEnd?(): void } {
      const launch = parentLaunch ? `${parentLaunch}/${newId()}` : newId()
      if (runs === 'node') journal.add('expected', launch)
      if (runs === 'tool' || runs === 'other') journal.add('program', program)
      return { ticket: { folder: journal.folder(), launch }, onEnd: onLaunch?.(launch) }
    },

    /** The folders in which anything goes, the free ones first. A trial can make too many to pass on. */
    ownFolders: () => [...state.own].filter((file) => entryAt(file)?.isDirectory()).slice(0, mostOwnFolders),

    /** A hard link to the file is about to be made. */
    link(file: string) {
      const stats = entryAt(file)
      if (stats && !isOwn(file)) journal.add('linked', inodeOf(stats), file)
    },

    /**
     * Another program is about to run `in` a folder, or `on` a path or a pattern below it. What it does there depends on
     * all its arguments, so outside a copy its whole line must be one that the unmutated run has too.
     */
    point({ program, line }: Command, relation: 'in' | 'on', file: string, pattern = '') {
      if (isOwn(file)) return
      const real = originalOf(file)
      const { allowed } = state.rules
      if (allowed ? !entryAt(file) : isNew(file)) journal.add('made', firstMissing(file))
      if (allowed && (isNew(file) || isWithin(real ?? file, state.allowed.replaced))) return
      checkCommand(`${real ? program : line} ${relation} ${path.join(real ?? file, pattern)}`)
    },

    /** A copy has the project's remotes and credentials, so there `git add` is no leave for `git push`. */
    invoke(program: string, subcommand: string[], cwd: string) {
      catchUp()
      if (subcommand.length === 0 || !originalOf(cwd) || isWithin(cwd, state.made)) return
      if (!state.rules.allowed) checkCommand(`${program} ${subcommand[0]}`)
      checkCommand([program, ...subcommand].join(' '))
    },

    /** A negative id is a group's, and -1 stands for every process of the user. Ids differ from run to run. */
    signal(pid: number) {
      catchUp()
      if (!started.has(Math.abs(pid)))
        checkCommand(pid === -1 ? 'kill on every process' : 'kill on a process that it did not start')
    },

    /** Whether a path may have another name in each run. */
    isPassing: (file: string) =>
      isOwn(file) || isNew(file) || originalOf(file) !== undefined || isWithin(file, state.allowed.replaced),

    /** Native code is about to change a database. One that was there before is safe only in a copy. */
    openDatabase(file: string) {
      if (!state.rules.allowed && !isOwn(file) && !isNew(file)) journal.add('escaped', file)
      for (const ending of ['', '-wal', '-shm', '-journal']) change(file + ending, 'write')
    },

    /** `address` is a port as in `tcp 80`, or a socket's path. */
    listen: (address: string) => journal.add('listens', address),

    isListening(address: string): boolean {
      catchUp()
      return listening.has(address)
    },

    /** `localPort` is given for a port of this machine. */
    contact(address: string, localPort?: number) {
      catchUp()
      const { allowed, takenPorts } = state.rules
      if (!allowed) return note('addresses', address)
      const isOpenedSince = localPort !== undefined && takenPorts?.includes(localPort) === false
      if (!state.allowed.addresses.has(address) && !isOpenedSince) refuse(`connect to ${address}`)
    },

    /** Whether a socket's file is one that the trial, or a program of it, has made. */
    hasMade: (file: string) => isOwn(file) || isNew(file),
  }
}
