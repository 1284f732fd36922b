import childProcess from 'node:child_process'

// Taken now, because a worker asks in the middle of a test, which may have replaced it.
const { spawnSync } = childProcess

/** Whether git tracks this file, or one in this folder. Undefined where there is no repository or no git. */
export function isTrackedSync(file: string, folder: string): boolean | undefined {
  const { status } = spawnSync('git', ['--literal-pathspecs', 'ls-files', '--error-unmatch', '--', file], {
    cwd: folder,
    stdio: 'ignore',
  })
  return status === 0 || status === 1 ? status === 0 : undefined
}
