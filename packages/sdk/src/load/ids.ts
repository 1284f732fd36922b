// One id for all the ways to spell a module.
import { isBuiltin } from 'node:module'
import path from 'node:path'
import type { Resolver } from '@redproof/base'

/** The id under which `resolveStubs` files a stub for this import. A module that doesn't exist has one too. */
export async function moduleIdOf(resolver: Resolver, specifier: string, importer: string): Promise<string> {
  return knownIdOf(specifier) ?? (await resolver.resolve(specifier, importer))?.id ?? missingIdOf(specifier, importer)
}

/** For a runner that must look imports up without waiting: this, else the resolved id, else `missingIdOf`. */
export function knownIdOf(specifier: string): string | undefined {
  return isBuiltin(specifier) ? specifier.replace(/^(node:)?/, 'node:') : undefined
}

export function missingIdOf(specifier: string, importer: string): string {
  const name = specifier.startsWith('.') ? path.resolve(path.dirname(importer), specifier) : specifier
  return name.replace(/\.[cm]?[jt]sx?$/, '')
}

/** What one call of `load` is about. */
export interface Subject {
  file: string
  root: string
  resolver: Resolver
}

/** A key of `stubs` or `real` is read as the loaded file would import it, else as the test would, else from the root. */
export async function resolveKey(key: string, { file, root, resolver }: Subject): Promise<string | undefined> {
  return (
    knownIdOf(key) ??
    (await resolver.resolve(key, file))?.id ??
    (await resolver.resolve(key, resolver.testFile ?? file))?.id ??
    (await resolver.resolve(path.resolve(root, key), file))?.id
  )
}
