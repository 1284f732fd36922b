// How Redproof gets into a Jest config. A plain run gets a `runtime`, which installs the SDK's host, and no `runner`.
import { distFile, mutateRequested } from '@redproof/base'
import { watchSetUp } from '@redproof/engine'

/** What a project had in the places that Redproof takes. Both are wrapped, not replaced. */
export interface Replaced {
  runner?: string | [string, object]
  runtime?: string
  /** It may set either. It is read later, when the project's root is known. */
  preset?: string
}

interface Options extends Replaced {
  globals?: Record<string, unknown>
  projects?: (string | Options)[]
  testSequencer?: string
  modulePathIgnorePatterns?: string[]
}

/** Among the `globals`, because Jest passes no unknown option on. */
const replacedKey = '__redproofReplaced'

export const isOurs = (file: unknown) => typeof file === 'string' && /jest-(runner|runtime)\.cjs$/.test(file)
const isStock = (file: unknown) =>
  typeof file === 'string' && /(^|[\\/])jest-runner([\\/]build[\\/]index\.js)?$/.test(file)

const runtimeFile = () => distFile('jest-runtime.cjs')
export const sequencerFile = () => distFile('jest-sequencer.cjs')

export function ownOptions({ modulePathIgnorePatterns = [] }: Options = {}): Options {
  if (!mutateRequested()) return { runtime: runtimeFile() }
  watchSetUp()
  return {
    runtime: runtimeFile(),
    runner: distFile('jest-runner.cjs'),
    // Else each report would start another run in watch mode. Jest merges this list with a preset's, and no other.
    modulePathIgnorePatterns: [...new Set([...modulePathIgnorePatterns, '/reports/redproof/mutation[.]json'])],
  }
}

export function replacedIn({ globals, runtime }: Options): Replaced {
  return { ...(runtime && !isOurs(runtime) && { runtime }), ...(globals?.[replacedKey] as Replaced | undefined) }
}

/** Takes a project's options, before or after Jest has normalised them. */
export function attachToProject<Config extends Options>(config: Config): Config {
  const { runner, preset } = config
  const replaced = {
    ...(preset && preset !== 'redproof' && { preset }),
    ...replacedIn(config),
    ...(runner && !isOurs(runner) && !isStock(runner) && { runner }),
  }
  const globals = Object.keys(replaced).length > 0 && { globals: { ...config.globals, [replacedKey]: replaced } }
  return { ...config, ...globals, ...ownOptions(config) }
}

export function attachToConfig(config: Options): Options {
  const { projects, testSequencer } = config
  if (!projects?.length) return attachToProject(config)
  // Jest reads the config of a folder project later. The sequencer is the only option of the root that sees it.
  const hasFolders = projects.some((project) => typeof project === 'string')
  return {
    ...(hasFolders ? attachToProject(config) : config),
    ...(hasFolders && { testSequencer: testSequencer ?? sequencerFile() }),
    projects: projects.map((project) => (typeof project === 'string' ? project : attachToProject(project))),
  }
}
