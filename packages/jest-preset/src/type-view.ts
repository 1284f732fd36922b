// Shows edits to ts-jest's language service. Each change of text costs it a new program and a new checker, so an
// edit stays for all the questions of one turn of the event loop.
import { createRecent } from '@redproof/base'
import type { TypeChecker } from './transformer-internals.ts'

type Texts = Record<string, string>

export interface TypeView {
  /** `own` is the file that is about to be compiled, which may be new to the service. */
  show(texts: Texts, own?: { file: string; source: string }): void
  restore(): void
  /** Whether other files may compile differently, or no longer: by a changed signature, say, or a `const enum`. */
  changesTypes(texts: Texts): boolean
}

export function createTypeView(checker: TypeChecker): TypeView {
  const originals = new Map<string, string>()
  const declarations = new Map<string, string>()
  const changes = createRecent<boolean>(16)
  let shown: string[] = []

  function isInProgram(file: string): boolean {
    const text = originals.get(file) ?? checker.textOf(file)
    if (text !== undefined) originals.set(file, text)
    return text !== undefined
  }

  function show(texts: Texts, own?: { file: string; source: string }) {
    // The service takes the first text of a file from the disk, whatever it is given.
    if (own && !originals.has(own.file)) checker.setText(own.file, own.source)
    const files = Object.keys(texts).filter(isInProgram)
    for (const file of new Set([...shown, ...files])) checker.setText(file, texts[file] ?? originals.get(file)!)
    shown = files
    if (files.length > 0) void Promise.resolve().then(restore)
  }

  const restore = () => show({})

  function compareDeclarations(texts: Texts): boolean {
    const files = Object.keys(texts).filter(isInProgram)
    if (files.some((file) => /\.d\.[cm]?ts$|\.json$/.test(file))) return true
    for (const file of files.filter((one) => !declarations.has(one))) {
      restore()
      declarations.set(file, checker.declarationsOf(file))
    }
    show(texts)
    return files.some((file) => checker.declarationsOf(file) !== declarations.get(file))
  }

  const keys = new WeakMap<Texts, string>()
  const keyOf = (texts: Texts) => keys.get(texts) ?? keys.set(texts, JSON.stringify(texts)).get(texts)!

  return { show, restore, changesTypes: (texts) => changes(keyOf(texts), () => compareDeclarations(texts)) }
}
