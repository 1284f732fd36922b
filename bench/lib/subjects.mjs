import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { mustRun } from './process.mjs'

export const repository = path.join(import.meta.dirname, '../..')
export const benchFolder = path.resolve(process.env.REDPROOF_BENCH_DIR ?? path.join(repository, '.cache/bench'))

/** The folders of bench/subjects, and the package whose tarball holds the source and the tests of each. */
export const pinned = {
  zod: 'zod',
  rtk: '@reduxjs/toolkit',
  'query-core': '@tanstack/query-core',
  keyvaluecache: '@apollo/utils.keyvaluecache',
}

const quietly = ['--no-audit', '--no-fund', '--ignore-scripts', '--prefer-offline']
const ourPackage = path.join(benchFolder, '.redproof')
const remove = (file) => fs.rmSync(file, { recursive: true, force: true })
const copy = (from, to, filter) => fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter })

/** A pinned subject by its name, or an installed project by its folder. All tools run in `root`, which is a copy. */
export function subjectOf(given) {
  const isPinned = Object.hasOwn(pinned, given)
  const origin = isPinned ? path.join(repository, 'bench/subjects', given) : path.resolve(given)
  const name = path.basename(origin)
  const root = path.join(benchFolder, isPinned ? name : `${name}-${hashOf([origin]).slice(0, 6)}`)
  const strykerConfig = JSON.parse(fs.readFileSync(path.join(origin, 'stryker.config.json'), 'utf8'))
  const { testRunner: runner, mutate } = strykerConfig
  if (!['vitest', 'jest'].includes(runner) || !Array.isArray(mutate))
    throw new Error(`The stryker.config.json of ${given} needs a list in "mutate", and Vitest or Jest as "testRunner".`)
  const at = (file) => path.join(root, file)
  return { name, origin, root, runner, strykerConfig, at, package: isPinned ? pinned[name] : undefined }
}

const hashOf = (parts) => parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex')

/** Packs the checkout as a release is packed, and installs that once for all subjects. */
export async function pack(checkout = repository) {
  fs.mkdirSync(ourPackage, { recursive: true })
  const { version } = JSON.parse(fs.readFileSync(path.join(checkout, 'package.json'), 'utf8'))
  await mustRun('npm', ['pack', '--pack-destination', ourPackage], { cwd: checkout })
  remove(path.join(ourPackage, 'node_modules/redproof'))
  const args = ['install', '--no-save', '--prefix', ourPackage, ...quietly, `./redproof-${version}.tgz`]
  await mustRun('npm', args, { cwd: ourPackage })
}

/** Makes the subject's copy, and puts Redproof in it. Its packages are kept until a manifest or a lockfile changes. */
export async function install(subject) {
  const { root, origin, at } = subject
  const manifests = fs.readdirSync(origin).filter((name) => /^package\.json$|[.-]lock\b/.test(name))
  const stamp = hashOf(manifests.map((name) => fs.readFileSync(path.join(origin, name))))
  const stampFile = at('node_modules/.bench-stamp')
  if (!fs.existsSync(stampFile) || fs.readFileSync(stampFile, 'utf8') !== stamp) {
    remove(root)
    copy(origin, root, (file) => path.basename(file) !== '.git')
    // A repository of its own, so that no tool picks up the checkout's settings or ignore rules.
    await mustRun('git', ['init', '--quiet'], { cwd: root })
    if (subject.package) await mustRun('npm', ['install', '--no-save', ...quietly], { cwd: root })
    fs.writeFileSync(stampFile, stamp)
  }
  // Its libraries go inside it, so that they replace none of the project's.
  const installed = path.join(ourPackage, 'node_modules')
  remove(at('node_modules/redproof'))
  copy(path.join(installed, 'redproof'), at('node_modules/redproof'))
  copy(installed, at('node_modules/redproof/node_modules'), (file) => file !== path.join(installed, 'redproof'))
  resetSource(subject)
}

/** Undoes whatever an earlier part, or one that was killed, wrote. */
export function resetSource({ at, origin, root, package: name }) {
  for (const folder of ['reports', '.stryker-tmp', '.oxmutate']) remove(at(folder))
  const isSource = (file) =>
    !['node_modules', '.git'].includes(path.basename(file)) && !fs.lstatSync(file).isSymbolicLink()
  copy(origin, root, isSource)
  if (!name) return
  remove(at('src'))
  copy(at(`node_modules/${name}/src`), at('src'))
}

export function loadSaved(name) {
  const file = path.join(benchFolder, 'results', `${name}.json`)
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined
}

export function save(name, value) {
  fs.mkdirSync(path.join(benchFolder, 'results'), { recursive: true })
  fs.writeFileSync(path.join(benchFolder, 'results', `${name}.json`), JSON.stringify(value, null, 1))
}
