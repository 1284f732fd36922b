// What `load` needs of one test file's runtime: its resolution, its compiled code and its own modules.
import vm from 'node:vm'
import { attempt, isDependency, type Resolved } from '@redproof/base'
import { knownIdOf, missingIdOf } from '@redproof/sdk/runner'
import { readOwn } from '../internals.ts'
import type { Runtime, RuntimeArguments, Transformed } from '../jest-types.ts'

export interface Compiled {
  file: string
  code: string
  source: string
  isEsm: boolean
}

export interface Sandbox {
  runtime: Runtime
  args: RuntimeArguments
  resolve(specifier: string, importer: string): Resolved | undefined
  idOf(specifier: string, importer: string): string
  compile(file: string): Compiled
  /** For an ES module, whose transformer may only work asynchronously. Afterwards `compile` has it too. */
  compileAsync(file: string): Promise<Compiled>
}

const hasVmModules = 'SourceTextModule' in vm

/** The dual packages of an ES module are resolved for `import` throughout, so that each has one id. */
export function openSandbox(runtime: Runtime, args: RuntimeArguments, isEsm: boolean): Sandbox {
  const [, environment, resolver, transformer, , coverageOptions] = args
  const conditions = [isEsm ? 'import' : 'require', 'default', ...(environment.exportConditions?.() ?? [])]
  const compiled = new Map<string, Compiled>()

  function resolve(specifier: string, importer: string): Resolved | undefined {
    const id = attempt(() => resolver.resolveModule(importer, specifier, { conditions }))
    return id ? { id, file: isDependency(id) || knownIdOf(id) ? undefined : id } : undefined
  }

  // The options that the runtime itself gives the transformer.
  const optionsFor = (asEsm: boolean) => ({
    isInternalModule: false,
    supportsDynamicImport: hasVmModules,
    supportsExportNamespaceFrom: asEsm,
    supportsStaticESM: asEsm,
    supportsTopLevelAwait: asEsm,
    ...coverageOptions,
  })

  function keep(file: string, source: string, asEsm: boolean, { code, sourceMapPath }: Transformed): Compiled {
    if (sourceMapPath) runtime.getSourceMaps().set(file, sourceMapPath)
    return compiled.set(file, { file, code, source, isEsm: asEsm }).get(file)!
  }

  function compile(file: string): Compiled {
    if (compiled.has(file)) return compiled.get(file)!
    const source = readOwn(environment.global, file)
    if (file.endsWith('.json')) {
      const json = transformer.transformJson(file, optionsFor(false), source.replace(/^\uFEFF/, ''))
      return { file, code: `module.exports = JSON.parse(${JSON.stringify(json)})`, source: '', isEsm: false }
    }
    const asEsm = runtime.unstable_shouldLoadAsEsm(file)
    return keep(file, source, asEsm, transformer.transform(file, optionsFor(asEsm), source))
  }

  return {
    runtime,
    args,
    resolve,
    idOf: (specifier, importer) =>
      knownIdOf(specifier) ?? resolve(specifier, importer)?.id ?? missingIdOf(specifier, importer),
    compile,
    async compileAsync(file) {
      if (compiled.has(file) || !runtime.unstable_shouldLoadAsEsm(file)) return compile(file)
      const source = readOwn(environment.global, file)
      return keep(file, source, true, await transformer.transformAsync(file, optionsFor(true), source))
    },
  }
}
