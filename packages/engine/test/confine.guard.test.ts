import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { mustCatch } from 'redproof'
import { expect, onTestFinished, test } from 'vitest'
import { type Effects, mergeEffects } from '../src/confine/effects.ts'
import { fileChecks } from '../src/confine/guard-files.ts'
import { createEnforcer } from '../src/confine/enforcer.ts'
import { beginJournal, openJournal } from '../src/confine/journal.ts'
import { undo } from '../src/confine/undo.ts'

const source = (name: string) => `packages/engine/src/confine/${name}.ts`

/** A folder that holds `papers/draft.txt`, and trials that began after it was made. */
function world() {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'redproof-test-')))
  onTestFinished(() => fs.rmSync(root, { recursive: true }))
  const [papers, draft] = [path.join(root, 'papers'), path.join(root, 'papers/draft.txt')]
  fs.mkdirSync(papers)
  fs.writeFileSync(draft, 'mine')
  const startedAt = Date.now() + 60_000
  function trial(allowed: Partial<Effects> = {}) {
    const folder = fs.mkdtempSync(path.join(root, 'trial-'))
    const journal = beginJournal({ folder, rules: { allowed: { ...mergeEffects(), ...allowed }, free: [], startedAt } })
    const reader = openJournal(folder)
    onTestFinished(() => [journal, reader].forEach((each) => each.close()))
    return { enforcer: createEnforcer(journal), entries: reader.take }
  }
  return { root, papers, draft, startedAt, trial }
}

test("leave to change a folder's mode is no leave to remove it", () => {
  mustCatch('any change allows a removal', {
    file: source('enforcer'),
    from: '!isDeep && changed.has',
    to: 'changed.has',
  })
  const { papers, trial } = world()
  const { enforcer } = trial({ changed: [papers] })
  enforcer.change(papers, 'alter')
  expect(() => enforcer.change(papers, 'remove')).toThrow(`remove ${papers}`)
})

test("a rename that must fail doesn't make its target the trial's own", () => {
  mustCatch('a full folder is taken over', {
    file: source('guard-files'),
    from: 'disk.readdirSync(to).length > 0',
    to: 'false',
  })
  const { root, papers, draft, startedAt, trial } = world()
  const { enforcer, entries } = trial({ changed: [papers] })
  enforcer.create(path.join(root, 'own'))
  fs.mkdirSync(path.join(root, 'own'))
  fileChecks().rename!(enforcer, [path.join(root, 'own'), papers])
  undo(entries(), startedAt, [])
  expect(fs.readFileSync(draft, 'utf8')).toBe('mine')
})

test('an old file that a program moved to a new path is not cleared away', () => {
  mustCatch('all of a new path is cleared', { file: source('undo'), from: "type === 'program'", to: 'false' })
  const { root, papers, startedAt, trial } = world()
  const { enforcer, entries } = trial()
  enforcer.point({ program: 'mv', line: 'mv' }, 'on', path.join(root, 'moved'))
  enforcer.launch('tool', 'mv')
  fs.renameSync(papers, path.join(root, 'moved'))
  undo(entries(), startedAt, [])
  expect(fs.readFileSync(path.join(root, 'moved/draft.txt'), 'utf8')).toBe('mine')
})

test('two trials that change one file leave it as it was, in whichever order they end', () => {
  mustCatch("the later backup is the first's work", { file: source('undo'), from: 'other[3] > order', to: 'false' })
  for (const isReversed of [false, true]) {
    const { draft, startedAt, trial } = world()
    const both = ['one', 'two'].map((text) => {
      const { enforcer, entries } = trial({ changed: [draft] })
      enforcer.change(draft, 'write')
      fs.writeFileSync(draft, text)
      return entries()
    })
    const [first, second] = isReversed ? both.toReversed() : both
    undo(first!, startedAt, second!)
    undo(second!, startedAt, [])
    expect(fs.readFileSync(draft, 'utf8')).toBe('mine')
  }
})
