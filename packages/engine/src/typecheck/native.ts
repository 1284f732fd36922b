// TypeScript 7, whose compiler is a program of its own. Its API changed between 7.0 and 7.1.
import { pathToFileURL } from 'node:url'
import { memoize, slashed } from '@redproof/base'
import { readText } from '../plan/declared.ts'
import { type Compiler, configFor, type TypeScript } from './compiler.ts'

interface Diagnostic {
  pos: number
  code: number
  category: number
  text: string
}

interface Project {
  configFileName?: string
  program: {
    getSourceFileNames(): Promise<readonly string[]>
    getSemanticDiagnostics(file: string): Promise<Diagnostic[]>
  }
}

interface Snapshot {
  getProjects(): readonly Project[]
  update(changes: object): Promise<Snapshot>
  dispose(): Promise<void>
}

interface Api {
  parseConfigFile(file: string): Promise<{ fileNames: readonly string[] }>
  createSnapshot(changes: object): Promise<Snapshot>
  updateSnapshot(changes: object): Promise<Snapshot>
  close(): Promise<void>
}

interface Exports {
  API: new (options: object) => Api
  createFileSystemLayer(files: [string, string][]): object
}

export async function openNative({ version, require }: TypeScript, cwd: string): Promise<Compiler> {
  const isFirst = version.startsWith('7.0.')
  const load = (name: string) =>
    import(pathToFileURL(require.resolve(`typescript/${isFirst ? 'unstable/' : ''}${name}`)).href) as Promise<Exports>
  const [{ API }, { createFileSystemLayer }] = await Promise.all([load('async'), load('fs')])
  let current = new Map<string, string>()
  const api = new API({ cwd, ...(isFirst && { fs: { readFile: (file: string) => current.get(file) } }) })
  let snapshot = await (isFirst ? api.updateSnapshot({}) : api.createSnapshot({}))

  async function update(changes: object) {
    const last = snapshot
    snapshot = await (isFirst ? api.updateSnapshot(changes) : last.update({ ...changes, ensurePrograms: true }))
    await last.dispose()
  }

  const filesOf = memoize(async (config: string) => (await api.parseConfigFile(config)).fileNames)
  const programOf = (config: string) =>
    snapshot.getProjects().find(({ configFileName }) => configFileName === config)!.program
  const open = memoize(async (config: string) => {
    await update({ openProjects: [config] })
    return new Set(await programOf(config).getSourceFileNames())
  })

  return {
    async replace(texts) {
      const before = current
      current = new Map([...texts].map(([file, text]) => [slashed(file), text]))
      const changed = [...new Set([...before.keys(), ...current.keys()])]
      if (isFirst) return update({ fileChanges: { changed } })
      const fileSystem = createFileSystemLayer(changed.map((file) => [file, current.get(file) ?? readText(file)]))
      await update({ fileSystem, fileNotifications: { changed } })
    },
    async errorsIn(file) {
      const config = await configFor(file, filesOf)
      if (!config || !(await open(config)).has(slashed(file))) return undefined
      const found = await programOf(config).getSemanticDiagnostics(slashed(file))
      return found
        .filter(({ category }) => category === 1)
        .map(({ pos, code, text }) => ({ at: pos, code, message: text }))
    },
    close: () => api.close(),
  }
}
