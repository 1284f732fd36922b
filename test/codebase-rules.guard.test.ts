import fs from 'node:fs'
import path from 'node:path'
import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { withMemory } from '../packages/analysis/src/ask/memory.ts'
import { openScope } from '../packages/analysis/src/scopes/resolve.ts'
import { createProject } from './support/project.ts'

const file = 'packages/analysis/src/ask/memory.ts'

test('a trial judges again exactly the routes that lead to what it edits', () => {
  mustCatch("a break in a route's helper is missed", { file, from: 'stale.add(importer)', to: 'void importer' })
  mustCatch('an edit of a tsconfig is missed', {
    file,
    remove: ' && editedFiles.every((file) => kept.texts.has(file))',
  })
  mustCatch('a baseline tells nothing of what it reads', { file, remove: ' && !isBaseline' })
  mustCatch('answers under an edited tsconfig outlive it', {
    file,
    remove: 'if (editedFiles.every((file) => texts.has(file))) ',
  })
  const project = createProject({
    'a.ts': "import { save } from './service'\nexport const GET = () => save()",
    'b.ts': 'export const GET = () => 1',
    'service.ts': "import { write } from './db'\nexport const save = () => write()",
    'db.ts': 'export const write = () => 1',
  })
  const at = (name: string) => path.join(fs.realpathSync(project.root), name)
  let isBaseline = false
  function judged(...edited: string[]) {
    const names: string[] = []
    withMemory(project.root, { editedFiles: edited.map(at), isBaseline }, (opened, remember) => {
      for (const name of ['a.ts', 'b.ts'])
        remember(at(name), '', () => openScope(opened, { file: at(name), steps: [] }) && names.push(name))
    })
    return names
  }

  expect(judged()).toEqual(['a.ts', 'b.ts'])
  project.write({ 'db.ts': 'export const write = () => 2' })
  expect(judged('db.ts')).toEqual(['a.ts'])
  project.write({ 'db.ts': 'export const write = () => 1', 'b.ts': 'export const GET = () => 2' })
  expect(judged('b.ts')).toEqual(['a.ts', 'b.ts'])
  expect(judged()).toEqual([])
  expect(judged('tsconfig.json')).toEqual(['a.ts', 'b.ts'])
  expect(judged()).toEqual(['a.ts', 'b.ts'])
  isBaseline = true
  expect(judged()).toEqual(['a.ts', 'b.ts'])
})
