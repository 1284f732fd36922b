import path from 'node:path'
import { type RunOptions, type RunSummary, startWatch, type Watch } from '@redproof/engine/run'
import type { TestProject, Vitest } from 'vitest/node'

/** By the config, which a restart replaces. */
const watches = new WeakMap<object, Watch>()

export async function runWatching(vitest: Vitest, options: RunOptions): Promise<RunSummary> {
  if (!watches.has(vitest.config)) {
    const watch = await startWatch(options.root)
    watches.set(vitest.config, watch)
    vitest.onClose(watch.close)
  }
  return watches.get(vitest.config)!.run(options, (changed) => {
    for (const file of changed) vitest.invalidateFile(file.replaceAll(path.sep, '/'))
  })
}

/** Vitest knows only what a test imports through Vite. A guard also rests on what it reads, and on what it mutates. */
export function rerunOnChange({ vite, vitest }: TestProject, testFile: string, files: string[]): void {
  const { moduleGraph } = vite.environments.ssr
  const [test = moduleGraph.createFileOnlyEntry(testFile)] = moduleGraph.getModulesByFile(testFile) ?? []
  for (const file of new Set(files.map((name) => name.replaceAll('\\', '/')))) {
    if (file === testFile) continue
    moduleGraph.createFileOnlyEntry(file).importers.add(test)
    vitest.vite.watcher.add(file)
  }
}
