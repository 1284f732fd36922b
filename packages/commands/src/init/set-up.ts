import { existsSync } from 'node:fs'
import path from 'node:path'
import {
  defaultConfig,
  dependsOn,
  findRunner,
  foldersUpFrom,
  isInside,
  packageFolder,
  readJson,
  readManifest,
  RedproofError,
  relativePath,
  workspaceMembers,
} from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'
import { aliasesOf } from '@redproof/syntax'
import type { Draft } from './draft.ts'
import { addPreset, manualJestStep, needsWrapper, newJestConfig } from './jest-config.ts'
import { setJson, takeJson } from './json.ts'
import { appendLines } from './lines.ts'
import type { RunnerUse } from './packages.ts'
import { launcherScript } from './scripts.ts'
import { addPlugin, manualVitestStep, newVitestConfig } from './vitest-config.ts'

export function setUpRunner(use: RunnerUse, all: RunnerUse[], draft: Draft): void {
  const { runner, folder, manifest, config } = use
  const manifestFile = path.join(folder, 'package.json')
  // This also refuses a runner that is too old.
  const version = packageFolder(runner, folder) && findRunner(runner, folder).version
  for (const file of new Set([config ?? [], use.namedConfigs].flat())) {
    if (runner === 'vitest') draft.edit(file, manualVitestStep, (text) => addPlugin(text, file))
    else if (file.endsWith('.json')) editJestJson(file, use, draft)
    else draft.edit(file, manualJestStep, (text) => addPreset(text, file))
  }
  if (!config && use.runsBare && runner === 'jest') createJestConfig(use, all, draft)
  else if (!config && use.runsBare) createVitestConfig(use, all, version, draft)
  if (!existsSync(manifestFile) && config) return
  draft.edit(manifestFile, `run \`redproof ${runner} --mutate\`, or name that in a script`, (text) => {
    const script = launcherScript(runner, manifest.scripts)
    return script === manifest.scripts?.[runner] ? text : setJson(text, ['scripts', runner], script)
  })
}

/** A root that only holds the dependency gets its members as projects, so that each keeps its own config and root. */
function projectsOf({ runner, folder, hasScript }: RunnerUse, all: RunnerUse[]): string[] {
  const members = all.filter(
    (other) => other.runner === runner && other.folder !== folder && isInside(other.folder, folder),
  )
  return hasScript ? [] : members.map((member) => relativePath(member.folder, folder))
}

function createJestConfig(use: RunnerUse, all: RunnerUse[], draft: Draft): void {
  const projects = projectsOf(use, all).map((member) => `<rootDir>/${member}`)
  if (projects.length === 0) {
    const file = path.join(use.folder, 'package.json')
    const mapped = aliasesOf(use.folder).map(({ find, target }) => [find, `<rootDir>/${target}`])
    editJestJson(file, use, draft)
    if (mapped.length === 0 || draft.manual.some((step) => step.file === file)) return
    return draft.edit(file, manualJestStep, (text) =>
      setJson(text, ['jest', 'moduleNameMapper'], Object.fromEntries(mapped)),
    )
  }
  const config = newJestConfig(JSON.stringify({ projects }, null, 2))
  draft.edit(path.join(use.folder, 'jest.config.cjs'), manualJestStep, () => config)
}

const angularStep = "prove the guards with `redproof run`, or write a Vitest config that compiles Angular's components"

function createVitestConfig(use: RunnerUse, all: RunnerUse[], version: string | undefined, draft: Draft): void {
  const { folder, manifest } = use
  // Vitest 4 looks for a config in the folders above, and a new one here would hide that.
  const inherited = foldersUpFrom(folder)
    .map((above) => defaultConfig('vitest', above, undefined))
    .find(Boolean)
  if (inherited && !(Number.parseInt(version ?? '') >= 5)) {
    if (!all.some(({ config }) => config === inherited))
      draft.edit(inherited, manualVitestStep, (text) => addPlugin(text, inherited))
    return
  }
  const isTyped = existsSync(path.join(folder, 'tsconfig.json')) || dependsOn(manifest, 'typescript')
  const file = path.join(folder, `vitest.config.${manifest.type === 'module' ? '' : 'm'}${isTyped ? 'ts' : 'js'}`)
  if (dependsOn(manifest, '@angular/build') && !use.hasScript)
    return draft.edit(file, angularStep, () => {
      throw new RedproofError('needs-hand-edit', '`ng test` starts Vitest itself, on code that it has built')
    })
  draft.edit(file, manualVitestStep, () => newVitestConfig(projectsOf(use, all), aliasesOf(folder)))
}

function editJestJson(file: string, { folder, manifest, namedConfigs }: RunnerUse, draft: Draft): void {
  const isManifest = path.basename(file) === 'package.json'
  draft.edit(file, manualJestStep, (text) => {
    if (dependsOn(manifest, 'react-scripts'))
      throw new RedproofError('needs-hand-edit', 'react-scripts makes its own Jest config')
    const options = (isManifest ? (manifest.jest ?? {}) : readJson(file, 'it').value) as Record<string, unknown>
    if (typeof options !== 'object' || !options)
      throw new RedproofError('needs-hand-edit', 'its Jest options are in another file')
    if (options.preset === 'redproof') return text
    const own = Object.keys(options).find((key) => needsWrapper.test(key))
    if (!own) return setJson(text, [...(isManifest ? ['jest'] : []), 'preset'], 'redproof')
    // Other files may name a JSON config, so only options that Jest finds by itself are moved.
    if (!isManifest || namedConfigs.includes(file))
      throw new RedproofError('needs-hand-edit', `it sets \`${own}\`, and JSON can't call a function`)
    const { rest, taken } = takeJson(text, 'jest')
    draft.edit(path.join(folder, 'jest.config.cjs'), manualJestStep, () => newJestConfig(taken))
    return rest
  })
}

export function ignoreReports(root: string, isWorkspace: boolean, draft: Draft): void {
  const entry = `${isWorkspace ? '**/' : ''}reports/redproof/`
  const covering = isWorkspace
    ? /^(reports\/?|\*\*\/reports(\/redproof)?\/?)$/
    : /^(\/|\*\*\/)?reports(\/redproof)?\/?$/
  draft.edit(path.join(root, '.gitignore'), `add \`${entry}\``, (text) =>
    text.split('\n').some((line) => covering.test(line.trim())) ? text : appendLines(text, [entry]),
  )
}

/** These call their own classes `*.guard.ts`, and the tests of those `*.guard.spec.ts`. */
const frameworksWithGuards = ['@nestjs/common', '@angular/core']
const guardTests = ['**/*.guard.test.*']

/** Keeps `check` and `run --baseline` off a framework's guards, unless the settings say what a guard is already. */
export function narrowGuards(root: string, draft: Draft): void {
  const manifests = [...foldersUpFrom(root), ...workspaceMembers(root)].map(readManifest)
  if (!manifests.some((manifest) => frameworksWithGuards.some((name) => dependsOn(manifest, name)))) return
  const { settings, file = path.join(root, 'redproof.config.json') } = loadSettings(root)
  if (settings.guards) return
  draft.edit(file, `set \`guards\` to ${JSON.stringify(guardTests)}`, (text) => {
    if (!/\.jsonc?$/.test(file)) throw new RedproofError('needs-hand-edit', 'it is code')
    return text ? setJson(text, ['guards'], guardTests) : `{\n  "guards": ${JSON.stringify(guardTests)}\n}\n`
  })
}
