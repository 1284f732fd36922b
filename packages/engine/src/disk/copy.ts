// A scratch copy in which the project's stock runner runs, each time in a new process.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import path from 'node:path'
import { declarationsVariable, type HeardDeclaration } from '@redproof/base'
import { confine } from '../confine/confine.ts'
import type { Conduct, Effects } from '../confine/effects.ts'
import { createHome } from '../scratch/home.ts'
import { createScratch } from '../scratch/scratch.ts'
import type { Tree } from '../scratch/tree.ts'
import { never } from '../trial/slot.ts'
import { mapStrings, startDriver } from '../stock/driver.ts'
import type { LoggedRun, Selection, StockRunner } from '../stock/types.ts'
import { keepBrowser, type Session } from './kept-browser.ts'
import { setUpInputs } from './set-up-watch.ts'

export interface StockRequest extends Selection {
  texts: Record<string, string>
  rerunsSetUp: boolean
  /** How long it may go without finishing a test. */
  limitMs: number
  /** What the control run did. Without it, nothing is stopped. */
  allowed?: Effects
  hearsDeclarations?: boolean
  /** The control run, if this one may use a browser that stays open. */
  keepsBrowser?: StockRun
}

export interface StockRun extends Conduct {
  run: LoggedRun
  declarations: HeardDeclaration[]
}

export async function openCopy(stock: StockRunner, tree: Tree) {
  const scratch = await createScratch(tree)
  const copiedEnv = { ...process.env }
  const home = createHome()
  const heardFile = path.join(home.folder, 'declarations')
  let isClosed = false
  /** A run that is under way when the copy is closed goes no further, since the next step would start a process. */
  const whileOpen = <Value>(step: Promise<Value>) => step.then((value) => (isClosed ? never : value))

  /** A variable that this run's set-up has set would hide that the mutant's no longer does. */
  function envBeforeSetUp(): NodeJS.ProcessEnv {
    const before = setUpInputs()?.env ?? process.env
    const changed = Object.keys(copiedEnv).filter((name) => copiedEnv[name] !== before[name])
    return Object.fromEntries(changed.map((name) => [name, before[name] && scratch.relocate(before[name])]))
  }

  function takeDeclarations(): HeardDeclaration[] {
    const lines = existsSync(heardFile) ? readFileSync(heardFile, 'utf8').trim().split('\n') : []
    rmSync(heardFile, { force: true })
    return lines.map((line) => JSON.parse(line) as HeardDeclaration)
  }

  function start({
    rerunsSetUp,
    allowed,
    hearsDeclarations,
  }: Pick<StockRequest, 'rerunsSetUp' | 'allowed' | 'hearsDeclarations'>) {
    const { env, finish, blockedSoFar } = confine({
      allowed,
      copy: scratch.base,
      free: [home.folder, scratch.temporary],
      env: {
        ...scratch.env,
        ...(rerunsSetUp && envBeforeSetUp()),
        [declarationsVariable]: hearsDeclarations ? heardFile : undefined,
      },
    })
    const options = stock.optionsFor(rerunsSetUp)
    const driver = startDriver({ ...stock, env, options }, { scratch, folder: stock.cwd, temporary: home.folder })
    return {
      driver,
      isBlocked: () => blockedSoFar().length > 0,
      close: () => driver.close().then(finish),
      stop: () => (driver.kill(), finish()),
    }
  }

  const browser = keepBrowser(scratch, (allowed) => start({ rerunsSetUp: false, allowed }))
  let running: Session | undefined

  return {
    async run(request: StockRequest): Promise<StockRun> {
      const { texts, limitMs, keepsBrowser: control, files, titles, project } = request
      const selection = { files, titles, project }
      if (isClosed) return never
      const kept = control && (await whileOpen(browser.run({ ...selection, texts, limitMs, control })))
      if (kept) return { run: kept, effects: control.effects, blocked: [], declarations: [] }
      await whileOpen(browser.close())

      for (const [file, text] of Object.entries(texts)) scratch.write(file, text)
      const session = (running = start(request))
      const run = await whileOpen(session.driver.run(selection, limitMs))
      const seen = { ...(await whileOpen(session.close())), declarations: takeDeclarations() }
      running = undefined
      await scratch.reset()
      return { run, ...mapStrings(seen, scratch.unlocate) }
    },
    close() {
      isClosed = true
      running?.stop()
      browser.stop()
      scratch.dispose()
      home.dispose()
    },
  }
}
