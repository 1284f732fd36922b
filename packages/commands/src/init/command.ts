import path from 'node:path'
import { parseArgs } from 'node:util'
import {
  dependsOn,
  foldersUpFrom,
  memberGlobs,
  readManifest,
  RedproofError,
  relativePath,
  workspaceRoot,
} from '@redproof/base'
import { structuredPatch } from 'diff'
import colors from 'picocolors'
import { addAgentInstructions } from './agents.ts'
import { type Change, createDraft, writeChanges } from './draft.ts'
import { addPreload, type PackageManager, preloadOption } from './npmrc.ts'
import { findRunnerUses, nearestPackage, packageManagerOf, type RunnerUse } from './packages.ts'
import { ignoreReports, narrowGuards, setUpRunner } from './set-up.ts'

const help = `Usage: redproof init [options]

Sets up this package, or each package of this workspace: the Vitest or Jest config, a script named after the runner,
and the ignore entry for reports. It is safe to repeat. It exits with 1 if a step is left for you to do by hand.

  --dry-run  print the changes, and write nothing
  --agents   also add instructions for coding agents to AGENTS.md
  --npx      also edit .npmrc, so that \`npx vitest --mutate\` and \`npx jest --mutate\` work`

export async function run(args: string[]): Promise<number> {
  const flag = { type: 'boolean' } as const
  const { values } = parseArgs({
    args,
    options: { 'dry-run': flag, npx: flag, agents: flag, help: { ...flag, short: 'h' } },
  })
  if (values.help) {
    console.log(help)
    return 0
  }
  const root = nearestPackage(process.cwd())
  const workspace = workspaceRoot(root)
  const manager = packageManagerOf(workspace)
  const uses = findRunnerUses(root)
  if (uses.length === 0) {
    throw new RedproofError(
      'no-runner',
      `Nothing in ${root} uses Vitest or Jest. Add one with \`${adding(manager, workspace)} vitest\`, then run this again.`,
    )
  }

  const draft = createDraft()
  for (const use of uses) setUpRunner(use, uses, draft)
  narrowGuards(root, draft)
  ignoreReports(root, memberGlobs(root).length > 0, draft)
  const npmrcStep = `add \`${preloadOption}\` to its \`node-options\``
  if (values.npx) draft.edit(path.join(workspace, '.npmrc'), npmrcStep, (text) => addPreload(text, manager))
  if (values.agents) {
    const commands = [
      ...new Set(uses.map(({ runner }) => `npx redproof ${runner}${runner === 'vitest' ? ' run' : ''} --mutate`)),
    ]
    draft.edit(path.join(root, 'AGENTS.md'), "remove Redproof's section, and run this again", (text) =>
      addAgentInstructions(text, commands),
    )
  }

  const changes = draft.changes()
  if (!values['dry-run']) writeChanges(changes)
  const lines = [
    ...changes.flatMap((change) => describeChange(change, values['dry-run'] ?? false)),
    ...draft.manual.map(
      ({ file, step, reason }) =>
        `${colors.yellow('By hand')}  ${shown(file)}: ${step}.\n         It was not edited, because ${reason.replace(/\.$/, '')}.`,
    ),
  ]
  const isInstalled =
    foldersUpFrom(workspace).some((folder) => dependsOn(readManifest(folder), 'redproof')) ||
    uses.every(({ manifest }) => dependsOn(manifest, 'redproof'))
  console.log(`${lines.join('\n') || 'Everything is set up already.'}\n`)
  if (!isInstalled) console.log(`Add Redproof to the project:  ${adding(manager, workspace)} redproof`)
  console.log(
    values['dry-run'] ? 'This was a dry run: nothing was written.' : nextCommands(uses, root, manager, values.npx),
  )
  return draft.manual.length > 0 ? 1 : 0
}

const shown = (file: string) => relativePath(file, process.cwd())

function describeChange({ file, before, after }: Change, isDryRun: boolean): string[] {
  if (!isDryRun) return [`${colors.green(before === undefined ? 'Created' : 'Updated')}  ${shown(file)}`]
  const changed = structuredPatch('', '', before ?? '', after, '', '', { context: 0 }).hunks.flatMap(
    ({ lines }) => lines,
  )
  return [
    `Would ${before === undefined ? 'create' : 'update'} ${shown(file)}`,
    ...changed
      .filter((line) => !line.startsWith('\\'))
      .map((line) => (line.startsWith('+') ? colors.green : colors.red)(`  ${line[0]} ${line.slice(1)}`.trimEnd())),
  ]
}

function adding(manager: PackageManager, workspace: string): string {
  if (manager === 'npm') return 'npm install -D'
  return `${manager} add -D${manager === 'pnpm' && memberGlobs(workspace).length > 0 ? ' -w' : ''}`
}

function nextCommands(uses: RunnerUse[], root: string, manager: PackageManager, hasPreload = false): string {
  const commands = uses
    .filter((use) => use === uses.find(({ runner }) => runner === use.runner))
    .map(({ runner, folder, config, runsBare, namedConfigs: [named] }) => {
      const start = manager !== 'npm' ? manager : hasPreload ? 'npx' : 'npx redproof'
      const option = !config && !runsBare && named ? ` --config ${relativePath(named, folder)}` : ''
      return `  ${start} ${runner}${runner === 'vitest' ? ' run' : ''} --mutate${option}${folder === root ? '' : `    (in ${shown(folder)})`}`
    })
  const automatic = 'To try mutants of your code with nothing declared, pass --mutate.auto=<a source file>.'
  return ['Declare a mutation in a test with `mustCatch`, then run:', ...commands, automatic].join('\n')
}
