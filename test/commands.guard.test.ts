import fs from 'node:fs'
import path from 'node:path'
import { mustCatch } from 'redproof'
import { expect, onTestFinished, test } from 'vitest'
import { createProject } from './support/project.ts'
import { fillPlaceholders } from '../packages/base/src/process/placeholders.ts'
import type { Outcome } from '../packages/base/src/process/run.ts'
import { judgeGate } from '../packages/commands/src/gate/verdicts.ts'
import { createScratch } from '../packages/engine/src/scratch/scratch.ts'
import { readTree } from '../packages/engine/src/scratch/tree.ts'

test("a copy's absolute link leads into the copy", async () => {
  mustCatch("a command writes to the user's source through a link", {
    file: 'packages/engine/src/scratch/tree.ts',
    from: 'staysInside && !path.isAbsolute(written)',
    to: 'staysInside',
  })
  const project = createProject({ 'src/a.txt': 'mine' })
  project.link('alias', path.join(project.root, 'src'))
  const scratch = await createScratch(readTree(project.root))
  onTestFinished(scratch.dispose)
  fs.writeFileSync(scratch.pathOf(path.join(project.root, 'alias/a.txt')), 'overwritten')
  expect(project.read('src/a.txt')).toBe('mine')
})

test('a path in double quotes stays text', () => {
  mustCatch("a file's name is run as a command", {
    file: 'packages/base/src/process/placeholders.ts',
    from: "if (quote === '\"') return value.replace(",
    to: 'if (false) return value.replace(',
  })
  expect(fillPlaceholders('cat "{sample}"', { sample: '$(id)' })).toBe('cat "\\$(id)"')
})

test('a gate that trips on broken syntax has caught nothing', () => {
  mustCatch('a gate that only parses gets a perfect score', {
    file: 'packages/commands/src/gate/verdicts.ts',
    from: 'unparsable && (flipped || undecided)',
    to: 'unparsable && undecided',
  })
  const outcome: Outcome = { ending: 'failed', code: 1, signal: null, output: '', durationMs: 1 }
  const check = { ref: { id: 'gate', file: 'rules', title: 'gate' }, expected: 'passed' as const }
  expect(judgeGate({ flipped: { check, outcome } }).verdict).toBe('caught')
  expect(judgeGate({ flipped: { check, outcome }, unparsable: 'It does not parse.' }).verdict).toBe('invalid')
})
