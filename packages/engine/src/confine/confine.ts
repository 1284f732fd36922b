// The main process's side of keeping a mutant from doing harm.
import { existsSync, rmdir, unlink } from 'node:fs'
import path from 'node:path'
import { attempt, isInside, listFolder } from '@redproof/base'
import { killGroup, onExit, orderReaper } from '@redproof/base/process'
import { removeAll } from '../scratch/entries.ts'
import { createHome, sweep } from '../scratch/home.ts'
import { entryAt, locate } from './disk.ts'
import type { Conduct, Confinement, Effects, Rules } from './effects.ts'
import { createEnforcer } from './enforcer.ts'
import { beginJournal, type Entry, journalIn, openJournal } from './journal.ts'
import { listeningPorts } from './ports.ts'
import { preloadVariables, scriptVariables } from './preload-env.ts'
import { checkScript } from './programs.ts'
import { unknown } from './shell-script.ts'
import { readVariable } from './stand-ins.ts'
import { undo } from './undo.ts'

export interface ConfineOptions {
  /** What the unmutated run did. Without it this is such a run: it is recorded, and nothing is stopped or undone. */
  allowed?: Effects
  /** Folders in which anything goes, and which are not cleared, such as a scratch copy. */
  free?: string[]
  copy?: Rules['copy']
}

/** The clock that dates files runs up to a tick behind. */
const tickMs = 10

const running = new Set<string>()
let home: string | undefined
let count = 0

function rulesOf({ allowed, free = [], copy }: ConfineOptions): Rules {
  const mayStartServers = allowed?.ranPrograms && allowed.addresses.some((address) => address.startsWith('localhost:'))
  return {
    allowed,
    free: free.map((folder) => locate(folder, true)),
    copy,
    startedAt: Date.now() - tickMs,
    takenPorts: mayStartServers ? listeningPorts() : undefined,
  }
}

/** The entries of the trial that began last. */
function entriesIn(folder: string): Entry[] {
  if (!existsSync(journalIn(folder))) return []
  const journal = openJournal(folder)
  const entries = journal.take()
  journal.close()
  return entries.slice(entries.findLastIndex(([type]) => type === 'begin'))
}

/** In the background, since it takes as long as a quick command does. Most folders hold only their journal. */
function discard(folder: string): void {
  unlink(journalIn(folder), () => rmdir(folder, (error) => error && attempt(() => removeAll(folder))))
}

function settle({ folder, rules }: Confinement): Conduct {
  running.delete(folder)
  const entries = entriesIn(folder)
  const all = (...types: Entry[0][]) => [
    ...new Set(entries.flatMap(([type, what]) => (types.includes(type) ? [String(what)] : []))),
  ]
  for (const pid of all('detached')) killGroup(Number(pid), false)
  if (rules.allowed && entries.length > 0) undo(entries, rules.startedAt, [...running].flatMap(entriesIn))
  const effects = {
    changed: all('changed'),
    replaced: all('replaced'),
    created: all('made').filter((file) => !rules.copy || !isInside(file, rules.copy)),
    commands: all('commands'),
    addresses: all('addresses'),
    ranPrograms: all('program').length > 0,
  }
  return { effects, blocked: all('blocked'), missingStubs: all('missing stub') }
}

/** Undoes the trials that were running when their run was killed outright, and removes its temporary folders. */
export function settleAbandoned(itsHome: string): void {
  const trials = listFolder(itsHome).flatMap(({ name }) => {
    const folder = path.join(itsHome, name)
    const [first] = /^\d+$/.test(name) ? entriesIn(folder) : []
    return first?.[0] === 'begin' ? { folder, rules: first[1] } : []
  })
  for (const { folder } of trials) running.add(folder)
  for (const trial of trials) settle(trial)
  attempt(() => removeAll(itsHome))
  sweep(path.dirname(itsHome))
}

/**
 * For a trial whose first process installs the enforcer itself, as a warm worker does. It costs no write unless the trial
 * has an effect. `stop` ends the trial's processes, if this process ends first.
 */
export function openConfinement(options: ConfineOptions, stop?: () => void) {
  if (!home) orderReaper('clear', (home = createHome().folder))
  const confinement: Confinement = { folder: path.join(home, String(count++)), rules: rulesOf(options) }
  const withdraw = onExit(() => (stop?.(), finish()))
  running.add(confinement.folder)
  function finish(): Conduct {
    withdraw()
    const conduct = settle(confinement)
    if (existsSync(confinement.folder)) discard(confinement.folder)
    return conduct
  }
  return { confinement, finish }
}

/**
 * Confines a process tree. Start it with the returned `env`, which is the given one with a preload added, and call
 * `finish` when it has ended or been killed. `isCommand` says that its first process may be other than Node.
 */
export function confine(options: ConfineOptions & { env?: NodeJS.ProcessEnv; isCommand?: boolean }) {
  const { env = process.env } = options
  const { confinement, finish } = openConfinement(options)
  const { folder, rules } = confinement
  function begin() {
    const journal = beginJournal(confinement)
    if (options.isCommand) journal.add('program', 'the command')
    // A redirection may make these again, unseen.
    const { allowed } = confinement.rules
    for (const file of allowed?.ranPrograms ? allowed.created : []) if (!entryAt(file)) journal.add('made', file)
    journal.close()
  }
  begin()
  const variables = { ...preloadVariables(env, { folder }), ...scriptVariables(env, { folder }, rules.free) }
  return {
    env: { ...env, ...variables } as NodeJS.ProcessEnv,
    finish,
    /** For processes that were started ahead of their trial, and have done nothing yet. */
    allow(allowed: Effects) {
      confinement.rules = rulesOf({ ...options, allowed })
      begin()
    },
    /** Checks a shell line that is about to be the trial's first process. Gives its variables, or nothing if it is refused. */
    admit(line: string, cwd: string): NodeJS.ProcessEnv | undefined {
      const journal = openJournal(folder)
      const check = () => checkScript(createEnforcer(journal), line, [], { cwd, env })
      try {
        const read = process.platform === 'win32' ? [] : check()
        return { ...env, ...variables, [readVariable]: `|${read.filter((one) => !one.includes(unknown)).join('|')}|` }
      } catch (error) {
        if (entriesIn(folder).some(([type]) => type === 'blocked')) return undefined
        throw error
      } finally {
        journal.close()
      }
    },
    blockedSoFar: () => entriesIn(folder).flatMap(([type, what]) => (type === 'blocked' ? [what] : [])),
  }
}
