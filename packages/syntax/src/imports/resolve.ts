// Resolves an import where there is no runner to ask. The library is plain JavaScript, so it loads on any system.
import fs from 'node:fs'
import path from 'node:path'
import { foldersUpFrom, isFile, readJson, requireLazily, type Use } from '@redproof/base'
import type { FileSystem, Resolver } from 'enhanced-resolve'

/** Not the library's cached one, which starts timers and would be stale in watch mode. Its JSON may have no BOM. */
const fileSystem = Object.create(fs, {
  readFileSync: { value: (file: string) => new TextDecoder().decode(fs.readFileSync(file)) },
}) as FileSystem

const resolvers = new Map<string | undefined, Resolver>()

function resolverFor(configFile: string | undefined): Resolver {
  const { ResolverFactory } = requireLazily<typeof import('enhanced-resolve')>('enhanced-resolve')
  const resolver =
    resolvers.get(configFile) ??
    ResolverFactory.createResolver({
      fileSystem,
      useSyncFileSystemCalls: true,
      conditionNames: ['node', 'import', 'require'],
      mainFields: ['main', 'module'],
      extensions: ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.json', '.vue', '.svelte'],
      extensionAlias: {
        '.js': ['.js', '.ts', '.tsx', '.jsx'],
        '.jsx': ['.jsx', '.tsx'],
        '.mjs': ['.mjs', '.mts'],
        '.cjs': ['.cjs', '.cts'],
      },
      tsconfig: configFile ? { configFile, references: 'auto' } : false,
    })
  resolvers.set(configFile, resolver)
  return resolver
}

/**
 * The real path of the file that an import leads to, by the rules that TypeScript and the bundlers share. Undefined
 * for a built-in module and for what can't be found. `use` is told each path that the answer depends on.
 */
export function resolveImport(specifier: string, importer: string, use?: Use): string | undefined {
  const folder = path.dirname(importer)
  const configs = specifier.startsWith('.') ? [] : configsAbove(folder)
  const config = configs.find(isFile)
  const looked = new Set(config ? configs.slice(0, configs.indexOf(config) + 1) : configs)
  function attempt(configFile?: string) {
    const context = use ? { fileDependencies: looked, missingDependencies: looked } : {}
    try {
      // The library reads `#` as the start of a fragment, and escapes the ones in the path that it returns.
      const found = resolverFor(configFile).resolveSync({}, folder, specifier.replace(/\?.*/, ''), context)
      return found ? found.replaceAll('\0#', '#') : undefined
    } catch {
      return undefined
    }
  }
  // A config that can't be read, or whose `paths` lead nowhere, must not hide an installed package.
  let found: string | undefined
  for (const each of [...(config ? [config, ...referencesBeside(config)] : []), undefined]) found ??= attempt(each)
  use?.(...looked)
  return found
}

function configsAbove(folder: string): string[] {
  if (folder.split(path.sep).includes('node_modules')) return []
  return foldersUpFrom(folder).flatMap((at) => [path.join(at, 'tsconfig.json'), path.join(at, 'jsconfig.json')])
}

/** Vite's templates keep `paths` in a `tsconfig.app.json`. The library only tells references apart by their folders. */
function referencesBeside(config: string): string[] {
  try {
    const { references = [] } = readJson(config, config).value as { references?: { path: string }[] }
    const files = references.map((reference) => path.resolve(config, '..', reference.path))
    return files.filter((file) => path.dirname(file) === path.dirname(config) && isFile(file))
  } catch {
    return []
  }
}
