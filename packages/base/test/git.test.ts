import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { createRepository } from '../../../test/support/git.ts'
import { createProject } from '../../../test/support/project.ts'
import { changedFiles, changedSince, exportFiles, mergeBase, repositoryRoot, trackedFiles } from '../src/git.ts'

const numbered = (name: string) => Array.from({ length: 10 }, (_, line) => `${name} ${line + 1}\n`).join('')

function repository(files: Record<string, string>) {
  const project = createProject(files)
  const at = (file: string) => path.join(project.root, file)
  return { ...project, ...createRepository(project.root), at }
}

test('finds every kind of change since the merge base, and leaves the index alone', async () => {
  const odd = 'src/é "q" b/x\t.js'
  const names = ['edited', 'moved', 'gone', 'touched', 'uncached', 'linked', odd]
  const { root, git, commit, write, at } = repository({
    ...Object.fromEntries(names.map((name) => [name, numbered(name)])),
    '.gitignore': 'ignored',
    'logo.png': '\0a',
  })
  write({ 'later-on-main': '' })
  commit()
  git('checkout', '-b', 'work', 'HEAD~')
  git('mv', 'moved', 'src/new place')
  commit()
  git('rm', '--cached', 'uncached')
  write({
    edited: numbered('edited').replace('edited 2\n', 'a\n-- b\n').replace('edited 7\n', ''),
    [odd]: `${numbered(odd)}more`,
    'logo.png': '\0b',
    untracked: 'x',
    ignored: 'x',
  })
  fs.rmSync(at('gone'))
  fs.rmSync(at('linked'))
  fs.symlinkSync('edited', at('linked'))
  fs.utimesSync(at('touched'), 1, 1)
  const index = fs.readFileSync(at('.git/index'))

  expect(await changedSince(at('src'), 'main')).toEqual([
    {
      file: at('edited'),
      status: 'modified',
      lines: [
        { from: 2, to: 3 },
        { from: 7, to: 8 },
      ],
    },
    { file: at('gone'), status: 'deleted', lines: [] },
    { file: at('linked'), status: 'modified' },
    { file: at('logo.png'), status: 'modified' },
    { file: at('src/new place'), status: 'renamed', oldFile: at('moved'), lines: [] },
    { file: at(odd), status: 'modified', lines: [{ from: 11, to: 11 }] },
    { file: at('uncached'), status: 'modified' },
    { file: at('untracked'), status: 'added' },
  ])
  expect(await changedFiles(root, 'main~', 'main')).toEqual([{ file: at('later-on-main'), status: 'added' }])
  expect(await changedFiles(root, 'main', 'main')).toEqual([])
  expect(await repositoryRoot(at('src'))).toBe(root)
  expect(await trackedFiles(at('src'))).toEqual([at('src/new place'), at(odd)])

  await exportFiles(root, 'main', [at(odd)], at('ignored-export'))
  expect(fs.readFileSync(at(`ignored-export/${odd}`), 'utf8')).toBe(numbered(odd))
  expect(fs.readFileSync(at('.git/index'))).toEqual(index)
})

test('names a bad ref, a shallow clone and a folder outside any repository', async () => {
  const { root, git, commit, at } = repository({ a: '' })
  commit()
  git('clone', '--depth=1', `file://${root}`, 'shallow')
  await expect(mergeBase(root, '--all')).rejects.toThrow('"--all" is not a commit in this repository.')
  await expect(mergeBase(at('shallow'), 'HEAD~')).rejects.toThrow('git fetch --unshallow')
  await expect(repositoryRoot(createProject({}).root)).rejects.toThrow('not a git repository')
})
