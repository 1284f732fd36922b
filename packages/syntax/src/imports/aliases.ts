import path from 'node:path'
import { attempt, escapeRegExp, relativePath } from '@redproof/base'
import { createPathsMatcher, getTsconfig } from 'get-tsconfig'

export interface Alias {
  /** The source of a regular expression. */
  find: string
  /** Relative to the package. `$1` stands for what the `*` matched. */
  target: string
}

/** The `paths` of a package's tsconfig or jsconfig. Neither runner reads them by itself. */
export function aliasesOf(folder: string): Alias[] {
  // It may extend one that is generated or not yet installed.
  const config = attempt(() => getTsconfig(folder) ?? getTsconfig(folder, 'jsconfig.json'))
  const targetsOf = config && createPathsMatcher(config)
  // A bare `*` is a place to look first, and would hide every package.
  const names = Object.keys(config?.config.compilerOptions?.paths ?? {}).filter((name) => name !== '*')
  // TypeScript takes the longest match, and the runners take the first.
  const prefixOf = (name: string) => name.split('*')[0]!.length
  return names
    .toSorted((a, b) => prefixOf(b) - prefixOf(a))
    .flatMap((name) => {
      const target = targetsOf!(name).find((file) => !/\.d\.[cm]?ts$|node_modules/.test(file))
      const find = `^${escapeRegExp(name).replace('\\*', '(.*)')}$`
      return target ? { find, target: relativePath(path.resolve(target), folder).replace('*', () => '$1') } : []
    })
}
