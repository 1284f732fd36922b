// How Redproof's own files get into a project's tests.
import { copyFileSync } from 'node:fs'
import path from 'node:path'
import { distFile, escapeRegExp, slashed } from '@redproof/base'
import type { TestProject } from 'vitest/node'

/** Vitest would transform a linked copy of Redproof as if it were the project's own code. */
export function leaveOurFilesToNode({ config }: TestProject): void {
  const deps = ((config.server ??= {}).deps ??= {})
  ;(deps.external ??= []).push(new RegExp(`^${escapeRegExp(slashed(distFile('.')))}/`))
}

/** Inlined, so that it runs again for each file of a worker that isn't isolated. */
export function addSetupFile({ config, vite }: TestProject, name: string): void {
  const file = slashed(distFile(name))
  config.setupFiles.unshift(file)
  // For a DOM environment, Vite serves nothing from outside the workspace.
  vite.config.server.fs.allow.push(slashed(distFile('.')))
  const deps = ((config.server ??= {}).deps ??= {})
  if (deps.inline !== true) deps.inline = [...(deps.inline ?? []), new RegExp(`^${escapeRegExp(file)}$`)]
}

/** A browser is served only the project's own files, so in a scratch copy one of ours becomes one of those. */
export function copySetupFile({ config }: TestProject, name: string): void {
  const file = slashed(path.join(config.root, `.redproof-${name}`))
  copyFileSync(distFile(name), file)
  if (!config.setupFiles.includes(file)) config.setupFiles.unshift(file)
}

/** For a plain run that becomes a mutation run, whose workers install their own host. */
export function removeSetupFile({ config }: TestProject): void {
  config.setupFiles = config.setupFiles.filter((file) => !file.endsWith('/dist/vitest-setup.js'))
}
