// The worker's copy of the project's modules. Each trial evaluates them afresh, from code that is already compiled.
import { isBuiltin } from 'node:module'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import vm from 'node:vm'
import { ask, pathOf, type Recorder, wrapMethod } from '@redproof/engine/worker'
import { messageOf } from '@redproof/base'
import type { RunnerTask } from 'vitest'
import type { Fetched, ModuleRunner } from '../internals.ts'
import { isText, type Module, type Question, type TrialContext } from '../messages.ts'

const compiledVersions = 3

const originals = new Map<string, Promise<Module>>()
const inputsById = new Map<string, string[]>()
/** The modules that Vitest holds in a form other than the original. */
const changed = new Set<string>()
const watchedRunners = new WeakSet<ModuleRunner>()

const question = <Answer>(asked: Question) => ask<Answer>(asked)

function isChangedBy({ trial }: Recorder<RunnerTask>, id: string): boolean {
  const { texts, instrumented } = trial.variant
  return inputsById.get(id)?.some((input) => Object.hasOwn(texts, input) || Object.hasOwn(instrumented, input)) ?? false
}

export async function fetchModule(
  recorder: Recorder<RunnerTask> | undefined,
  url: string,
  importer: string | undefined,
  environment: string,
): Promise<Fetched> {
  const key = `${environment}\0${url}\0${url.startsWith('/') ? '' : importer}`
  if (!originals.has(key)) originals.set(key, question({ type: 'module', url, importer, environment }))
  const { fetched, inputs } = await originals.get(key)!
  const { id } = fetched
  if (id) inputsById.set(id, inputs)
  if (!id || !recorder || !isChangedBy(recorder, id)) return { ...fetched }
  try {
    const code =
      (recorder.trial.context as TrialContext).modules[id] ??
      (await question<string>({ type: 'variant', id, environment }))
    changed.add(id)
    return { ...fetched, code, sourceMap: undefined }
  } catch (error) {
    recorder.compileFailed(messageOf(error))
    throw error
  }
}

/** For a new run, which has to serve each module once before it can serve a variant of it. */
export function forgetModules(): void {
  for (const [id, inputs] of inputsById) if (inputs.length > 0) changed.add(id)
  originals.clear()
}

/** Vitest has forgotten what the modules exported. This makes it ask again for those whose code may differ. */
export function forgetChangedCode(recorder: Recorder<RunnerTask>, { evaluatedModules }: ModuleRunner): void {
  for (const [id, node] of evaluatedModules.idToModuleMap) {
    const isMock = id.startsWith('mock:') || (node.meta && 'mockedModule' in node.meta)
    if (isMock || changed.has(id) || changed.has(node.meta?.id ?? id) || isChangedBy(recorder, node.meta?.id ?? id))
      evaluatedModules.invalidateModule(node)
  }
  changed.clear()
}

export interface ImportListener {
  recorder(): Recorder<RunnerTask> | undefined
  onBuiltIn(name: string): void
  /** A module is about to run. `inputs` are its own file, if it has one, and those that plugins read for it. */
  onModule(file: string | undefined, inputs: string[]): void
  /** Node, not Vite, loads this file. */
  onExternal(file: string, load: () => Promise<unknown>): Promise<unknown>
}

export function watchImports(runner: ModuleRunner, listener: ImportListener): void {
  if (watchedRunners.has(runner)) return
  watchedRunners.add(runner)
  wrapMethod(runner.evaluator, 'runInlinedModule', (original, args) => {
    const { id, meta } = args[2] as { id: string; meta?: { id: string } }
    const files = listener.recorder()?.files
    const inputs = inputsById.get(meta?.id ?? id) ?? inputsById.get(id.replace(/^mock:/, '')) ?? []
    // Any file but the module's own was read by a plugin, and no probe can tell which parts were used.
    for (const input of inputs) files?.[isText(id) || !isOwnFile(input, id) ? 'read' : 'imported'].add(input)
    listener.onModule(
      inputs.find((input) => isOwnFile(input, id)),
      inputs,
    )
    nextCode = args[1]
    return original(...args)
  })
  wrapMethod(runner.evaluator, 'runExternalModule', (original, [id]) => {
    const name = id as string
    if (isBuiltin(name)) listener.onBuiltIn(name)
    const file = name.startsWith('file:') ? fileURLToPath(name) : path.isAbsolute(name) && path.resolve(name)
    return file ? listener.onExternal(file, () => original(id)) : original(id)
  })
}

const ownFiles = new Map<string, string | undefined>()

function isOwnFile(input: string, id: string): boolean {
  if (!ownFiles.has(id)) ownFiles.set(id, pathOf(id.replace(/^mock:|[?#].*$/g, '')))
  return ownFiles.get(id) === input
}

/** The files that the test replaced. One that a factory also loads for real is only wrapped. */
export function mockedFiles({ mocker }: ModuleRunner, imported: Set<string>): string[] {
  const registry = mocker.getMockerRegistry()
  return [...registry.keys()].flatMap((url) => {
    const { id, type } = registry.get(url)
    const file = pathOf(id)!
    return type === 'automock' || !imported.has(file) ? [file] : []
  })
}

/** The code of the module that Vitest is about to compile. */
let nextCode: unknown

/**
 * Vitest compiles a module each time that it evaluates it. The compiled wrapper holds no state, so it can be kept.
 * It is found by the module's own code, which is mostly the very same string: comparing the wrapped text would copy it.
 */
export function keepCompiledModules(): void {
  const compiled = new Map<string, { code: unknown; wrapper: unknown }[]>()
  wrapMethod(vm, 'runInThisContext', (original, [source, options]) => {
    const { filename, columnOffset = 0 } = (options ?? {}) as vm.RunningScriptOptions
    const code = nextCode
    nextCode = undefined
    if (code === undefined || columnOffset >= 0) return original(source, options)
    const key = `${columnOffset} ${filename}`
    const versions = compiled.get(key) ?? []
    const found = versions.find((version) => version.code === code) ?? {
      code,
      wrapper: original(source, options) as unknown,
    }
    compiled.set(key, [found, ...versions.filter((version) => version !== found)].slice(0, compiledVersions))
    return found.wrapper
  })
}
