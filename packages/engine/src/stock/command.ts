import { readFileSync, rmSync } from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { isFile, isRedproofError } from '@redproof/base'
import { fillPlaceholders, runCommand } from '@redproof/base/process'
import { readJunit } from './junit.ts'
import type { ProjectCopy } from './driver.ts'
import type { TestRunner } from './types.ts'

/** Any runner that writes JUnit XML. It runs whole, whatever is selected. */
export function commandRunner(command: string, { scratch, folder, temporary }: ProjectCopy): TestRunner {
  const report = path.join(temporary, 'junit.xml')
  const line = fillPlaceholders(scratch.relocate(command), { junit: report })
  const cwd = scratch.pathOf(folder)
  return {
    async run(_, timeoutMs) {
      rmSync(report, { force: true, recursive: true })
      const { ending, output, code, durationMs } = await runCommand(line, { cwd, env: scratch.env, timeoutMs })
      const log = scratch.unlocate(stripVTControlCharacters(output))
      const nothing = { tests: [], errors: [], log, durationMs }
      if (ending === 'timed out') return { ...nothing, unfinished: ending }
      if (!isFile(report))
        return { ...nothing, unfinished: 'crashed', log: `${log}\nThe command wrote no file at {junit}.` }
      try {
        const { tests, errors } = readJunit(readFileSync(report, 'utf8'), cwd)
        if (code !== 0 && errors.length === 0 && !tests.some(({ status }) => status === 'failed')) {
          errors.push({ message: `The command exited with ${code}, though its report holds no failure.` })
        }
        return {
          ...nothing,
          tests: tests.map((test) => ({
            ...test,
            file: scratch.unlocate(test.file),
            error: test.error && scratch.unlocate(test.error),
          })),
          errors: errors.map(({ file, message }) => ({
            file: file && scratch.unlocate(file),
            message: scratch.unlocate(message),
          })),
        }
      } catch (error) {
        if (!isRedproofError(error)) throw error
        return { ...nothing, unfinished: 'crashed', log: `${log}\n${error.message}` }
      }
    },
    close: async () => {},
  }
}
