import childProcess from 'node:child_process'
import path from 'node:path'

// Taken now, because a worker asks in the middle of a test, which may have replaced it.
const { spawnSync } = childProcess

/**
 * The commit that is checked out, the id of this folder's tree in it, the files that git tracks, and those of this
 * folder that are changed or new. Undefined where there is no commit or no git.
 */
export function checkoutStateSync(folder: string) {
  function git(...args: string[]): string | undefined {
    const { status, stdout } = spawnSync('git', args, { cwd: folder, encoding: 'utf8', maxBuffer: Infinity })
    return status === 0 ? stdout : undefined
  }
  const files = (...args: string[]) =>
    (git(...args) ?? '').split('\0').flatMap((name) => (name ? path.resolve(folder, name) : []))
  const [commit, tree] = git('rev-parse', 'HEAD', 'HEAD:./')?.split('\n') ?? []
  if (!commit) return undefined
  const changed = [
    ...files('diff', '--name-only', '--relative', '-z', 'HEAD', '--'),
    ...files('ls-files', '-z', '--others', '--exclude-standard'),
  ]
  return { commit, tree, tracked: new Set(files('ls-files', '-z', ':/')), changed: new Set(changed) }
}
