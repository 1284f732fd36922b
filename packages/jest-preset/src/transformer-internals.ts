// What is used of Jest's `ScriptTransformer`, ts-jest and Angular's preset beyond their documented APIs.
import Module from 'node:module'
import type { ProjectConfig, ScriptTransformer, TransformOptions } from './jest-types.ts'

type Process<Result> = (text: string, file: string, options: object) => Result

interface Output {
  code: string
  map?: object | string | null
}

interface Transformer {
  process?: Process<Output>
  processAsync?: Process<Promise<Output>>
  _configsFor?(options: object): { shouldReportDiagnostics(file: string): boolean }
  /** Angular's is the instance itself. */
  _compiler?: TsCompiler & { _compilerInstance?: TsCompiler }
}

interface TransformerInternals extends ScriptTransformer {
  _config: ProjectConfig
  _cache: { configString: string }
  _getTransformer(file: string): { transformer: Transformer; transformerConfig?: unknown } | null
  _shouldStripTypes?(file: string): boolean
}

interface TsCompiler {
  _languageService?: {
    getProgram(): { getSourceFile(file: string): { text: string } | undefined }
    getEmitOutput(file: string, onlyTypes: boolean, force: boolean): { outputFiles: { text: string }[] }
  }
  _updateMemoryCache(text: string, file: string): void
}

/** The memory of ts-jest's language service, against which it checks and compiles every file. */
export interface TypeChecker {
  /** Undefined if the file is no part of the program. */
  textOf(file: string): string | undefined
  setText(file: string, text: string): void
  /** All that other files can know of this one. */
  declarationsOf(file: string): string
}

export interface Compiler {
  /** No cache of Jest's is read or written. A promise only if `isAsync`. */
  compile(text: string, isAsync: boolean): string | Promise<string>
  /** Turns ts-jest's diagnostics off, until the result is called. */
  muteDiagnostics(): () => void
  checker?: TypeChecker
}

/** The project's own transformer for a file, without Jest's caches around it. */
export function compilerOf(scripts: ScriptTransformer, file: string, given: TransformOptions): Compiler {
  const inside = scripts as TransformerInternals
  const { transformer, transformerConfig = {} } = (scripts.shouldTransform(file) && inside._getTransformer(file)) || {}
  const { _config: config, _cache: cache } = inside
  const options = {
    ...given,
    instrument: false,
    cacheFS: new Map(),
    config,
    configString: cache.configString,
    transformerConfig,
  }
  const configSet = transformer?._configsFor?.(options)
  return {
    checker: transformer?._compiler && checkerOf(transformer._compiler._compilerInstance ?? transformer._compiler),
    muteDiagnostics() {
      if (configSet) configSet.shouldReportDiagnostics = () => false
      return () => void (configSet && Reflect.deleteProperty(configSet, 'shouldReportDiagnostics'))
    },
    compile(source, isAsync) {
      const text = source.replace(/^#!.*/, '')
      if (!transformer) return inside._shouldStripTypes?.(file) ? stripTypes(text) : text
      return isAsync && transformer.processAsync
        ? transformer.processAsync(text, file, options).then(withInlineMap)
        : withInlineMap(transformer.process!(text, file, options))
    },
  }
}

const mapComment = `//# sourceMapping${'URL'}=`

/** The `data:` URL at the end of compiled code. */
export function inlineMapOf(code: string): string | undefined {
  const at = code.lastIndexOf(`${mapComment}data:`)
  return at === -1 ? undefined : code.slice(at + mapComment.length).trimEnd()
}

function withInlineMap({ code, map }: Output): string {
  if (!map || inlineMapOf(code)) return code
  const data = Buffer.from(typeof map === 'string' ? map : JSON.stringify(map)).toString('base64')
  return `${code}\n${mapComment}data:application/json;base64,${data}`
}

/** Makes a transformer load its plugins. ts-jest builds its program instead, and must not be shown a false text. */
export function compileNothing(scripts: ScriptTransformer, file: string): void {
  const { transformer } = (scripts as TransformerInternals)._getTransformer(file) ?? {}
  const compiler = compilerOf(scripts, file, {})
  if (!transformer?._configsFor) void compiler.compile('export const a = () => 0', false)
}

function stripTypes(text: string): string {
  return (Module as unknown as { stripTypeScriptTypes(text: string): string }).stripTypeScriptTypes(text)
}

const checkers = new WeakMap<TsCompiler, TypeChecker>()

function checkerOf(compiler: TsCompiler): TypeChecker | undefined {
  const service = compiler._languageService
  if (service && !checkers.has(compiler)) {
    checkers.set(compiler, {
      textOf: (file) => service.getProgram().getSourceFile(file)?.text,
      setText: (file, text) => compiler._updateMemoryCache(text, file),
      declarationsOf: (file) =>
        service
          .getEmitOutput(file, true, true)
          .outputFiles.map(({ text }) => text)
          .join(),
    })
  }
  return checkers.get(compiler)
}
