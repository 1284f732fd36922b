// What is asked of a project's Vite server.
import type { TestFile } from '@redproof/engine'
import type { TestProject, Vitest } from 'vitest/node'

export function resolverOf({ vite }: TestProject, isDom = false): TestFile['resolve'] {
  return async (specifier, importer) => {
    // Vite 5 has no environments.
    const { pluginContainer } = vite.environments?.[isDom ? 'client' : 'ssr'] ?? vite
    return (await pluginContainer.resolveId(specifier, importer))?.id.replace(/[?#].*$/, '')
  }
}

/** All of it, since only compiling a module again tells which other files its plugins read. */
export function invalidateGraphs({ vite }: TestProject | Vitest): void {
  // That one holds the global set-up and custom environments.
  for (const [name, { moduleGraph }] of Object.entries(vite.environments ?? {}))
    if (name !== '__vitest__') moduleGraph.invalidateAll()
}
