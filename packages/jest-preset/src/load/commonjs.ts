// Evaluates a load's own CommonJS modules in the test's sandbox.
import path from 'node:path'
import vm from 'node:vm'
import { jestObjectOf } from '../internals.ts'
import { importsOf } from './imports.ts'
import type { Evaluation } from './load.ts'
import type { Compiled, Sandbox } from './sandbox.ts'

function requireOf({ runtime }: Sandbox, file: string): NodeJS.Require {
  return (runtime.requireActual(file, 'module') as typeof import('node:module')).createRequire(file)
}

/** A compiled `import` is a `require` too, but expects a namespace. */
function isRequiredAsWritten(specifier: string, { source, file }: Compiled): boolean {
  const all = importsOf(source, file)
  const isImported = all.some((one) => one.kind !== 'require' && one.specifier === specifier)
  return !isImported && all.some(({ kind }) => kind === 'require')
}

export function requireFresh(evaluation: Evaluation, module: Compiled): object {
  const { sandbox, graph, stubs, commonJs } = evaluation
  const { file, code } = module
  if (commonJs.has(file)) return commonJs.get(file)!.exports
  const [config, environment] = sandbox.args
  const realm = environment.global
  const jest = jestObjectOf(sandbox.runtime, file)
  const shared = requireOf(sandbox, file)

  function require(specifier: string): unknown {
    const stub = stubs.get(sandbox.idOf(specifier, file))
    if (stub) return isRequiredAsWritten(specifier, module) ? stub.value : stub.namespace
    const fresh = graph.freshModule(specifier, module)
    return fresh && !fresh.isEsm ? requireFresh(evaluation, fresh) : shared(specifier)
  }

  const folder = path.dirname(file)
  const instance = {
    id: file,
    filename: file,
    path: folder,
    children: [],
    loaded: false,
    exports: new realm.Object(),
    require: Object.assign(require, shared),
  }
  const scope = {
    module: instance,
    exports: instance.exports,
    require,
    __dirname: folder,
    __filename: file,
    ...(config.injectGlobals && { jest }),
  }
  const bindings = module === evaluation.entry ? evaluation.request.bindings : undefined
  commonJs.set(file, instance)
  try {
    const run = vm.compileFunction(bindings ? `${code}\n;return ${bindings}` : code, Object.keys(scope), {
      filename: file,
      parsingContext: environment.getVmContext()!,
      importModuleDynamically: (specifier) => evaluation.importFrom(specifier, module),
      // A trial then keeps no compiled copy, whose `import()` would know only the latest load.
      ...(/\bimport\s*\(/.test(code) && { contextExtensions: [] }),
    })
    const returned: unknown = run.apply(instance.exports, Object.values(scope))
    if (bindings) evaluation.bindings = returned
  } catch (error) {
    commonJs.delete(file)
    throw error
  }
  instance.loaded = true
  return instance.exports
}
