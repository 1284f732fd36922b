// A guard that the runner skips proves nothing, so it fails the run unless the settings give a reason. A test that a
// filter leaves out was not asked for.
import { relativePath } from '@redproof/base'
import { skippedTestMatcher } from '@redproof/base/settings'
import type { JudgedFile } from '../judge/judged-file.ts'
import type { Run } from './context.ts'

/** `path` has the titles that lead to the test. A name is missing where only a run can tell it. */
export function reportSkipped(run: Run, { testFile, runRoot }: JudgedFile, path: string[], name?: string): void {
  const where = [relativePath(testFile.file, runRoot), ...path].join(' > ')
  const what = name === undefined ? 'A mutation' : `"${name}"`
  const reason = skippedTestMatcher(run.loaded)(testFile.file, [...path, name])
  if (reason) return void run.record.skipped.push({ what: `${what} of ${where}`, reason })
  const key = `${relativePath(testFile.file, run.loaded.folder)}#${path.at(-1) ?? name}`
  const problem =
    `${what} was not judged, because its test is skipped: ${where}\n` +
    `Next: Let the test run. If it can't run here, say why in the settings: skip: { ${JSON.stringify(key)}: "<reason>" }`
  if (!run.problems.includes(problem)) run.problems.push(problem)
}

/** A skipped test's body never runs, so whether it declares a mutation can only be read from the code. */
export async function reportSkippedTests(run: Run, judged: JudgedFile): Promise<void> {
  const { tests, crashes } = judged.baseline!
  if (crashes.length > 0 || !tests.some(({ state }) => state === 'skipped')) return
  const { unrunDeclarations } = await import('./unrun-declarations.ts')
  for (const { path, name } of unrunDeclarations(judged, run.imports.get(judged.testFile)!.files.keys())) {
    if (name === undefined ? run.loaded.settings.name === undefined : run.isNamed(name))
      reportSkipped(run, judged, path, name)
  }
}
