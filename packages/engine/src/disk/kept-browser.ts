// A browser that stays open from trial to trial, since starting one takes far longer than its tests do. Each run gets
// a new page and empty storage. Whatever can't be vouched for is left to a new process.
import type { Effects } from '../confine/effects.ts'
import type { Scratch } from '../scratch/scratch.ts'
import type { Driver, LoggedRun, Selection } from '../stock/types.ts'

export interface Session {
  driver: Driver
  isBlocked(): boolean
  close(): Promise<unknown>
  /** Ends it at once. */
  stop(): unknown
}

interface Request extends Selection {
  texts: Record<string, string>
  limitMs: number
  /** The same files' run in a new process, with no edit. */
  control: { run: LoggedRun; effects: Effects }
}

/** Vite's bundles of the packages, which its server goes on reading. */
const viteCache = /[\\/]node_modules[\\/]\.vite(-temp)?$/

const failuresOf = ({ tests, errors }: LoggedRun) => [
  ...tests.filter(({ status }) => status === 'failed').map(({ titles }) => titles.join(' > ')),
  ...errors.map(({ message }) => message.split('\n', 1)[0]),
]

export function keepBrowser(scratch: Scratch, start: (allowed: Effects) => Session) {
  let session: Session | undefined
  /** For each selection, the files that Vite served in an unmutated run. None if that run went wrong. */
  const served = new Map<string, Set<string>>()
  let lastEdited: string[] = []
  /** The last failure that an unmutated run followed. That run also answers a request for one that comes right after. */
  let vouched: { for: string; selection: string; unused?: LoggedRun } | undefined

  async function close() {
    const closing = session
    session = undefined
    lastEdited = []
    vouched = undefined
    await closing?.close()
    if (closing) await scratch.reset()
  }

  async function runWith(texts: Request['texts'], selection: Selection, limitMs: number): Promise<LoggedRun> {
    for (const [file, text] of Object.entries(texts)) scratch.write(file, text)
    const changed = [...lastEdited, ...Object.keys(texts)]
    lastEdited = Object.keys(texts)
    const run = await session!.driver.run({ ...selection, changed }, limitMs)
    await scratch.reset(viteCache)
    return run
  }

  /** Undefined if it takes a new process to say. */
  async function attempt({ texts, limitMs, control, ...selection }: Request): Promise<LoggedRun | undefined> {
    const usual = new Set(failuresOf(control.run))
    const isAsUsual = (run: LoggedRun) => !run.unfinished && failuresOf(run).every((failure) => usual.has(failure))
    const open = () => (session ??= start(control.effects))

    const key = JSON.stringify([selection.files, selection.project])
    if (!served.has(key)) {
      open()
      const run = await runWith({}, { ...selection, titles: undefined }, limitMs)
      served.set(key, new Set(isAsUsual(run) ? run.served : []))
    }
    if (served.get(key)!.size === 0 || Object.keys(texts).some((file) => !served.get(key)!.has(file))) return undefined

    const textsKey = JSON.stringify([texts, selection])
    const unused = vouched?.selection === JSON.stringify(selection) ? vouched.unused : undefined
    if (vouched) vouched.unused = undefined
    if (unused && Object.keys(texts).length === 0) return unused

    const { isBlocked } = open()
    const run = await runWith(texts, selection, limitMs)
    if (isBlocked()) return undefined
    if (run.unfinished === 'timed out') return close().then(() => run)
    if (isAsUsual(run)) return run
    if (run.unfinished) return undefined
    // A failure may be the doing of what an earlier trial left in the browser.
    if (vouched?.for === textsKey) return run
    const after = await runWith({}, selection, limitMs)
    vouched = { for: textsKey, selection: JSON.stringify(selection), unused: after }
    return isAsUsual(after) ? run : undefined
  }

  return {
    close,
    stop: () => session?.stop(),
    async run(request: Request): Promise<LoggedRun | undefined> {
      const run = await attempt(request)
      if (!run) await close()
      return run
    },
  }
}
