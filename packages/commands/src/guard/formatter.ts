// The project's own formatter, if it has one that we can hand a text to.
import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { memoize, packageFolder, readManifest } from '@redproof/base'

const formatters: Record<string, (file: string) => string[]> = {
  prettier: (file) => ['--stdin-filepath', file],
  oxfmt: (file) => [`--stdin-filepath=${file}`],
  '@biomejs/biome': (file) => ['format', `--stdin-file-path=${file}`],
}

const timeout = 60_000

function format(name: string, file: string, input: string, cwd: string): string | undefined {
  const folder = packageFolder(name, file)
  const { bin } = (folder ? readManifest(folder) : {}) as { bin?: string | Record<string, string> }
  const script = typeof bin === 'string' ? bin : bin?.[name.split('/').at(-1)!]
  if (!script) return undefined
  const args = [path.join(folder!, script), ...formatters[name]!(file)]
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd,
    input,
    timeout,
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  return status === 0 && stdout ? stdout : undefined
}

/**
 * `model` is the file as it is now, or a neighbour of a new one. Only a formatter that leaves the model as it is gets
 * used: any other is not the project's, or would rewrite lines that are not ours.
 */
export function projectFormatter(cwd: string) {
  const chosen = memoize((model: { file: string; text: string }) =>
    Object.keys(formatters).find((name) => format(name, model.file, model.text, cwd) === model.text),
  )
  return (file: string, text: string, model: { file: string; text: string }): string => {
    const name = chosen(model)
    return (name && format(name, file, text, cwd)) ?? text
  }
}
