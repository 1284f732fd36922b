// A scratch copy in which the project's stock runner runs, each time in a new process.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import path from 'node:path'
import { declarationsVariable, type HeardDeclaration } from '@redproof/base'
import { confine } from '../confine/confine.ts'
import type { Conduct, Effects } from '../confine/effects.ts'
import { createHome } from '../scratch/home.ts'
import { createScratch } from '../scratch/scratch.ts'
import type { Tree } from '../scratch/tree.ts'
import { mapStrings, startDriver } from '../stock/driver.ts'
import type { LoggedRun, Selection, StockRunner } from '../stock/types.ts'
import { setUpInputs } from './set-up-watch.ts'

export interface StockRequest extends Selection {
  texts: Record<string, string>
  rerunsSetUp: boolean
  /** How long it may go without finishing a test. */
  limitMs: number
  /** What the control run did. Without it, nothing is stopped. */
  allowed?: Effects
  hearsDeclarations?: boolean
}

export interface StockRun extends Conduct {
  run: LoggedRun
  declarations: HeardDeclaration[]
}

export async function openCopy(stock: StockRunner, tree: Tree) {
  const scratch = await createScratch(tree)
  const home = createHome()
  const heardFile = path.join(home.folder, 'declarations')

  /** A variable that this run's set-up has set would hide that the mutant's no longer does. */
  function envBeforeSetUp(): NodeJS.ProcessEnv {
    const before = setUpInputs()?.env ?? process.env
    const changed = Object.keys(process.env).filter((name) => process.env[name] !== before[name])
    return Object.fromEntries(changed.map((name) => [name, before[name] && scratch.relocate(before[name])]))
  }

  function takeDeclarations(): HeardDeclaration[] {
    const lines = existsSync(heardFile) ? readFileSync(heardFile, 'utf8').trim().split('\n') : []
    rmSync(heardFile, { force: true })
    return lines.map((line) => JSON.parse(line) as HeardDeclaration)
  }

  return {
    async run({
      texts,
      rerunsSetUp,
      limitMs,
      allowed,
      hearsDeclarations,
      ...selection
    }: StockRequest): Promise<StockRun> {
      for (const [file, text] of Object.entries(texts)) scratch.write(file, text)
      const { env, finish } = confine({
        allowed: allowed && mapStrings(allowed, scratch.relocate),
        free: [home.folder],
        env: {
          ...scratch.env,
          ...(rerunsSetUp && envBeforeSetUp()),
          [declarationsVariable]: hearsDeclarations ? heardFile : undefined,
        },
      })
      const options = stock.optionsFor(rerunsSetUp)
      const driver = startDriver({ ...stock, env, options }, { scratch, folder: stock.cwd, temporary: home.folder })
      const run = await driver.run(selection, limitMs)
      await driver.close()
      const seen = { ...finish(), declarations: takeDeclarations() }
      await scratch.reset()
      return { run, ...mapStrings(seen, scratch.unlocate) }
    },
    close() {
      scratch.dispose()
      home.dispose()
    },
  }
}
