import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { foldersUpFrom, isDependency, isFile, type Use } from '@redproof/base'
import { isCode } from '@redproof/syntax'

const imported = /\b(?:from|import|require|preset|extends)\b["']?\s*[(:]?\s*["'`]([^"'`\s]+)["'`]/g
const namedFile = /["'`](?:<rootDir>\/)?([^"'`\s*]+\.\w+)["'`]/g
const variable = /\benv(?:\??\.|\[["'])(\w+)|\{([^{}]*)\}\s*=\s*process\.env\b/g
const extensions = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.json']

/** The file of a relative import, by the rules that TypeScript and the bundlers share. */
export function resolveRelative(specifier: string, importer: string): string | undefined {
  const base = path.resolve(path.dirname(importer), specifier)
  const stems = [base, base.replace(/\.[cm]?jsx?$/, ''), path.join(base, 'index')]
  return [base, ...stems.flatMap((stem) => extensions.map((extension) => stem + extension))].find(isFile)
}

/** The real folder of the package that a bare specifier names. */
export function packageFolder(specifier: string, importer: string): string | undefined {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier
  const folders = foldersUpFrom(path.dirname(importer)).map((folder) => path.join(folder, 'node_modules', name))
  const found = folders.find(existsSync)
  return found && realpathSync(found)
}

/**
 * Names all that can change what a config evaluates to: the project's files that it imports, the data files that it
 * names and the variables that it reads. This reads the text, so it errs on the side of too much.
 */
export function useConfigInputs(file: string, use: Use, seen = new Set<string>()): void {
  use(file)
  if (seen.has(file) || !isFile(file)) return
  seen.add(file)
  const text = readFileSync(file, 'utf8')
  for (const [, one, several] of text.matchAll(variable)) {
    use(...((one ?? several)!.match(/\w+/g) ?? []).map((name) => `$${name}`))
  }
  for (const [, specifier] of text.matchAll(imported)) {
    for (const target of localFilesOf(specifier!, file)) useConfigInputs(target, use, seen)
  }
  if (path.basename(file) === 'package.json') return
  for (const [, name] of text.matchAll(namedFile)) {
    const target = path.resolve(path.dirname(file), name!)
    if (!isCode(target) || /\bprojects\b/.test(text)) use(target)
  }
}

function localFilesOf(specifier: string, importer: string): string[] {
  if (specifier.startsWith('.')) return [resolveRelative(specifier, importer) ?? []].flat()
  const folder = /^redproof\b/.test(specifier) ? undefined : packageFolder(specifier, importer)
  if (!folder || isDependency(folder)) return []
  try {
    return [createRequire(importer).resolve(specifier)]
  } catch {
    // A workspace package that only `import` can load: any file that its manifest names may be the entry.
    const manifest = path.join(folder, 'package.json')
    const names = isFile(manifest) ? [...readFileSync(manifest, 'utf8').matchAll(namedFile)] : []
    return names.map(([, name]) => path.resolve(folder, name!)).filter(isCode)
  }
}
