// A project's own Vite plugin may read any file while it compiles a module. Only compiling tells which, and no cache of
// Vitest's knows when such a file is edited.
import type { Plugin } from 'vite'
import type { TestProject, Vitest } from 'vitest/node'
import { skipFileCache } from '../internals.ts'
import { invalidateGraphs } from './vite.ts'

/** Vite's and Vitest's own, which refuse no edit that parses. Vue's and React's have such names too, but for a suffix. */
const stockPlugin = /^(vitest|builtin|native):|^vite:(?!vue|react)|^alias$/

export const hasOwnPlugin = (plugins: readonly Plugin[]) =>
  plugins.some(({ name, transform, load }) => (transform || load) && !stockPlugin.test(name))

/** They compile a framework's own syntax, and import only its runtime. */
const frameworkPlugin = /^vite:(vue|react)|^vite-plugin-svelte/

/** As a plugin for automatic imports does. */
export const mayAddImports = (plugins: readonly Plugin[]) =>
  hasOwnPlugin(plugins.filter(({ name }) => !frameworkPlugin.test(name)))

/** Call it before the first module is compiled. */
export function neverCacheOwnPlugins(vitest: Vitest): void {
  skipFileCache(vitest, ({ config }) => hasOwnPlugin(config.plugins))
}

/** For a rerun, in which Vite would serve what an earlier run compiled. */
export function forgetCompiled(project: TestProject): void {
  if (hasOwnPlugin(project.vite.config.plugins)) invalidateGraphs(project)
}
