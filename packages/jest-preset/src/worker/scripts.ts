// Jest compiles each module anew for each sandbox. A compiled script belongs to no sandbox, so it can be kept.
import vm from 'node:vm'
import { wrapMethod } from '@redproof/engine/worker'

type Importer = (...args: unknown[]) => unknown
type Options = {
  filename?: string
  importModuleDynamically?: Importer
  parsingContext?: object
  contextExtensions?: object[]
}

const versionsKept = 3

const { Script } = vm
const compiled = new Map<string, { source: string; header: string; script: vm.Script }[]>()
/** How `import()` works in each file of the current trial. */
const importers = new Map<string, Importer>()

function scriptOf(header: string, source: string, options: Options): vm.Script {
  const filename = options.filename!
  importers.set(filename, options.importModuleDynamically!)
  const versions = compiled.get(filename) ?? []
  const found = versions.find((version) => version.source === source && version.header === header) ?? {
    source,
    header,
    script: compile(header, source, filename),
  }
  if (found !== versions[0]) {
    compiled.set(filename, [found, ...versions.filter((version) => version !== found)].slice(0, versionsKept))
  }
  return found.script
}

function compile(header: string, source: string, filename: string): vm.Script {
  return new Script(header ? `${header}\n${source.replace(/^#!.*/, '')}\n})` : source, {
    filename,
    lineOffset: header ? -1 : 0,
    importModuleDynamically: ((...args) => importers.get(filename)!(...args)) satisfies Importer as never,
  })
}

const isModule = (options: Options | undefined): options is Options =>
  options?.filename !== undefined && typeof options.importModuleDynamically === 'function'

/** Jest 29 makes a `Script` of each module, and Jest 30 calls `compileFunction`. */
export function keepCompiledScripts(): void {
  vm.Script = new Proxy(Script, {
    construct: (target, args: [string, Options?], derived) =>
      isModule(args[1]) && derived === vm.Script
        ? scriptOf('', args[0], args[1])
        : (Reflect.construct(target, args, derived) as object),
  })
  wrapMethod(vm, 'compileFunction', (original, args) => {
    const [source, parameters, options] = args as [string, string[], Options?]
    if (!isModule(options) || !options.parsingContext || options.contextExtensions) return original(...args)
    try {
      return scriptOf(`(function (${parameters.join()}) {`, source, options).runInContext(options.parsingContext)
    } catch {
      // Jest expects the syntax error as `compileFunction` throws it.
      return original(...args)
    }
  })
}

/** The importers would keep the trial's sandbox alive. */
export function forgetImporters(): void {
  importers.clear()
}
