import path from 'node:path'
import { RedproofError, type Stub } from '@redproof/base'
import { missingIdOf, resolveKey, type Subject } from './ids.ts'
import { missingStub } from './missing-stub.ts'

/** `listMissing` gives the end of the message for an export that a stub lacks. */
export async function resolveStubs(
  given: Record<string, object>,
  subject: Subject,
  listMissing: () => string,
): Promise<Map<string, Stub>> {
  const stubs = new Map<string, Stub>()
  for (const [specifier, value] of Object.entries(given)) {
    const id = (await resolveKey(specifier, subject)) ?? missingIdOf(specifier, subject.file)
    const twin = stubs.get(id)?.specifier
    if (twin)
      throw new RedproofError(
        'bad-stub',
        `The stubs '${twin}' and '${specifier}' are the same module. Keep one of them.`,
      )
    if (path.normalize(id) === subject.file)
      throw new RedproofError('bad-stub', `The stub '${specifier}' is the file to load.`)
    stubs.set(id, { specifier, value, namespace: namespaceOf(specifier, value, listMissing) })
  }
  return stubs
}

function namespaceOf(specifier: string, stub: object, listMissing: () => string): object {
  // Not the stub as the target: a frozen one would forbid the added `default`.
  return new Proxy(Object.create(null) as object, {
    get(_, name) {
      if (name === 'then') return undefined
      if (name === '__esModule') return true
      if (name === 'default' && !Object.hasOwn(stub, name)) return stub
      if (typeof name === 'symbol' || name in stub) return Reflect.get(stub, name) as unknown
      throw missingStub(
        `The stub for '${specifier}' has no \`${name}\`, which the code uses. Add it to the stub.${listMissing()}`,
        undefined,
        'bad-stub',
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
