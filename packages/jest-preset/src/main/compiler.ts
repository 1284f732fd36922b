// With one worker, this process does all of its compiling, as it does in Jest's own run in band. It compiles the next
// mutation during a trial, and a new worker need not load Babel's presets or build TypeScript's program again.
import { createRequire } from 'node:module'
import { setUpInputs, type Variant } from '@redproof/engine'
import { createScriptTransformer } from '../internals.ts'
import type { ProjectConfig } from '../jest-types.ts'
import type { Compiled, CompilerQuestion } from '../messages.ts'
import { compileNothing } from '../transformer-internals.ts'
import { isTransforming, overlayTransformers, transforming } from '../transforming.ts'
import { createVariantCompiler, formOf, isEdited, type Request, type VariantCompiler } from '../variants.ts'

export interface MainCompiler {
  /** Loads the transformer while the first worker starts. */
  warmUp(testFile: string): void
  answer(question: CompilerQuestion, variant: Variant): Promise<unknown>
  /** What it leaves out or can't compile, the worker asks for, and so hears why. */
  compileAhead(variant: Variant): Promise<Compiled>
}

/** Loading blocks this process, so the worker gets its launch first. */
const launchMs = 20
const { cache } = createRequire(import.meta.filename)
let loadedBefore: Set<string> | undefined

export function createMainCompiler(runner: string, config: ProjectConfig): MainCompiler {
  const known = new Map<string, Request>()
  let opening: ReturnType<typeof createScriptTransformer> | undefined
  let compiler: VariantCompiler | undefined

  async function open() {
    loadedBefore ??= new Set(Object.keys(cache))
    overlayTransformers()
    Object.assign(setUpInputs() ?? {}, { isCompiling: isTransforming })
    const scripts = await (opening ??= createScriptTransformer(runner, config))
    return { scripts, variants: (compiler ??= createVariantCompiler(scripts)) }
  }

  return {
    warmUp(file) {
      const load = () => open().then(({ scripts }) => transforming({}, () => compileNothing(scripts, file)))
      if (!opening) setTimeout(() => load().catch(() => {}), launchMs)
    },
    async answer(question, variant) {
      const { variants } = await open()
      if (question.type === 'loaded') return Object.keys(cache).filter((file) => !loadedBefore!.has(file))
      const { request } = question
      known.set(formOf(request), request)
      if (question.type === 'original') return { ...(await variants.original(request)), originalCode: undefined }
      return quietly(() => variants.codeOf(variant, request))
    },
    async compileAhead(variant) {
      const variants = compiler
      const compiled: Compiled = { modules: {}, leavesOthers: false }
      if (!variants) return compiled
      const edited = [...known.values()].filter(({ file }) => isEdited(variant, file))
      const others = [...known.values()].filter((request) => !edited.includes(request))
      // All in one turn, so that one program serves them.
      await Promise.allSettled([
        ...edited.map(async (request) => {
          compiled.modules[formOf(request)] = (await quietly(() => variants.codeOf(variant, request)))!
        }),
        (async () => (compiled.leavesOthers = !others.some((request) => variants.isAffected(variant, request))))(),
      ])
      return compiled
    },
  }
}

/** A transformer's warnings about a mutant are of no use to anyone. */
function quietly<Value>(work: () => Value): Value {
  const { write } = process.stderr
  process.stderr.write = () => true
  try {
    return work()
  } finally {
    process.stderr.write = write
  }
}
