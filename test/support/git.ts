import { execFileSync } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import path from 'node:path'

/** Makes `root` a repository whose branch `main` holds all that is there now. */
export function createRepository(root: string) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' }
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], { cwd: root, env, encoding: 'utf8', stdio: 'pipe' }).trim()

  function commit(message = 'change') {
    git('add', '--all')
    git('commit', '--allow-empty', '--message', message)
    return git('rev-parse', 'HEAD')
  }

  git('init', '--initial-branch=main')
  appendFileSync(path.join(root, '.git/info/exclude'), 'node_modules\n')
  commit('start')
  return { git, commit }
}
