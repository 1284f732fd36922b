// A transformer's plugin may add an import that no source file shows. Only compiling tells which.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { attempt, isDependency, memoize, realOrSame } from '@redproof/base'
import type { TestFile } from '@redproof/engine'
import { scanImports } from '@redproof/syntax'
import { createScriptTransformer, requireFrom } from '../internals.ts'
import type { ProjectConfig, ScriptTransformer } from '../jest-types.ts'

type Transform = ProjectConfig['transform'][number]

interface Babel {
  loadPartialConfig(
    options: object,
  ): { options: Record<'plugins' | 'presets', { file?: { resolved: string } }[]> } | null
}

/** As the runtime asks for a CommonJS module, so that both use the same entry of Jest's cache. */
const asCommonJs = {
  instrument: false,
  supportsDynamicImport: false,
  supportsExportNamespaceFrom: false,
  supportsStaticESM: false,
  supportsTopLevelAwait: false,
}

export function compiledImportsOf(runner: string, config: ProjectConfig, resolve: TestFile['resolve']) {
  let scripts: Promise<ScriptTransformer> | undefined

  async function importsOf(file: string): Promise<string[]> {
    const transform = config.transform.find(([pattern]) => new RegExp(pattern).test(file))
    if (!transform || isStock(transform, file, config)) return []
    const { code } = await (
      await (scripts ??= createScriptTransformer(runner, config))
    ).transformAsync(file, asCommonJs)
    const targets = await Promise.all(
      scanImports(code, `${file}.js`).map(({ specifier }) => specifier && resolve(specifier, file)),
    )
    return targets.flatMap((target) =>
      target && path.isAbsolute(target) && !isDependency(target) ? realOrSame(target) : [],
    )
  }

  return memoize((file: string) => importsOf(file).catch(() => undefined))
}

/** Babel, SWC and TypeScript with nothing but their makers' own plugins, which add only helpers and a JSX runtime. */
function isStock([, transformer, options]: Transform, file: string, { rootDir, globals }: ProjectConfig): boolean {
  const name = /[\\/](babel-jest|ts-jest|@swc[\\/]jest)[\\/]/.exec(transformer)?.[1]
  if (name === 'babel-jest') {
    const { excludeJestPreset: _, ...given } = Object(options)
    const loaded = requireFrom<Babel>(transformer, '@babel/core').loadPartialConfig({
      cwd: rootDir,
      ...given,
      filename: file,
    })
    const { plugins = [], presets = [] } = loaded?.options ?? {}
    return [...plugins, ...presets].every((item) => /[\\/]@babel[\\/]/.test(item.file?.resolved ?? ''))
  }
  const swcrc = name === 'ts-jest' ? undefined : attempt(() => readFileSync('.swcrc', 'utf8'))
  const settings = JSON.stringify([options, Object(globals)['ts-jest']]) + swcrc
  return name !== undefined && !/"(astTransformers|babelConfig|compiler|plugins)"/.test(settings)
}
