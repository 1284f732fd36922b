import { isBuiltin } from 'node:module'
import path from 'node:path'
import { RedproofError, type Resolver, type Stub } from '@redproof/base'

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

/** A key is read as the loaded file would import it, else as the test file would, else as a path from the root. */
async function stubIdOf(resolver: Resolver, specifier: string, file: string, root: string): Promise<string> {
  const id =
    knownIdOf(specifier) ??
    (await resolver.resolve(specifier, file))?.id ??
    (await resolver.resolve(specifier, resolver.testFile ?? file))?.id ??
    (await resolver.resolve(path.resolve(root, specifier), file))?.id
  return id ?? missingIdOf(specifier, file)
}

export async function resolveStubs(
  resolver: Resolver,
  given: Record<string, object>,
  file: string,
  root: string,
): Promise<Map<string, Stub>> {
  const stubs = new Map<string, Stub>()
  for (const [specifier, value] of Object.entries(given)) {
    const id = await stubIdOf(resolver, specifier, file, root)
    const twin = stubs.get(id)?.specifier
    if (twin)
      throw new RedproofError(
        'bad-stub',
        `The stubs '${twin}' and '${specifier}' are the same module. Keep one of them.`,
      )
    stubs.set(id, { specifier, value, namespace: namespaceOf(specifier, value) })
  }
  return stubs
}

function namespaceOf(specifier: string, stub: object): object {
  // Not the stub as the target: a frozen one would forbid the added `default`.
  return new Proxy(Object.create(null) as object, {
    get(_, name) {
      if (name === 'then') return undefined
      if (name === '__esModule') return true
      if (name === 'default' && !Object.hasOwn(stub, name)) return stub
      if (typeof name === 'symbol' || name in stub) return Reflect.get(stub, name) as unknown
      throw new RedproofError(
        'bad-stub',
        `The stub for '${specifier}' has no \`${name}\`, which the code uses. Add it to the stub.`,
      )
    },
    has: (_, name) => name === 'default' || name in stub,
    ownKeys: () => Object.keys(stub),
    getOwnPropertyDescriptor: (_, name) =>
      Object.hasOwn(stub, name)
        ? { enumerable: true, configurable: true, get: () => Reflect.get(stub, name) as unknown }
        : undefined,
  })
}
