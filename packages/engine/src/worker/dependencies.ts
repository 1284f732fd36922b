// Packages that Node itself loads stay loaded from one trial to the next, until they are forgotten here.
import Module, { createRequire, isBuiltin } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { distFile, isDependency, isInside, slashed } from '@redproof/base'
import { keepCompiledPackages } from './compiled-packages.ts'
import { type HookData, tagResolved } from './dependency-tags.ts'
import { type AnyFunction, wrapMethod } from '../confine/fs-patch.ts'
import { own } from './pending-work.ts'

type Resolved = { url: string }
type Loaded = { format?: string; source?: unknown }

/** Node 22.15 and later. */
interface SyncHooks {
  registerHooks?(hooks: {
    resolve(
      specifier: string,
      context: { parentURL?: string },
      next: (specifier: string, context: object) => Resolved,
    ): Resolved
    load(url: string, context: object, next: (url: string, context: object) => Loaded): Loaded
  }): void
}

const { cache } = createRequire(import.meta.filename)
const ownFolder = distFile('.')
const stop = new Error('Only forgetting')

export interface Dependencies {
  /** Drops the project's own files from `require.cache`. Returns whether any package is left in it. */
  forgetProjectFiles(): boolean
  /** The next import of each package evaluates it again. */
  forgetAll(): void
}

/**
 * `importer` is the URL of the runner's module that imports packages for the tests, and `shared` matches the
 * packages that the runner and the tests must have in common. `editedText` serves a file that Node loads as ESM.
 * `onBuiltIn` is told before a built-in module is required.
 */
export function trackDependencies(
  importer: string,
  shared: RegExp,
  editedText: (file: string) => string | undefined,
  onBuiltIn: (name: string) => void,
): Dependencies {
  const noteBuiltIn = (original: AnyFunction, args: unknown[]) => {
    if (isBuiltin(args[0] as string)) onBuiltIn(args[0] as string)
    return original(...args)
  }
  wrapMethod(Module, '_load', noteBuiltIn)
  wrapMethod(process, 'getBuiltinModule', noteBuiltIn)
  keepCompiledPackages()
  const runners = new Set(Object.keys(cache))
  const forgetResolutions = trackResolutions()
  const data: HookData = {
    importer,
    shared,
    own: pathToFileURL(ownFolder).href,
    generation: new Int32Array(new SharedArrayBuffer(4)),
  }

  function forgettable(): string[] {
    const unknown = Object.keys(cache).filter((file) => !runners.has(file))
    for (const file of unknown) {
      if (file.endsWith('.node') || isOwnFile(file) || shared.test(slashed(file))) runners.add(file)
    }
    return unknown.filter((file) => !runners.has(file))
  }

  function installHooks() {
    const { registerHooks } = Module as SyncHooks
    if (!registerHooks) return own(() => Module.register(pathToFileURL(distFile('dependency-hooks.js')), { data }))
    registerHooks({
      resolve: (specifier, context, next) => tagResolved(next(specifier, context), context.parentURL, data),
      load(url, context, next) {
        const loaded = next(url, context)
        const text =
          url.startsWith('file:') && !url.startsWith(data.own) && loaded.format !== 'commonjs'
            ? editedText(fileURLToPath(url))
            : undefined
        return text === undefined ? loaded : { ...loaded, source: text }
      },
    })
  }

  function forget(files: string[]) {
    for (const file of files) {
      // A parent would keep every generation of its children alive.
      const siblings = cache[file]?.parent?.children
      siblings?.splice(0, siblings.length, ...siblings.filter((sibling) => sibling.id !== file))
      delete cache[file]
    }
  }

  // These cost little, and must be there before Node loads an edited file. The others start a thread.
  const hasSyncHooks = 'registerHooks' in Module
  if (hasSyncHooks) installHooks()

  return {
    forgetProjectFiles() {
      const files = forgettable()
      forget(files.filter((file) => !isDependency(file)))
      return files.some(isDependency)
    },
    forgetAll() {
      forget(forgettable())
      forgetResolutions()
      if (Atomics.add(data.generation, 0, 1) === 0 && !hasSyncHooks) installHooks()
    },
  }
}

/**
 * `require` remembers where each request led. When an ES import has listed a forgotten file's exports but not yet run
 * it, that short cut takes it for a cycle and returns nothing. Node drops such an entry if it finds the file gone.
 */
function trackResolutions(): () => void {
  const loader = Module as unknown as { _load(request: string, parent: object): unknown; _resolveFilename(): unknown }
  const { _load } = loader
  const requests = new Map<string, [string, object]>()
  wrapMethod(loader, '_load', (original, args) => {
    const [request, parent] = args as [string, NodeJS.Module | undefined]
    if (parent?.path && !isBuiltin(request))
      requests.set(`${parent.path}\0${request}`, [request, { path: parent.path, filename: parent.filename }])
    return original(...args)
  })
  return () => {
    const { _resolveFilename } = loader
    loader._resolveFilename = () => {
      throw stop
    }
    for (const [request, parent] of requests.values()) {
      try {
        _load.call(Module, request, parent)
      } catch {
        // It got as far as resolving, so the entry is gone.
      }
    }
    requests.clear()
    loader._resolveFilename = _resolveFilename
  }
}

/** Redproof and its lazy libraries hold no state of a test, and Babel is slow to load. */
export const isOwnFile = (file: string) => isInside(file, ownFolder) || descendsFromOwn(cache[file])

function descendsFromOwn(module: NodeJS.Module | undefined): boolean {
  for (let parent = module?.parent; parent; parent = parent.parent) {
    if (parent.filename && isInside(parent.filename, ownFolder)) return true
  }
  return false
}
