// With one worker, this process is idle during a trial, so it compiles the next mutation meanwhile.
import { availableParallelism } from 'node:os'
import type { Variant } from '@redproof/engine'
import { createScriptTransformer } from '../internals.ts'
import { compileNothing } from '../transformer-internals.ts'
import type { ProjectConfig, ScriptTransformer } from '../jest-types.ts'
import { overlayTransformers } from '../transforming.ts'
import { createVariantCompiler, formOf, type Request, type VariantCompiler } from '../variants.ts'
import type { Jest } from './test-files.ts'

export interface Ahead {
  /** Loads the transformer while the first worker starts. */
  warmUp(testFile: string): void
  learn(requests: Request[]): void
  /** What it leaves out or can't compile, the worker compiles itself, and so hears why. */
  modulesOf(variant: Variant): Promise<Record<string, string>>
}

/** Loading blocks this process, so the worker gets its launch first. */
const launchMs = 20
let isWarm = false

export function compileAhead(jest: Jest, config: ProjectConfig): Ahead {
  const known = new Map<string, Request>()
  // Several workers would have to queue for this one process.
  const isWorthIt = jest.globalConfig.maxWorkers === 1 && availableParallelism() > 1
  let scripts: Promise<ScriptTransformer> | undefined
  let compiler: Promise<VariantCompiler> | undefined

  function open(): Promise<VariantCompiler> {
    overlayTransformers()
    return (compiler ??= (scripts ??= createScriptTransformer(jest.runner, config)).then(createVariantCompiler))
  }

  return {
    warmUp(file) {
      if (!isWorthIt || isWarm) return
      isWarm = true
      const load = () => open().then(async () => compileNothing(await scripts!, file))
      setTimeout(() => load().catch(() => {}), launchMs)
    },
    learn(requests) {
      if (isWorthIt) for (const request of requests) known.set(formOf(request), request)
    },
    async modulesOf(variant) {
      const modules: Record<string, string> = {}
      for (const [form, request] of known) {
        if (!Object.hasOwn(variant.texts, request.file) && !Object.hasOwn(variant.instrumented, request.file)) continue
        try {
          modules[form] = (await (await open()).codeOf(variant, request))!
        } catch {
          continue
        }
      }
      return modules
    },
  }
}
