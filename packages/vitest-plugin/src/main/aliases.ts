import { existsSync } from 'node:fs'
import path from 'node:path'
import { escapeRegExp, type Host } from '@redproof/base'
import type { TestProject } from 'vitest/node'

/** Vite's aliases, which include `test.alias`, as data that a worker can be sent. */
export function aliasesIn({ vite, config }: TestProject): Host['aliases'] {
  return vite.config.resolve.alias.flatMap(({ find, replacement }) => {
    if (typeof replacement !== 'string') return []
    // To Vite, `/src` also means the folder of that name in the root.
    const isInRoot = replacement.startsWith('/') && existsSync(path.join(config.root, replacement))
    return {
      find: typeof find === 'string' ? `^${escapeRegExp(find)}${find.endsWith('/') ? '' : '(?=/|$)'}` : find.source,
      target: isInRoot ? path.join(config.root, replacement) : replacement,
    }
  })
}
