import { existsSync } from 'node:fs'
import path from 'node:path'
import { isDependency, readManifest, resolveFile } from '@redproof/base'
import { filesNamedBy, simpleCommands } from '@redproof/base/process'
import { readJob } from '@redproof/engine/command'
import type { LiteralEdit, StaticMutation } from './declarations/types.ts'
import type { Memo } from './memo.ts'

export interface ScriptJob {
  file: string
  /** The scripts that its command runs. For a command that names none, the job file stands in. */
  scripts: string[]
  missing: string[]
  mutations: StaticMutation[]
}

const scriptPath = /^[^-$*=:][^$*=:]*\.([cm]?[jt]sx?|py|rb|sh|bash|ps1|php|pl)$/
const dataFile = /\.(jsonc?|ya?ml|toml|txt|md|env|csv|xml|log)$|\.config\.\w+$/

export function readScriptJob(file: string, root: string, memo: Memo): ScriptJob {
  return memo.remember(`job ${file}`, (use) => {
    use(file, path.join(root, 'package.json'))
    const job = readJob(file, root)
    const mutations = job.mutations.map(({ name, edits, declaredAt }) => ({
      name: String(name),
      line: declaredAt.line,
      edits: edits as LiteralEdit[],
      files: (edits as LiteralEdit[]).map((edit) => String(edit?.file)),
    }))
    const command = withPackageScripts(job.guard, root)
    const words = simpleCommands(command).flat()
    use(...words.map((word) => path.resolve(root, word)))
    const targets = mutations.flatMap(({ edits }) => edits.map((edit) => resolveFile(String(edit?.file), root)))
    const scripts = filesNamedBy(command, root).filter(
      (named) => !isDependency(named) && !dataFile.test(named) && !targets.includes(named),
    )
    // Only a lone command is judged: an earlier one may change the folder, or build the script.
    const script = simpleCommands(job.guard).length === 1 ? words.find((word) => scriptPath.test(word)) : undefined
    const missing =
      script && scripts.length === 0 && !existsSync(path.resolve(root, script)) ? [path.resolve(root, script)] : []
    return { file, scripts: scripts.length > 0 ? [...new Set(scripts)] : [file], missing, mutations }
  })
}

/** For `npm run qa`, also the command of the script `qa`. */
function withPackageScripts(command: string, root: string): string {
  const { scripts = {} } = readManifest(root) ?? {}
  const called = simpleCommands(command)
    .filter(([program]) => /^(npm|pnpm|yarn|bun)$/.test(program!))
    .flatMap((words) => words.filter((word) => Object.hasOwn(scripts, word)).slice(0, 1))
  return [command, ...called.map((name) => scripts[name])].join('\n')
}
