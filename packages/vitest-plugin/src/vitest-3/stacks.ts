// vite-node maps stacks by the first source map that it sees of a file, and a file's code differs from trial to trial.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import vm from 'node:vm'
import { resolveFromVitest } from './packages.ts'

interface SourceMaps {
  extractSourceMap(code: string): object | null
  installSourcemapsSupport(options: { getSourceMap(file: string): object | null }): void
}

/** Takes over from Vitest's formatter. The result makes it forget its maps, by evaluating its module again. */
export function mapStacks(distPath: string, codeOf: (file: string) => string | undefined): () => void {
  const file = resolveFromVitest(distPath, 'vite-node/source-map')
  const evaluate = vm.compileFunction(readFileSync(file, 'utf8'), ['exports', 'require'], { filename: file })
  const [require, required] = [createRequire(file), new Map<string, unknown>()]
  const requireOnce = (name: string) => required.get(name) ?? required.set(name, require(name)).get(name)
  let format: typeof Error.prepareStackTrace

  function renew() {
    const { prepareStackTrace } = Error
    const maps = {} as SourceMaps
    evaluate(maps, requireOnce)
    const inItsForm = (code = '') => code.replaceAll('/json;base64,', '/json;charset=utf-8;base64,')
    maps.installSourcemapsSupport({ getSourceMap: (source) => maps.extractSourceMap(inItsForm(codeOf(source))) })
    format = Error.prepareStackTrace
    Error.prepareStackTrace = prepareStackTrace
  }

  renew()
  Error.prepareStackTrace = (error, sites) => format!(error, sites)
  return renew
}
