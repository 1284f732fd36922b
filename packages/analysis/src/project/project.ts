import { projectRoot, type Range, readSource, relativePath, type Splice } from '@redproof/base'
import {
  applySplices,
  createMemo,
  createResolver,
  isCode,
  type Node,
  openFile,
  type Resolver,
  type SourceFile,
} from '@redproof/syntax'
import { createSorter } from './unresolved.ts'

/** What an import leads to. Only the code of a `file` is read. */
export type Module = { file: SourceFile } | { package: string } | { missing: string; isUnknownAlias?: boolean }

/** A bundle that is checked in, such as a generated client, is a package in all but its place. */
const isMinified = (path: string, text: string) =>
  /\.[cm]?js$/.test(path) && text.length > 2000 * text.split('\n').length

/**
 * The project's files as they are at one moment. Make one for each assertion, and keep none: reading through `node:fs`
 * is how a test sees a mutation, and how watch mode and the cache learn what the test depends on.
 */
export class Project {
  /** The text of each file that has been read. */
  readonly texts = new Map<string, string>()
  readonly memo = createMemo()
  /** Kept apart from the other memos, since they are asked most. */
  readonly definitions = new Map<Node, Node>()
  readonly spellings = new Map<Node, { name: string; node: Node }[][]>()
  hasUnknownAlias = false
  readonly #resolved: [specifier: string, importer: string, path: string | undefined][] = []
  readonly #files = new Map<string, SourceFile>()

  constructor(
    private readText: (path: string) => string = readSource,
    private resolver: Pick<Resolver, 'source'> = createResolver(),
  ) {}

  read(path: string): string {
    if (!this.texts.has(path)) this.texts.set(path, this.readText(path))
    return this.texts.get(path)!
  }

  open(path: string): SourceFile {
    if (!this.#files.has(path)) this.#files.set(path, openFile(path, this.read(path), true))
    return this.#files.get(path)!
  }

  fileOf(node: Node): SourceFile {
    return this.#files.get(node.loc!.filename)!
  }

  moduleOf(specifier: string, importer: SourceFile): Module {
    return this.memo(importer, specifier, () => {
      const path = this.#resolve(specifier, importer)
      if (!path) {
        const kind = this.memo(createSorter, '', createSorter)(specifier, importer.path)
        this.hasUnknownAlias ||= kind === 'alias'
        return kind === 'package' ? { package: specifier } : { missing: specifier, isUnknownAlias: kind === 'alias' }
      }
      return this.textOfModule(specifier, importer) === undefined ? { missing: specifier } : { file: this.open(path) }
    })
  }

  /** The text of an imported file, if it is code of the project. */
  textOfModule(specifier: string, importer: SourceFile): string | undefined {
    const path = this.#resolve(specifier, importer)
    const text = path && isCode(path) && !/\.d\.[cm]?ts$/.test(path) ? this.read(path) : undefined
    return text !== undefined && this.memo(isMinified, path, () => isMinified(path!, text)) ? undefined : text
  }

  #resolve(specifier: string, importer: SourceFile): string | undefined {
    return this.memo(importer.path, specifier, () => {
      const path = this.resolver.source(specifier, importer.path)
      this.#resolved.push([specifier, importer.path, path])
      return path
    })
  }

  /**
   * A project for one scope, which reads through this one. It is `earlier`, with all that has been worked out in it,
   * if every file and every import that it has seen is still the same.
   */
  resume(earlier: Project | undefined): Project {
    const read = (path: string) => this.read(path)
    const isCurrent =
      earlier &&
      earlier.#resolved.every(([specifier, importer, path]) => this.resolver.source(specifier, importer) === path) &&
      [...earlier.texts].every(([path, text]) => read(path) === text)
    return isCurrent
      ? Object.assign(earlier, { readText: read, resolver: this.resolver })
      : new Project(read, this.resolver)
  }

  /** Sorts splices by the file that their offsets lie in, and makes those count from its start. */
  editsOf(splices: readonly Splice[]): FileEdit[] {
    const edits = new Map<SourceFile, Splice[]>()
    const files = [...this.#files.values()]
    for (const { start, end, text } of splices) {
      const file = files.find((one) => one.start <= start && start <= one.start + one.text.length)!
      edits.set(file, [...(edits.get(file) ?? []), { start: start - file.start, end: end - file.start, text }])
    }
    return [...edits].map(([{ path }, own]) => ({ file: path, splices: own }))
  }

  /** The project as it would be after these splices. */
  after(splices: readonly Splice[]): Project {
    const edited = new Map(
      this.editsOf(splices).map((edit) => [edit.file, applySplices(this.read(edit.file), edit.splices)]),
    )
    return new Project((path) => edited.get(path) ?? this.read(path), this.resolver)
  }

  /** A node's place, in offsets of its own file. */
  rangeOf(node: Node): FileRange {
    const { path, start } = this.fileOf(node)
    return { file: path, start: node.start! - start, end: node.end! - start }
  }

  /** How messages name a node's file. */
  labelOf(node: Node): string {
    return relativePath(this.fileOf(node).path, projectRoot())
  }
}

export interface FileEdit {
  file: string
  splices: Splice[]
}

export interface FileRange extends Range {
  file: string
}
