// Looks in the sources for the stubs that the runner saw no import of. The compiler drops an import whose last use a
// mutation removed, and an error for that would pass for a catch.
import { nearest } from '@redproof/analysis'
import { RedproofError, relativePath, type Stub } from '@redproof/base'
import { resolveKey, type Subject } from './ids.ts'
import { keyOf, walkImports } from './imports.ts'
import { missingStub } from './missing-stub.ts'
import { describeUnresolved } from './missing.ts'

/** Throws, unless each of `unseen` is imported after all. */
export async function refuseUnused(unseen: [string, Stub][], stubs: ReadonlyMap<string, Stub>, subject: Subject) {
  const { file, root, resolver } = subject
  const { imports, hasComputed } = await walkImports(resolver, file, (id) => !stubs.has(id))
  const shown = relativePath(file, root)
  const others = imports.map((one) => keyOf(one, file, root))
  const messages = []
  for (const [id, { specifier }] of unseen) {
    const exists = (await resolveKey(specifier, subject)) !== undefined
    if (imports.some((one) => one.id === id) || (exists && hasComputed)) continue
    const why = exists
      ? `not ${shown}, nor the project's modules that it leads to. Correct the key or remove the stub.`
      : `it names no module. Correct the key, or if it is an alias, add that to ${resolver.aliasSetting}.`
    messages.push(
      `Nothing imports the stub '${specifier}': ${why} Nearest imports: ${nearest(specifier, others).join(', ') || 'none'}.`,
    )
  }
  if (messages.length === 0) return
  // The stub's importer may lie behind one of these.
  const unresolved = describeUnresolved(imports, stubs, subject)
  if (unresolved) throw missingStub(`Can't load ${shown}. ${unresolved}`)
  throw new RedproofError('bad-stub', messages.join('\n'))
}
