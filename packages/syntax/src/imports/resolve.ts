// Resolves an import where there is no runner to ask. The library is plain JavaScript, so it loads on any system.
import fs from 'node:fs'
import path from 'node:path'
import {
  attempt,
  foldersUpFrom,
  isDependency,
  isFile,
  memoize,
  readJson,
  readManifest,
  relativePath,
  requireLazily,
  type Use,
  workspaceMembers,
  workspaceRoot,
} from '@redproof/base'
import type { Alias } from './aliases.ts'
import type { FileSystem } from 'enhanced-resolve'

export interface Resolver {
  /** The real path of the file that an import loads. Undefined for a built-in module and for what can't be found. */
  file(specifier: string, importer: string, use?: Use): string | undefined
  /** The same for the project's own files only. Of a workspace's package it gives the source, built or not, installed or not. */
  source(specifier: string, importer: string): string | undefined
}

const rules = {
  conditionNames: ['node', 'import', 'require'],
  mainFields: ['main', 'module'],
  extensions: ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.json', '.vue', '.svelte'],
  extensionAlias: {
    '.js': ['.js', '.ts', '.tsx', '.jsx'],
    '.jsx': ['.jsx', '.tsx'],
    '.mjs': ['.mjs', '.mts'],
    '.cjs': ['.cjs', '.cts'],
  },
}
const anchors = ['package.json', 'tsconfig.json', 'jsconfig.json', 'node_modules']
const builtFile = /^(?:dist|build|lib|out)\/(?:(?:esm?|cjs|src)\/)?(.*)\.[cm]?js$/

/**
 * Resolves by the rules that TypeScript and the bundlers share. It remembers what it reads, so make a new one when
 * files may have changed. `use` is told each path that an answer depends on.
 */
export function createResolver(aliases: readonly Alias[] = []): Resolver {
  const fileSystem = rememberingFileSystem()
  const libraryFor = memoize((configFile: string | undefined) =>
    requireLazily<typeof import('enhanced-resolve')>('enhanced-resolve').ResolverFactory.createResolver({
      ...rules,
      fileSystem,
      tsconfig: configFile ? { configFile, references: 'auto' } : false,
    }),
  )
  const configsOf = memoize(configsFor)
  const rootOf = memoize((folder: string) => workspaceRoot(folder))
  const membersOf = memoize((root: string) => new Map(workspaceMembers(root).map((at) => [readManifest(at)?.name, at])))

  /** A name that is no path means the same in all folders up to the nearest that has packages or settings. */
  const anchorOf: (folder: string) => string = memoize((folder: string) => {
    const isAnchor = path.dirname(folder) === folder || anchors.some((name) => fs.existsSync(path.join(folder, name)))
    return isAnchor ? folder : anchorOf(path.dirname(folder))
  })

  const resolve = memoize((key: string) => {
    const [folder, specifier] = key.split('\0') as [string, string]
    const { configs, tried } = specifier.startsWith('.') ? { configs: [], tried: [] } : configsOf(folder)
    const looked = new Set(tried)
    // A config that can't be read, or whose `paths` lead nowhere, must not hide an installed package.
    for (const config of [...configs, undefined]) {
      try {
        const context = { fileDependencies: looked, missingDependencies: looked }
        const found = libraryFor(config).resolveSync({}, folder, specifier.replace(/\?.*/, ''), context)
        // The library reads `#` as the start of a fragment, and escapes the ones in the path that it returns.
        if (found) return { found: found.replaceAll('\0#', '#'), looked }
      } catch {
        continue
      }
    }
    return { found: undefined, looked }
  })

  function file(specifier: string, importer: string, use?: Use) {
    const { found, looked } = resolve(`${path.dirname(importer)}\0${specifier}`)
    use?.(...looked)
    return found
  }

  function sourceInMember(specifier: string, importer: string) {
    const [, name, rest] = /^((?:@[^/]+\/)?[^./][^/]*)(.*)/.exec(specifier) ?? []
    const member = name && membersOf(rootOf(path.dirname(importer))).get(name)
    if (!member) return undefined
    const own = resolve(`${member}\0${readManifest(member)?.exports ? specifier : `.${rest || '/'}`}`)
    const built = (own.found ? [own.found] : [...own.looked]).map((at) => builtFile.exec(relativePath(at, member))?.[1])
    const sources = built.map((stem) => stem && resolve(`${member}\0./src/${stem}`).found)
    return sources.find(Boolean) ?? own.found
  }

  /** The runner's aliases come last, since they also put mocks in the place of real modules. */
  function sourceByAlias(specifier: string, importer: string) {
    const alias = aliases.find(({ find }) => new RegExp(find).test(specifier))
    const target = alias && specifier.replace(new RegExp(alias.find), alias.target)
    const found = target ? file(target, importer) : sourceInSvelteKit(specifier, importer)
    return found && !isDependency(found) ? found : undefined
  }

  /** Its tsconfig is generated, and so is not there in a fresh clone. */
  function sourceInSvelteKit(specifier: string, importer: string) {
    if (!/^\$lib(\/|$)/.test(specifier)) return undefined
    const home = foldersUpFrom(path.dirname(importer)).find((at) => isFile(path.join(at, 'svelte.config.js')))
    return home && resolve(`${home}\0./src/${specifier.slice(1)}`).found
  }

  return {
    file,
    source(specifier, importer) {
      const { found } = resolve(
        `${specifier.startsWith('.') ? path.dirname(importer) : anchorOf(path.dirname(importer))}\0${specifier}`,
      )
      if (found && isDependency(found)) return undefined
      const mayBeBuilt = !found || (!specifier.startsWith('.') && /\.[cm]?js$/.test(found))
      return (
        (mayBeBuilt && sourceInMember(specifier, importer)) ||
        found ||
        (specifier.startsWith('.') ? undefined : sourceByAlias(specifier, importer))
      )
    },
  }
}

/** For one question. See `createResolver`. */
export const resolveImport: Resolver['file'] = (...question) => createResolver().file(...question)

/** Most paths that are tried don't exist, and an error with a stack for each costs more than the look-up. */
const missing = Object.assign(new Error('No such file'), { code: 'ENOENT' })

/** Not the library's cached one, which starts timers. Its JSON may have no BOM. */
function rememberingFileSystem(): FileSystem {
  function remembering(read: (file: string) => unknown) {
    const outcomeOf = memoize((file: string) => {
      try {
        const value = read(file)
        return value === missing ? { error: missing } : { value }
      } catch (error) {
        return { error }
      }
    })
    return (file: string, ...rest: unknown[]) => {
      const { value, error } = outcomeOf(file)
      ;(rest.at(-1) as (error: unknown, value: unknown) => void)(error ?? null, value)
    }
  }
  return {
    stat: remembering((file) => fs.statSync(file, { throwIfNoEntry: false }) ?? missing),
    readlink: remembering((file) => fs.readlinkSync(file)),
    readFile: remembering((file) => Buffer.from(textForLibrary(file))),
  } as unknown as FileSystem
}

/** The library gives up on a config that extends one which is not installed or not yet generated, and its `paths` with it. */
function textForLibrary(file: string): string {
  const text = new TextDecoder().decode(fs.readFileSync(file))
  if (path.basename(file) === 'package.json' || !text.includes('"extends"')) return text
  const config = readJson(file, file).value as { extends?: string | string[] }
  const exists = (name: string) =>
    name.startsWith('.') || path.isAbsolute(name)
      ? [name, `${name}.json`].some((one) => fs.existsSync(path.resolve(file, '..', one)))
      : foldersUpFrom(path.dirname(file)).some((at) =>
          fs.existsSync(path.join(at, 'node_modules', /^(@[^/]+\/)?[^/]+/.exec(name)![0])),
        )
  return JSON.stringify({ ...config, extends: [config.extends ?? []].flat().filter(exists) })
}

/** The nearest tsconfig or jsconfig, and the paths that were tried for it. */
function configsFor(folder: string): { configs: string[]; tried: string[] } {
  if (isDependency(folder + path.sep)) return { configs: [], tried: [] }
  const all = foldersUpFrom(folder).flatMap((at) => [path.join(at, 'tsconfig.json'), path.join(at, 'jsconfig.json')])
  const config = all.find(isFile)
  if (!config) return { configs: [], tried: all }
  return { configs: [config, ...referencesBeside(config)], tried: all.slice(0, all.indexOf(config) + 1) }
}

/** Vite's templates keep `paths` in a `tsconfig.app.json`. The library only tells references apart by their folders. */
function referencesBeside(config: string): string[] {
  const files = attempt(() => referencesOf(config)) ?? []
  return files.filter((file) => path.dirname(file) === path.dirname(config) && isFile(file))
}

/** The files and folders that a tsconfig's `references` name. */
export function referencesOf(config: string): string[] {
  const { references = [] } = readJson(config, config).value as { references?: { path: string }[] }
  return references.map((reference) => path.resolve(config, '..', reference.path))
}
