import { readFileSync } from 'node:fs'
import path from 'node:path'
import { attempt, isDependency, isFile, type Use } from '@redproof/base'
import { createResolver, isCode, scanImports } from '@redproof/syntax'

/** Options that name another config, as an import does. */
const inherited = /\b(?:preset|extends)["']?\s*:\s*["'`]([^"'`\s]+)["'`]/g
const namedFile = /["'`](?:<rootDir>\/)?([^"'`\s*]+\.\w+)["'`]/g
const variable = /\benv(?:\??\.|\[["'])(\w+)|\{([^{}]*)\}\s*=\s*process\.env\b/g

/**
 * Names all that can change what a config evaluates to: the project's files that it imports, the data files that it
 * names and the variables that it reads. This reads the text, so it errs on the side of too much.
 */
export function useConfigInputs(file: string, use: Use, seen = new Set<string>(), resolver = createResolver()): void {
  use(file)
  if (seen.has(file) || !isFile(file)) return
  seen.add(file)
  const text = readFileSync(file, 'utf8')
  for (const [, one, several] of text.matchAll(variable)) {
    use(...((one ?? several)!.match(/\w+/g) ?? []).map((name) => `$${name}`))
  }
  // If it doesn't parse, loading it will say so, and mending that changes this file.
  const imports = (isCode(file) && attempt(() => scanImports(text, file))) || []
  const specifiers = imports.flatMap(({ specifier }) => specifier ?? [])
  for (const specifier of [...specifiers, ...Array.from(text.matchAll(inherited), (match) => match[1]!)]) {
    const target = /^redproof($|\/)/.test(specifier) ? undefined : resolver.file(specifier, file)
    if (target && !isDependency(target)) useConfigInputs(target, use, seen, resolver)
  }
  if (path.basename(file) === 'package.json') return
  for (const [, name] of text.matchAll(namedFile)) {
    const target = path.resolve(path.dirname(file), name!)
    if (!isCode(target) || /\bprojects\b/.test(text)) use(target)
  }
}
