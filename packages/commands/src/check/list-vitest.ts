import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'

/** Each test file, with the root of a project that runs it. */
export type Listing = [file: string, root: string][]

/** The part of `vitest/node` that is used here. All of it is public, in Vitest 4 and 5. */
interface VitestNode {
  parseCLI(argv: string[]): { options: object }
  createVitest(
    mode: 'test',
    options: object,
  ): Promise<{
    globTestSpecifications(): Promise<{ moduleId: string; pool: string; project: { config: { root: string } } }[]>
    close(): Promise<void>
  }>
}

/** Asks the Vitest of the current folder. `vitest list` would do, but it doesn't tell the projects' roots. */
export async function listVitestFiles(args: string[]): Promise<Listing> {
  Object.assign(process.env, { TEST: 'true', VITEST: 'true', NODE_ENV: process.env.NODE_ENV ?? 'test' })
  const entry = createRequire(path.resolve('package.json')).resolve('vitest/node')
  const { createVitest, parseCLI } = (await import(pathToFileURL(entry).href)) as VitestNode
  const { exclude, ...options } = parseCLI(['vitest', 'run', ...args]).options as { exclude?: string | string[] }
  const cliExclude = exclude === undefined ? undefined : [exclude].flat()
  const vitest = await createVitest('test', { ...options, cliExclude, watch: false, api: false, ui: false })
  const specifications = await vitest.globTestSpecifications()
  await vitest.close()
  // A file that is only type-checked runs no test.
  return specifications
    .filter(({ pool }) => pool !== 'typescript')
    .map(({ moduleId, project }) => [realpathSync(moduleId), path.resolve(project.config.root)])
}
