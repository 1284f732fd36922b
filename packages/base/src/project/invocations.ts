import { existsSync } from 'node:fs'
import path from 'node:path'
import { simpleCommands } from '../process/words.ts'
import type { RunnerName } from '../runners.ts'
import { dependsOn, type Manifest, packageFolder } from './workspace.ts'

/** One way in which a project starts a runner, cut down to what decides which files it runs. */
export interface Invocation {
  runner: RunnerName
  folder: string
  options: [name: string, value: string][]
  env: Record<string, string>
}

export const runnerNames: RunnerName[] = ['vitest', 'jest']

const scriptExtensions = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs']

/** In the order in which each runner looks for them. */
const configNames: Record<RunnerName, string[]> = {
  vitest: ['vitest', 'vite'].flatMap((name) => scriptExtensions.map((extension) => `${name}.config.${extension}`)),
  jest: [...scriptExtensions, 'json'].map((extension) => `jest.config.${extension}`),
}

const selecting: Record<RunnerName, RegExp> = {
  vitest: /^(config|configLoader|root|dir|project|exclude|mode)$/,
  jest: /^(config|rootDir|roots|(|select|ignore)[pP]rojects|testMatch|testRegex|testPathIgnorePatterns)$/,
}

/** After one of these, a runner's name is a path, or a script of other packages. */
const notARun =
  /^(cd|echo|rm|rimraf|eslint|mkdir|cp|turbo|nx|lerna|workspaces?|-F|--(filter|recursive|workspaces?)(=.*)?)$/

const shortOptions: Record<string, string> = { c: 'config', r: 'root' }

/** The config that a bare `vitest` or `jest` in this folder reads. */
export function defaultConfig(runner: RunnerName, folder: string, manifest: Manifest | undefined): string | undefined {
  const found = configNames[runner].map((name) => path.join(folder, name)).find(existsSync)
  return found ?? (runner === 'jest' && manifest?.jest ? path.join(folder, 'package.json') : undefined)
}

/** What speaks for a package's use of a runner, the surest sign first. A Vite config may be for Vite alone. */
export function signsOfRunner(runner: RunnerName, folder: string, manifest: Manifest | undefined) {
  const config = defaultConfig(runner, folder, manifest)
  return {
    testScript: scriptInvocations(runner, folder, { scripts: { test: manifest?.scripts?.test ?? '' } }).length > 0,
    ownConfig: config !== undefined && !path.basename(config).startsWith('vite.'),
    dependency: dependsOn(manifest, runner),
    anyScript: scriptInvocations(runner, folder, manifest).length > 0,
    installed: packageFolder(runner, folder) !== undefined,
  }
}

/** How the package's scripts start a runner. The launcher script that `init` adds is no sign that anyone runs it. */
export function scriptInvocations(runner: RunnerName, folder: string, manifest: Manifest | undefined): Invocation[] {
  const program = new RegExp(`(^|/)${runner}(\\.m?js)?$`)
  const scripts = Object.values(manifest?.scripts ?? {}).filter((script) => script !== `redproof ${runner}`)
  const found = scripts.flatMap((script) => {
    let cwd = folder
    return simpleCommands(String(script)).flatMap((words) => {
      if (words[0] === 'cd') cwd = path.resolve(cwd, words[1] ?? '')
      const at = words.findIndex((word) => program.test(word))
      const before = words.slice(0, at)
      if (words[0] === 'pnpm' && before.includes('-r')) return []
      if (at === -1 || words[at + 1] === 'bench' || before.some((word) => notARun.test(word))) return []
      const variables = before.flatMap((word) => {
        const [, name, value] = /^(\w+)=([^$]*)$/.exec(word) ?? []
        return name ? [[name, value]] : []
      })
      return {
        runner,
        folder: cwd,
        options: optionsOf(runner, words.slice(at + 1)),
        env: Object.fromEntries(variables),
      }
    })
  })
  return [...new Map(found.map((invocation) => [JSON.stringify(invocation), invocation])).values()]
}

function optionsOf(runner: RunnerName, args: string[]): Invocation['options'] {
  const options: Invocation['options'] = []
  let open: string | undefined
  for (const argument of args) {
    const [, name, value = name ? undefined : argument] = /^--?([\w.-]*)(?:=([^]*))?$/.exec(argument) ?? []
    if (name !== undefined) open = shortOptions[name] ?? name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())
    if (value === undefined || !open) continue
    if (selecting[runner].test(open) && !/\$[\w{(]/.test(value)) options.push([open, value])
    // Jest's lists take every word up to the next option.
    if (runner === 'vitest' || /^(config|rootDir)$/.test(open)) open = undefined
  }
  return options
}

/** The file that the invocation names with `--config`, if it names one. */
export function namedConfig({ folder, options }: Invocation): string | undefined {
  const { config, root = '.' } = Object.fromEntries(options)
  return config && !config.startsWith('{') ? path.resolve(folder, root, config) : undefined
}
