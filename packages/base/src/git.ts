// The one module that runs git. It uses plumbing that only reads: `git diff` and `git status` would take the
// index lock to refresh it, and make a commit in another terminal fail.
import { execFile } from 'node:child_process'
import { mkdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import { RedproofError } from './errors.ts'
import { relativePath } from './paths.ts'
import type { StructuredPatch } from 'diff'

/** Counts from 1, and includes both ends. */
export interface LineRange {
  from: number
  to: number
}

export interface ChangedFile {
  /** An absolute path. */
  file: string
  status: 'added' | 'modified' | 'renamed' | 'deleted'
  /** Where a renamed file was. */
  oldFile?: string
  /** Its added and changed lines, and both neighbours of removed ones. Absent if all of it counts: new or binary. */
  lines?: LineRange[]
  isSubmodule?: boolean
}

interface Options {
  input?: string
  env?: Record<string, string>
  /** What to tell the user if git fails, in place of git's own words. */
  failure?: () => Promise<string>
}

const config = ['core.quotePath=false', 'core.splitIndex=false', 'core.fsmonitor=false', 'core.hooksPath=/dev/null']

async function git(cwd: string, args: string[], { input, env, failure }: Options = {}): Promise<string> {
  const running = promisify(execFile)('git', [...config.flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_DIFF_OPTS: '', ...env },
    maxBuffer: Infinity,
  })
  // If git ends without reading its input, its exit code says why.
  running.child.stdin!.on('error', () => {}).end(input)
  try {
    return (await running).stdout
  } catch (cause) {
    const { code, stderr, message } = cause as { code: string | number; stderr?: string; message: string }
    if (code === 'ENOENT') throw new RedproofError('no-git', 'This needs git, which is not on the PATH.', { cause })
    throw new RedproofError('git-failed', (await failure?.()) ?? `git failed in ${cwd}: ${stderr?.trim() || message}`, {
      cause,
    })
  }
}

/** The top of the working tree that holds `folder`, with links resolved. Throws a RedproofError outside of one. */
export async function repositoryRoot(folder: string): Promise<string> {
  return path.resolve((await git(folder, ['rev-parse', '--show-toplevel'])).replace(/\n$/, ''))
}

async function listFiles(folder: string, flags: string[]): Promise<string[]> {
  const names = new Set((await git(folder, ['ls-files', '-z', ...flags])).split('\0'))
  // A name that ends in a slash is another repository.
  return [...names].filter((name) => name !== '' && !name.endsWith('/')).map((name) => path.join(folder, name))
}

/** Absolute paths of the files under `folder` that are in the index, even if they are gone from the disk. */
export function trackedFiles(folder: string): Promise<string[]> {
  return listFiles(folder, [])
}

/** Those of them that are gone from the disk. */
export function deletedFiles(folder: string): Promise<string[]> {
  return listFiles(folder, ['--deleted'])
}

/** Absolute paths of the files under `folder` that are neither tracked nor ignored. */
export function untrackedFiles(folder: string): Promise<string[]> {
  return listFiles(folder, ['--others', '--exclude-standard', '--exclude=node_modules'])
}

async function shallowHint(folder: string): Promise<string> {
  const isShallow = (await git(folder, ['rev-parse', '--is-shallow-repository'])).trim() === 'true'
  return isShallow
    ? ' This clone is shallow: run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.'
    : ''
}

export async function resolveCommit(folder: string, ref: string): Promise<string> {
  const failure = async () => `"${ref}" is not a commit in this repository.${await shallowHint(folder)}`
  return (await git(folder, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`], { failure })).trim()
}

export async function mergeBase(folder: string, ref: string, head = 'HEAD'): Promise<string> {
  const commits = await Promise.all([resolveCommit(folder, ref), resolveCommit(folder, head)])
  const failure = async () => `"${ref}" and "${head}" have no commit in common.${await shallowHint(folder)}`
  return (await git(folder, ['merge-base', ...commits], { failure })).trim()
}

/** The subjects of the commits that `to` has and `from` lacks, but for merges. */
export async function commitSubjects(root: string, from: string, to: string): Promise<string[]> {
  const lines = (await git(root, ['rev-list', '--no-merges', '--format=%x00%s', `${from}..${to}`, '--'])).split('\n')
  return lines.filter((line) => line.startsWith('\0')).map((line) => line.slice(1))
}

/** What changed in the whole repository since HEAD left `ref`, uncommitted and untracked files included. */
export async function changedSince(folder: string, ref: string): Promise<ChangedFile[]> {
  const [root, base] = await Promise.all([repositoryRoot(folder), mergeBase(folder, ref)])
  return changedFiles(root, base)
}

/** The differences between two commits. Without `to`, between a commit and the working tree, untracked files too. */
export async function changedFiles(root: string, from: string, to?: string): Promise<ChangedFile[]> {
  const [text, untracked, { parsePatch }] = await Promise.all([
    diffText(root, from, to, 0),
    to ? [] : untrackedFiles(root),
    import('diff'),
  ])
  const submodule = /^[-+]Subproject commit [0-9a-f]{40}/
  const changes = new Map<string, ChangedFile>()
  // A path comes twice if a file became a link, or if it was taken out of the index and left on the disk.
  const add = ({ file, ...rest }: ChangedFile) =>
    changes.set(file, changes.has(file) ? { file, status: 'modified' } : { file, ...rest })
  for (const patch of text === '' ? [] : parsePatch(text)) {
    const isSubmodule = submodule.test(patch.hunks[0]?.lines[0] ?? '')
    add({ ...changeOf(patch, root), ...(isSubmodule && { isSubmodule }) })
  }
  for (const file of untracked) add({ file, status: 'added' })
  return [...changes.values()].toSorted((a, b) => (a.file < b.file ? -1 : 1))
}

function changeOf(patch: StructuredPatch, root: string): ChangedFile {
  const at = (name: string | undefined) => path.join(root, name!.slice('a/'.length))
  if (patch.isDelete) return { file: at(patch.oldFileName), status: 'deleted', lines: [] }
  const file = at(patch.newFileName)
  if (patch.isCreate) return { file, status: 'added' }
  // For a removal, the parser gives the line after it.
  const lines = patch.hunks.map(({ newStart, newLines }) =>
    newLines === 0
      ? { from: Math.max(1, newStart - 1), to: newStart }
      : { from: newStart, to: newStart + newLines - 1 },
  )
  return {
    file,
    ...(patch.isRename ? { status: 'renamed', oldFile: at(patch.oldFileName) } : { status: 'modified' }),
    ...(!patch.isBinary && { lines }),
  }
}

function diffText(root: string, from: string, to: string | undefined, context: number): Promise<string> {
  const options = ['--patch', `--unified=${context}`, '--find-renames', '--end-of-options']
  return git(root, to ? ['diff-tree', '-r', ...options, from, to, '--'] : ['diff-index', ...options, from, '--'])
}

/** Writes `files`, as a checkout of `commit` would, to the same relative paths under `target`. */
export async function exportFiles(root: string, commit: string, files: string[], target: string): Promise<void> {
  mkdirSync(target, { recursive: true })
  if (files.length === 0) return
  const env = { GIT_INDEX_FILE: `${target}.index` }
  const input = files.map((file) => `${relativePath(file, root)}\0`).join('')
  try {
    await git(root, ['read-tree', '--no-sparse-checkout', '--no-recurse-submodules', commit], { env })
    await git(root, ['checkout-index', '--force', '-z', '--stdin', `--prefix=${target}/`], { env, input })
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true })
  }
}

/** The files that hold any of these texts: those of `commit`, or of the working tree, untracked ones too. */
export async function filesMentioning(root: string, texts: string[], commit?: string): Promise<string[]> {
  if (texts.length === 0) return []
  const args = [
    'grep',
    '-lIzF',
    '--no-color',
    '--no-recurse-submodules',
    '-f',
    '-',
    commit ?? '--untracked',
    '--',
    ':!*node_modules/*',
  ]
  const found = await git(root, args, { input: texts.join('\n') }).catch((error: Error) => {
    // The exit code for "no match".
    if ((error.cause as { code?: unknown }).code === 1) return ''
    throw error
  })
  const names = found.split('\0').filter(Boolean)
  return names.map((name) => path.join(root, commit ? name.slice(commit.length + 1) : name))
}
