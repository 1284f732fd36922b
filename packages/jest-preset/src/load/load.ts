// `load` in Jest: a module registry of the load's own, which takes its code and its shared modules from the test's.
import type vm from 'node:vm'
import { type LoadModule, type LoadRequest, type Stub } from '@redproof/base'
import type { Runtime, RuntimeArguments } from '../jest-types.ts'
import { requireFresh } from './commonjs.ts'
import { evaluateEsm, freshEsm, importFrom } from './esm.ts'
import { type Graph, planLoad } from './graph.ts'
import { type Compiled, openSandbox, type Sandbox } from './sandbox.ts'

/** One call of `load`. It lasts for as long as its modules can import others. */
export interface Evaluation {
  sandbox: Sandbox
  request: LoadRequest
  entry: Compiled
  stubs: Map<string, Stub>
  graph: Graph
  commonJs: Map<string, { exports: object }>
  esm: Map<string, { instance: vm.Module; module: Compiled }>
  linking: Promise<unknown>
  /** The value of `request.bindings`, once the entry has run. */
  bindings?: unknown
  importFrom(specifier: string, importer: Compiled): Promise<vm.Module>
}

/** One for each test file or trial, since a mutation may change what a module imports. */
export function createLoader(runtime: Runtime, args: RuntimeArguments): LoadModule {
  const testFile = args[6]
  const sandboxes = [false, true].map((isEsm) => openSandbox(runtime, args, isEsm))

  return async (request) => {
    const { file } = request
    const sandbox = sandboxes[Number(runtime.unstable_shouldLoadAsEsm(file))]!
    const stubs = await request.resolveStubs({
      resolve: sandbox.resolve,
      aliasSetting: "Jest's `moduleNameMapper`",
      testFile,
    })
    const entry = await sandbox.compileAsync(file)
    const graph = await planLoad(sandbox, entry, stubs)
    await request.checkStubs(graph.stubbed)

    const evaluation: Evaluation = {
      sandbox,
      request,
      entry,
      stubs,
      graph,
      commonJs: new Map(),
      esm: new Map(),
      linking: Promise.resolve(),
      importFrom: (specifier, importer) => importFrom(evaluation, specifier, importer),
    }
    const exports = entry.isEsm
      ? (await evaluateEsm(evaluation, freshEsm(evaluation, entry))).namespace
      : requireFresh(evaluation, entry)
    return { exports, bindings: evaluation.bindings, code: entry.code }
  }
}
