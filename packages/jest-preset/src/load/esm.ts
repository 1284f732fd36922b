// Links and evaluates a load's own ES modules in the test's sandbox, against the test's instances of all others.
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import vm from 'node:vm'
import { importShared, jestObjectOf } from '../internals.ts'
import { requireFresh } from './commonjs.ts'
import { importsOf } from './imports.ts'
import type { Evaluation } from './load.ts'
import type { Compiled } from './sandbox.ts'

const contextOf = ({ sandbox }: Evaluation) => sandbox.args[1].getVmContext()!

/** An ES module's exports are fixed when it is linked, and a stub may answer to any name. */
function wantedNames(specifier: string, { code }: Compiled): string[] {
  const names = importsOf(code).flatMap((one) => (one.specifier === specifier ? one.names : []))
  return names.map(({ imported }) => imported).filter((name) => name !== '*')
}

/** Only what the module declares can be exposed, as when its imports are compiled away. */
function withoutImports(getters: object, { code }: Compiled): object {
  const imported = new Set(importsOf(code).flatMap(({ names }) => names.map(({ local }) => local)))
  return Object.fromEntries(Object.entries(getters).filter(([name]) => !imported.has(name)))
}

/** A stub throws for an export that it lacks. An import can't, so the error waits until the value is used. */
function exportOf(exports: object, name: string): unknown {
  try {
    return Reflect.get(exports, name)
  } catch (error) {
    const refuse = () => {
      throw error
    }
    return new Proxy(function () {}, { get: refuse, apply: refuse, construct: refuse })
  }
}

function synthetic(evaluation: Evaluation, identifier: string, names: string[], read: () => (name: string) => unknown) {
  const unique = [...new Set(['default', ...names])]
  const module: vm.SyntheticModule = new vm.SyntheticModule(
    unique,
    () => {
      const valueOf = read()
      for (const name of unique) module.setExport(name, valueOf(name))
    },
    { context: contextOf(evaluation), identifier },
  )
  return module
}

export function freshEsm(evaluation: Evaluation, module: Compiled): vm.Module {
  const { sandbox, esm } = evaluation
  const { file, code } = module
  if (esm.has(file)) return esm.get(file)!.instance
  const bindings = module === evaluation.entry ? evaluation.request.bindings : undefined
  const instance = new vm.SourceTextModule(bindings ? `${code}\n;import.meta.redproof(${bindings})` : code, {
    context: contextOf(evaluation),
    identifier: file,
    importModuleDynamically: (specifier) => evaluation.importFrom(specifier, module),
    initializeImportMeta(meta) {
      Object.assign(meta, {
        url: pathToFileURL(file).href,
        filename: file,
        dirname: path.dirname(file),
        jest: jestObjectOf(sandbox.runtime, file),
        resolve(specifier: string) {
          const id = sandbox.idOf(specifier, file)
          return path.isAbsolute(id) ? pathToFileURL(id).href : id
        },
        redproof: (getters: object) => (evaluation.bindings = withoutImports(getters, module)),
      })
    },
  })
  esm.set(file, { instance, module })
  return instance
}

async function moduleFor(evaluation: Evaluation, specifier: string, importer: Compiled): Promise<vm.Module> {
  const { sandbox, stubs, graph } = evaluation
  const id = sandbox.idOf(specifier, importer.file)
  const { namespace } = stubs.get(id) ?? {}
  const wanted = wantedNames(specifier, importer)
  if (namespace) {
    return synthetic(evaluation, id, [...Object.keys(namespace), ...wanted], () => (name) => exportOf(namespace, name))
  }
  const fresh = graph.freshModule(specifier, importer)
  if (!fresh) return importShared(sandbox.runtime, specifier, importer.file, contextOf(evaluation))
  if (fresh.isEsm) return freshEsm(evaluation, fresh)
  const exports = requireFresh(evaluation, fresh)
  return synthetic(
    evaluation,
    id,
    Object.keys(exports),
    () => (name) => (name === 'default' ? exports : exportOf(exports, name)),
  )
}

export async function evaluateEsm(evaluation: Evaluation, instance: vm.Module): Promise<vm.Module> {
  const link = () =>
    instance.status === 'unlinked'
      ? instance.link((specifier, { identifier }) =>
          moduleFor(evaluation, specifier, evaluation.esm.get(identifier)!.module),
        )
      : undefined
  // One at a time, since two imports may lead to one module that is still being linked.
  const linked = evaluation.linking.then(link)
  evaluation.linking = linked.catch(() => {})
  await linked
  if (instance.status !== 'evaluating') await instance.evaluate()
  return instance
}

export async function importFrom(evaluation: Evaluation, specifier: string, importer: Compiled): Promise<vm.Module> {
  return evaluateEsm(evaluation, await moduleFor(evaluation, specifier, importer))
}
