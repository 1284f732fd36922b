import { readFileSync, statSync } from 'node:fs'
import { attempt, expandGlobs, relativePath } from '@redproof/base'
import { guardMatcher, type LoadedSettings } from '@redproof/base/settings'
import { fillPlaceholders } from '@redproof/base/process'
import { scanImports } from '@redproof/syntax'
import type { Job } from './read.ts'

const interpreters: [RegExp, string][] = [
  [/\.[cm]?[jt]s$/, 'node'],
  [/\.py$/, 'python3'],
  [/\.(ba)?sh$/, 'bash'],
  [/\.rb$/, 'ruby'],
  [/\.php$/, 'php'],
  [/\.pl$/, 'perl'],
]

/** The scripts that the `guards` setting lists and no job runs, each as a job without mutations. */
export function scriptsWithoutJob(loaded: LoadedSettings, jobs: readonly Job[], cwd: string) {
  const known = new Set(jobs.flatMap(({ file, scripts }) => [file, ...scripts]))
  const candidates = expandGlobs(loaded.settings.guards ?? ['**/*.guard.*'], loaded.folder)
  return candidates
    .filter(guardMatcher(loaded))
    .filter((file) => !known.has(file) && !isRunnerTest(file))
    .map((file) => ({ file, guard: commandFor(file, cwd), scripts: [file], mutations: [] }))
}

function isRunnerTest(file: string): boolean {
  if (!/\.[cm]?[jt]sx?$/.test(file)) return false
  const imports = attempt(() => scanImports(readFileSync(file, 'utf8'), file)) ?? []
  const imported = (name: string) => imports.some(({ specifier }) => specifier === name)
  if (imported('node:test')) return false
  return /\.(test|spec)\.\w+$|[\\/]__tests__[\\/]/.test(file) || imported('vitest') || imported('@jest/globals')
}

function commandFor(file: string, cwd: string): string | undefined {
  const shebang = /^#!(.+)/.exec(readFileSync(file, 'utf8'))?.[1]?.trim()
  const byName = interpreters.find(([pattern]) => pattern.test(file))?.[1]
  const program = (process.platform === 'win32' ? undefined : shebang) ?? byName
  const script = relativePath(file, cwd)
  if (program) return fillPlaceholders(`${program} {script}`, { script })
  const isProgram = statSync(file).mode & 0o111 && !/\.(jsonc?|ya?ml|md|txt)$/.test(file)
  return isProgram ? fillPlaceholders('./{script}', { script }) : undefined
}
