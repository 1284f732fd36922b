// Names all that a load still needs, so that one failure is enough to write its stubs.
import { messageOf, relativePath, type Stub } from '@redproof/base'
import type { Subject } from './ids.ts'
import { type FoundImport, importsOf, keyOf, walkImports } from './imports.ts'
import { missingStub } from './missing-stub.ts'

type Needed = [key: string, names: string[]][]

/** In the place of a name: the stub is the value of `module.exports`, such as a class. */
const whole = '='
const mostListed = 60

/** As code to paste into the options. */
function asStubs(needed: Needed): string {
  const byKey = new Map<string, string[]>()
  for (const [key, names] of needed) byKey.set(key, [...(byKey.get(key) ?? []), ...names])
  const lines = [...byKey].map(([key, names]) => {
    if (names.includes(whole)) return `    '${key}': …,`
    const exports = [...new Set(names)].filter((name) => name !== '*').map((name) => `${name}: …`)
    return `    '${key}': {${exports.length > 0 ? ` ${exports.join(', ')} ` : ''}},`
  })
  const more = lines.length > mostListed ? [`    // and ${lines.length - mostListed} more`] : []
  return ['  stubs: {', ...lines.slice(0, mostListed), ...more, '  }'].join('\n')
}

const lackedBy = ({ value }: Stub, names: string[]) =>
  names.filter((name) => name !== 'default' && name !== '*' && !(name in value))

const asEnding = (needed: Needed) => (needed.length > 0 ? `\n\nAll that is missing:\n${asStubs(needed)}` : '')

/** What the given stubs lack of what the file itself takes from them. It resolves nothing, so it need not wait. */
export function listLacking(stubs: ReadonlyMap<string, Stub>, file: string): string {
  const needed = [...stubs.values()].flatMap((stub): Needed => {
    const names = importsOf(file).flatMap((one) => (one.specifier === stub.specifier ? lackedBy(stub, one.names) : []))
    return names.length > 0 ? [[stub.specifier, names]] : []
  })
  return asEnding(needed)
}

/** What the given stubs lack, and the imports that are `leftOut`. */
export function listMissing(
  imports: FoundImport[],
  stubs: ReadonlyMap<string, Stub>,
  leftOut: (id: string) => boolean,
  { file, root }: Subject,
): string {
  const keys = new Map(imports.toReversed().map((one) => [one.id, keyOf(one, file, root)]))
  const taken = new Set(imports.flatMap(({ names }) => names))
  const needed = imports.flatMap(({ id, kind, isTypeOnly, ...found }): Needed => {
    // Of an index file's `export *`, only what someone takes from it is needed.
    const names = [...found.names.filter((name) => name !== '*'), ...found.passedOn.filter((name) => taken.has(name))]
    const stub = stubs.get(id)
    if (stub) return lackedBy(stub, names).length > 0 ? [[stub.specifier, lackedBy(stub, names)]] : []
    const isUsed = !isTypeOnly && (names.length > 0 || kind !== 'static')
    return isUsed && leftOut(id) ? [[keys.get(id)!, kind === 'require' && names.length === 0 ? [whole] : names]] : []
  })
  return asEnding(needed)
}

/** The imports that lead nowhere and have no stub, as sentences. Empty if there are none. */
export function describeUnresolved(imports: FoundImport[], stubs: ReadonlyMap<string, Stub>, subject: Subject): string {
  const { file, root, resolver } = subject
  // A `require` or `import()` of what isn't there is how an optional package is asked for.
  const unresolved = imports.filter(
    ({ resolved, id, isTypeOnly, kind, specifier }) =>
      !resolved && !stubs.has(id) && !isTypeOnly && (kind === 'static' || !/^(@\w|\w)/.test(specifier)),
  )
  if (unresolved.length === 0) return ''
  const places = new Map(unresolved.map(({ specifier, importer }) => [specifier, relativePath(importer, root)]))
  return [
    "These imports can't be resolved:",
    ...[...places].slice(0, mostListed).map(([specifier, importer]) => `  '${specifier}' in ${importer}`),
    `An alias belongs in ${resolver.aliasSetting}. A module that doesn't exist needs a stub:`,
    asStubs(unresolved.map((one) => [keyOf(one, file, root), one.names])),
  ].join('\n')
}

/** What to throw for a load that failed while its modules were evaluated. */
export async function explainFailure(
  error: unknown,
  stubs: ReadonlyMap<string, Stub>,
  subject: Subject,
): Promise<unknown> {
  const { file, root, resolver } = subject
  const { imports } = await walkImports(resolver, file, (id) => !stubs.has(id))
  const unresolved = describeUnresolved(imports, stubs, subject)
  const shown = relativePath(file, root)
  const [cause] = messageOf(error).trim().split('\n')
  if (unresolved) return missingStub(`Can't load ${shown}: ${cause}\n\n${unresolved}`, { cause: error })

  const thrower = /^\s+at .*/m.exec(String((error as Error | undefined)?.stack))?.[0].replaceAll('\\', '/')
  if (!thrower || thrower.includes(`/${shown}:`)) return error
  const own = imports.filter(({ importer }) => importer === file)
  const missing = listMissing(own, stubs, (id) => !id.startsWith('node:'), subject)
  const advice = `An import of ${shown} threw this. With \`real: [...]\`, only the imports that you list are evaluated.`
  // The same error, since a test may expect its class. A shared module throws it again at each load.
  if (missing && !messageOf(error).includes(advice)) {
    const [before, after] = [messageOf(error), `${messageOf(error)}\n\n${advice}${missing}`]
    Reflect.set(
      error as Error,
      'stack',
      (error as Error).stack!.replace(before, () => after),
    )
    Reflect.set(error as Error, 'message', after)
  }
  return error
}
