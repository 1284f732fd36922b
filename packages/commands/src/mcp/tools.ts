// What each tool answers. An agent pays for every word, so catches are only counted and long lists are cut.
import { execFile } from 'node:child_process'
import { distFile, isFile, RedproofError, relativePath } from '@redproof/base'
import { verdicts } from '@redproof/engine'
import type { Judged, Resident, Verdicts } from '@redproof/engine/stock'

export interface Call {
  signal: AbortSignal
  onResult(result: Judged): void
}

/** The parts of two commands' JSON output that are used here. */
interface Checked {
  guards: { file: string; runBy: string[] }[]
  findings: object[]
  notes: string[]
}
type Patched = Pick<Checked, 'findings'> & { notes: object[] }

const mostListed = 20

/** Runs another command of ours for its JSON. Findings make it exit with 1, and are no error. */
function jsonOf<Output>(args: string[], signal: AbortSignal): Promise<Output> {
  return new Promise<string>((resolve, reject) => {
    execFile(
      process.execPath,
      [distFile('cli.js'), ...args],
      { signal, maxBuffer: Infinity },
      (error, stdout, stderr) =>
        !error || (error.code === 1 && stdout)
          ? resolve(stdout)
          : reject(new RedproofError('runner-failed', stderr.trim() || error.message)),
    )
  }).then((text) => JSON.parse(text) as Output)
}

/** Leaves out empty lists, and cuts long ones. */
function lists(all: Record<string, unknown[]>): Record<string, unknown> {
  const filled = Object.entries(all).filter(([, items]) => items.length > 0)
  const cut = filled.filter(([, { length }]) => length > mostListed)
  return {
    ...Object.fromEntries(filled.map(([name, items]) => [name, items.slice(0, mostListed)])),
    ...(cut.length > 0 && {
      leftOut: Object.fromEntries(cut.map(([name, { length }]) => [name, length - mostListed])),
    }),
  }
}

const isCaught = ({ verdict }: Judged) => verdict !== 'ignored' && verdicts[verdict].passes

/** `passed` only if something was caught, and all was that could be. */
function summaryOf({ results, problems, failures }: Verdicts) {
  const counts: Record<string, number> = {}
  for (const { verdict } of results) counts[verdict] = (counts[verdict] ?? 0) + 1
  const counted = results.filter(
    ({ verdict, operator }) => verdict !== 'ignored' && !(operator && verdict === 'invalid'),
  )
  return { passed: counted.length > 0 && counted.every(isCaught) && problems.length + failures.length === 0, counts }
}

export function createTools(resident: Resident, runnerOptions: string[]) {
  const relative = (name: string) => relativePath(resident.locate(name), resident.locate('.')) || '.'
  const check = (files: string[], signal: AbortSignal) =>
    jsonOf<Checked>(['check', '--json', '--list', '--', ...files], signal)

  return {
    async guards({ file }: { file: string }, { signal }: Call) {
      const { guards, findings, notes } = await check([relative(file)], signal)
      return { guards, ...lists({ findings, notes }) }
    },

    async prove({ files }: { files?: string[] }, call: Call) {
      const named = files?.map(relative)
      const tests = new Set(named && (await resident.tests(call)))
      const guards = new Set(named?.filter((file) => tests.has(file)))
      const unguarded: string[] = []
      for (const source of named?.filter((file) => !tests.has(file)) ?? []) {
        const found = (await check([source], call.signal)).guards
        if (found.length === 0) unguarded.push(`${source} is no test file of the runner, and no guard protects it.`)
        for (const { file } of found) guards.add(file)
      }
      if (named && guards.size === 0) throw new RedproofError('nothing-proved', unguarded.join('\n'))
      const judged = await resident.prove(named && [...guards], call)
      const { results, failures, problems, notes } = judged
      problems.push(...unguarded)
      if (results.length + problems.length === 0) problems.push('No test declares a mutation, so nothing was proven.')
      return { ...summaryOf(judged), ...lists({ failures, problems, notes }) }
    },

    async mutate({ file, lines }: { file: string; lines?: string | number }, call: Call) {
      if (!isFile(resident.locate(file))) throw new RedproofError('usage', `${file} is a folder. Name one file.`)
      const [from = 1, to = lines ? from : Infinity] = lines?.toString().split('-').map(Number) ?? []
      if (to < from) throw new RedproofError('usage', `In "${lines}", the first line must come first.`)
      const range = { start: { line: from, column: 1 }, end: { line: to, column: Infinity } }
      const judged = await resident.mutate([{ path: file, range }], call)
      const { results, findings, problems, notes } = judged
      if (results.length + problems.length === 0)
        problems.push(
          `No mutant lies wholly within ${lines ? `lines ${lines} of ` : ''}${file}, so nothing was proven.`,
        )
      const unjudged = results
        .filter(({ verdict }) => verdict === 'blocked' || verdict === 'already red')
        .map(({ verdict, location, name, reason }) => ({
          verdict,
          line: location.start.line,
          name,
          // A red test is among the problems.
          ...(verdict === 'blocked' && { reason }),
        }))
      return { ...summaryOf(judged), ...lists({ findings, unjudged, problems, notes }) }
    },

    async patch({ base, refactor }: { base: string; refactor?: boolean }, { signal }: Call) {
      const args = ['patch', base, '--format', 'json', ...(refactor ? ['--refactor'] : []), ...runnerOptions]
      const { findings, notes } = await jsonOf<Patched>(args, signal)
      return { passed: findings.length === 0, ...lists({ findings, notes }) }
    },
  }
}
