// A renewed package is evaluated again, but need not be compiled again. V8 then also keeps the code that it has optimized.
import Module from 'node:module'
import { compileFunction } from 'node:vm'
import { attempt, isDependency } from '@redproof/base'
import { type AnyFunction, wrapMethod } from '../confine/fs-patch.ts'

const parameters = ['exports', 'require', 'module', '__filename', '__dirname']
const key = 'redproof.compiled'
/** Node compiles this in the module's place, and so makes its `require` as usual. */
const forward = `return module[Symbol.for('${key}')].apply(this, arguments)`

/** Of a CommonJS file, only the function around it is kept. That holds none of its state. */
export function keepCompiledPackages(): void {
  const compiled = new Map<string, { source: string; wrapper?: AnyFunction }>()
  wrapMethod<object>(Module.prototype, '_compile', (original, args, module) => {
    const [source, filename, format] = args as [string, string, string?]
    if (!isDependency(filename) || (format ?? 'commonjs') !== 'commonjs') return original(...args)
    if (compiled.get(filename)?.source !== source)
      compiled.set(filename, { source, wrapper: compile(source, filename) })
    const { wrapper } = compiled.get(filename)!
    if (!wrapper) return original(...args)
    Object.defineProperty(module, Symbol.for(key), { value: wrapper, configurable: true })
    return original(forward, filename, format)
  })
}

/** Only Node itself can serve an `import()`, follow a source map, or find that a file is an ES module. */
function compile(source: string, filename: string): AnyFunction | undefined {
  if (process.sourceMapsEnabled || /\bimport\s*[(/]/.test(source)) return undefined
  return attempt(() => compileFunction(source, parameters, { filename }) as AnyFunction)
}
