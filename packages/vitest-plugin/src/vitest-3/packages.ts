import { createRequire } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'

const requireFrom = (distPath: string) => createRequire(path.join(distPath, 'index.js'))

export const resolveFromVitest = (distPath: string, name: string) => requireFrom(distPath).resolve(name)

export const isVitest3 = (distPath: string) =>
  (requireFrom(distPath)('../package.json') as { version: string }).version.startsWith('3.')

/** The module that imports every package that Vitest leaves to Node. */
export const viteNodeClient = (distPath: string) =>
  pathToFileURL(resolveFromVitest(distPath, 'vite-node/client').replace(/\.cjs$/, '.mjs')).href
