// The option `real`: each import that is neither listed nor stubbed gets a placeholder, which throws when it is used.
import path from 'node:path'
import { nearest } from '@redproof/analysis'
import { isDependency, RedproofError, relativePath, type Stub } from '@redproof/base'
import { moduleIdOf, resolveKey, type Subject } from './ids.ts'
import { importsOf, isPackageName, keyOf, walkImports } from './imports.ts'
import { listMissing } from './missing.ts'

/** It comes from the test's own copy of the SDK, which knows the running test. */
type RefuseUse = (message: string, files?: readonly string[]) => never

/** Also answers for the project's modules that only a computed import leads to. */
class WithPlaceholders extends Map<string, Stub> {
  placeholderFor: (id: string) => Stub | undefined = () => undefined
  override get = (id: string) => super.get(id) ?? this.placeholderFor(id)
  override has = (id: string) => this.get(id) !== undefined
}

export async function withPlaceholders(
  given: ReadonlyMap<string, Stub>,
  keys: readonly string[],
  subject: Subject,
  refuseUse: RefuseUse,
) {
  const { file, root, resolver } = subject
  const listed = await resolveReal(keys, given, subject)
  const real = new Set([...listed.keys(), await moduleIdOf(resolver, file, file)])
  const { imports, hasComputed } = await walkImports(resolver, file, (id) => real.has(id))
  const unused = [...listed].find(([id]) => !imports.some((one) => one.id === id))
  if (unused && !hasComputed) {
    const near = nearest(
      unused[1],
      imports.map((one) => keyOf(one, file, root)),
    )
    refuseUse(
      `'${unused[1]}' is in \`real\`, but neither ${relativePath(file, root)} nor another module in \`real\` imports it. ` +
        `Their nearest imports: ${near.join(', ') || 'none'}.`,
    )
  }

  const missing = () => listMissing(imports, given, (id) => !real.has(id), subject)
  const loaded = [...new Set(imports.map(({ importer }) => importer))]
  const refuse = (message: string) => refuseUse(message + missing(), loaded)
  const stubs = new WithPlaceholders(given)
  for (const one of imports.filter(({ id }) => !real.has(id) && !given.has(id))) {
    if (stubs.has(one.id)) continue
    const same = imports.filter(({ id }) => id === one.id)
    const names = same.flatMap((each) => [...each.names.filter((name) => name !== '*'), ...each.passedOn])
    stubs.set(
      one.id,
      placeholder(
        keyOf(one, file, root),
        names,
        same.flatMap((each) => each.destructured),
        refuse,
      ),
    )
  }
  stubs.placeholderFor = (id) => {
    // A component is compiled into several modules, which differ in their query.
    const [target] = id.split('?') as [string]
    const isOwn = path.isAbsolute(target) && !isDependency(target) && !real.has(id) && !real.has(target)
    return isOwn ? placeholder(relativePath(target, root), [], [], refuse) : undefined
  }
  return { stubs, missing }
}

async function resolveReal(keys: readonly string[], stubs: ReadonlyMap<string, Stub>, subject: Subject) {
  const listed = new Map<string, string>()
  for (const key of keys) {
    const id = await resolveKey(key, subject)
    if (id === undefined) {
      const written = importsOf(subject.file).flatMap(({ specifier }) => specifier ?? [])
      const mend = isPackageName(key)
        ? 'Install the package, or stub it.'
        : written.includes(key) || !/^[.\w]/.test(key)
          ? `If it is an alias, that belongs in ${subject.resolver.aliasSetting}.`
          : ''
      const near = written.includes(key) ? '' : ` Nearest imports: ${nearest(key, written).join(', ') || 'none'}.`
      throw new RedproofError('bad-argument', `'${key}' is in \`real\`, but can't be resolved.${near} ${mend}`.trim())
    }
    if (stubs.has(id))
      throw new RedproofError('bad-argument', `'${key}' is in \`real\`, and has a stub too. Keep one of them.`)
    listed.set(id, key)
  }
  return listed
}

function placeholder(
  specifier: string,
  names: string[],
  destructured: string[],
  fail: (message: string) => never,
): Stub {
  function refuse(name?: string): never {
    return fail(
      `The code uses ${name ? `\`${name}\` of ` : ''}'${specifier}', which has no stub and is not in \`real\`. ` +
        'Add it to one of them.',
    )
  }
  const isProbe = (name: string | symbol): name is symbol => typeof name === 'symbol' || name === 'then'
  const namespace = new Proxy(Object.create(null) as object, {
    get: (_, name) => (isProbe(name) ? undefined : name === '__esModule' || refuse(name)),
    has: () => true,
    ownKeys: () => [...new Set(names)],
    getOwnPropertyDescriptor: (_, name) => ({ enumerable: true, configurable: true, get: () => refuse(String(name)) }),
  })
  // `const { db } = require('./db')` reads its names at once, so there each is a value that throws in its turn.
  const unusable = (name?: string): object =>
    new Proxy(function () {}, {
      get: (_, key) =>
        name ? refuse(name) : isProbe(key) ? undefined : destructured.includes(key) ? unusable(key) : refuse(key),
      set: () => refuse(name),
      apply: () => refuse(name),
      construct: () => refuse(name),
    })
  return { specifier, namespace, value: unusable() }
}
