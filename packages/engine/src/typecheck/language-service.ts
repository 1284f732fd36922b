// TypeScript 5 and 6, through the language service.
import path from 'node:path'
import { memoize, slashed } from '@redproof/base'
import { type Compiler, configFor } from './compiler.ts'

interface Config {
  fileNames: string[]
  options: object
  projectReferences?: object[]
}

interface Diagnostic {
  start?: number
  code: number
  category: number
  messageText: unknown
}

interface Program {
  getSourceFile(file: string): object | undefined
  getSemanticDiagnostics(file: object): Diagnostic[]
}

export interface LanguageServiceApi {
  sys: { readFile(file: string): string | undefined; useCaseSensitiveFileNames: boolean }
  ScriptSnapshot: { fromString(text: string): object }
  getDefaultLibFilePath(options: object): string
  getParsedCommandLineOfConfigFile(file: string, options: undefined, host: object): Config | undefined
  flattenDiagnosticMessageText(text: unknown, lineBreak: string): string
  /** From 5.3 on. */
  JSDocParsingMode?: { ParseForTypeErrors: number }
  createDocumentRegistry(isCaseSensitive: boolean, folder: undefined, jsDocParsingMode?: number): object
  createLanguageService(host: object, registry: object): { getProgram(): Program }
}

export function openLanguageService(ts: LanguageServiceApi): Compiler {
  let current: ReadonlyMap<string, string> = new Map()
  let round = 0
  // As `tsc` does. An editor needs the comments of every library too, which are most of their text.
  const jsDocParsingMode = ts.JSDocParsingMode?.ParseForTypeErrors
  const registry = ts.createDocumentRegistry(ts.sys.useCaseSensitiveFileNames, undefined, jsDocParsingMode)
  const configOf = memoize((file: string) => {
    const config = ts.getParsedCommandLineOfConfigFile(file, undefined, {
      ...ts.sys,
      onUnRecoverableConfigFileDiagnostic() {},
    })
    return { fileNames: [], options: {}, ...config }
  })

  const serviceOf = memoize((file: string) => {
    const { fileNames, options, projectReferences } = configOf(file)
    const host = {
      ...ts.sys,
      jsDocParsingMode,
      useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
      getCurrentDirectory: () => path.dirname(file),
      getCompilationSettings: () => options,
      getDefaultLibFileName: ts.getDefaultLibFilePath,
      getScriptFileNames: () => fileNames,
      getProjectReferences: () => projectReferences,
      getProjectVersion: () => String(round),
      // A referenced project need not have been built.
      useSourceOfProjectReferenceRedirect: () => true,
      getScriptVersion: (name: string) => (current.has(name) ? String(round) : ''),
      getScriptSnapshot(name: string) {
        const text = current.get(name) ?? ts.sys.readFile(name)
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text)
      },
    }
    return ts.createLanguageService(host, registry)
  })

  return {
    async replace(texts) {
      current = new Map([...texts].map(([file, text]) => [slashed(file), text]))
      round++
    },
    async errorsIn(file) {
      const project = await configFor(file, (config) => configOf(config).fileNames)
      const program = project ? serviceOf(project).getProgram() : undefined
      const source = program?.getSourceFile(slashed(file))
      const errors = source && program!.getSemanticDiagnostics(source).filter(({ category }) => category === 1)
      return errors?.map(({ start = 0, code, messageText }) => ({
        at: start,
        code,
        message: ts.flattenDiagnosticMessageText(messageText, '\n').split('\n')[0]!,
      }))
    },
    async close() {},
  }
}
