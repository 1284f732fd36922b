// Makes `node:fs` show edited text in place of what is on the disk.
import fs from 'node:fs'
import type { FileHandle } from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { type AnyFunction, opensForWriting, pathOf, wrapForms, wrapMethod } from '../confine/fs-patch.ts'
import { foldersFrom, startOfGlob } from '../listing.ts'
import { overlayCopies } from './overlay-copies.ts'

export interface View {
  texts: Record<string, string>
  /** The time of change that edited files show, so that a cache that goes by it is not used. */
  editedAt?: number
  /** These show that time too, or such a cache would keep their probes for a plain run. */
  instrumented?: Record<string, string>
  /** A file's contents were asked for. */
  onRead(file: string): void
  /** The same for a read in one go, as a module loader's is. It takes the place of `onRead` and `texts`. */
  readWhole?(file: string): string | undefined
  /** An edited file is used in a way that may show the disk. The result is called if it turns out not to. */
  onEscape?(file: string): () => void
  /** A file's existence or size, or a folder's entries, were asked for. */
  onLook?(file: string): void
}

interface OpenFile {
  bytes: Buffer
  position: number
  /** Until this is called, the descriptor may have been handed to native code or to another process. */
  onFirstRead?(): void
}

type Callback = (error: null, ...values: unknown[]) => void

const { nextTick } = process
const { setImmediate, Date: RealDate } = globalThis
const openFiles = new Map<unknown, OpenFile>()

/** `currentView` is asked at each call, so that one overlay serves every trial. */
export function installOverlay(currentView: () => View | undefined): void {
  function editedBytes(argument: unknown, how: 'onRead' | 'onLook' = 'onRead'): Buffer | undefined {
    const view = currentView()
    if (!view || (how === 'onLook' && !view.onLook)) return undefined
    const file = pathOf(argument)
    if (file === undefined) return undefined
    view[how]!(file)
    return Object.hasOwn(view.texts, file) ? Buffer.from(view.texts[file]!) : undefined
  }

  function wholeBytes(argument: unknown): Buffer | undefined {
    const readWhole = currentView()?.readWhole
    if (!readWhole) return editedBytes(argument)
    const file = pathOf(argument)
    const text = file === undefined ? undefined : readWhole(file)
    return text === undefined ? undefined : Buffer.from(text)
  }

  const escape: Escape = (argument) => currentView()?.onEscape?.(pathOf(argument) ?? String(argument))
  const restat: Restat = (stats, bytes) => asEdited(stats, bytes, currentView()?.editedAt)
  overlayWholeReads(wholeBytes)
  overlayDescriptors(editedBytes, escape, restat)
  overlayCopies(editedBytes, escape, () => currentView() !== undefined)
  overlayLooks((argument) => {
    const bytes = openFiles.get(argument)?.bytes ?? editedBytes(argument, 'onLook')
    const instrumented = currentView()?.instrumented
    return bytes || (instrumented && pathOf(argument)! in instrumented) ? (stats) => restat(stats, bytes) : undefined
  })
  overlayListings(() => currentView()?.onLook)
  syncBuiltinESMExports()
}

type Lookup = (argument: unknown) => Buffer | undefined
type Escape = (argument: unknown) => (() => void) | undefined
type Restat = (stats: fs.Stats | undefined, bytes: Buffer | undefined) => unknown

function decoded(bytes: Buffer, options: unknown): Buffer | string {
  const encoding = typeof options === 'string' ? options : (options as { encoding?: string } | undefined)?.encoding
  return encoding ? bytes.toString(encoding as BufferEncoding) : bytes
}

function readToEnd(open: OpenFile | undefined): Buffer | undefined {
  if (!open) return undefined
  noteRead(open)
  const rest = Buffer.from(open.bytes.subarray(open.position))
  open.position = open.bytes.length
  return rest
}

function noteRead(open: OpenFile): void {
  open.onFirstRead?.()
  open.onFirstRead = undefined
}

/** Node's own `readFile` opens the file through `node:fs`, which would count as a second read. */
let isInWholeRead = false

function wholeRead(original: AnyFunction, args: unknown[]): unknown {
  isInWholeRead = true
  try {
    return original(...args)
  } finally {
    isInWholeRead = false
  }
}

function overlayWholeReads(editedBytes: Lookup): void {
  const contents = (file: unknown) => readToEnd(openFiles.get((file as FileHandle)?.fd ?? file)) ?? editedBytes(file)
  wrapMethod(fs, 'readFileSync', (original, args) => {
    const bytes = contents(args[0])
    return bytes ? decoded(bytes, args[1]) : wholeRead(original, args)
  })
  wrapMethod(fs, 'readFile', (original, args) => {
    const bytes = contents(args[0])
    return bytes ? void setImmediate(args.at(-1) as Callback, null, decoded(bytes, args[1])) : original(...args)
  })
  wrapMethod(fs.promises, 'readFile', (original, args) => {
    const bytes = contents(args[0])
    return bytes ? new Promise((resolve) => setImmediate(resolve, decoded(bytes, args[1]))) : original(...args)
  })
}

/** Takes each of the forms of `read`: positional, with an options object, or with that alone. */
function readInto(open: OpenFile, args: unknown[]): { bytesRead: number; buffer: NodeJS.ArrayBufferView } {
  noteRead(open)
  const [first, second, third, fourth] = args.filter((argument) => typeof argument !== 'function')
  const options = (
    ArrayBuffer.isView(first)
      ? {
          buffer: first,
          ...(second && typeof second === 'object' ? second : { offset: second, length: third, position: fourth }),
        }
      : { ...(first as object) }
  ) as { buffer?: NodeJS.ArrayBufferView; offset?: number; length?: number; position?: number | bigint }
  const buffer = options.buffer ?? Buffer.alloc(16_384)
  const offset = options.offset ?? 0
  const follows = options.position == null || options.position < 0
  const start = follows ? open.position : Number(options.position)
  const part = open.bytes.subarray(start, start + (options.length ?? buffer.byteLength - offset))
  new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength).set(part, offset)
  if (follows) open.position += part.length
  return { bytesRead: part.length, buffer }
}

/** The real file is opened, so that all else about the descriptor works. Streams read through these too. */
function overlayDescriptors(editedBytes: Lookup, escape: Escape, restat: Restat): void {
  wrapForms('open', ([file, flags]) => {
    const onlyWrites = opensForWriting(flags) && typeof flags === 'string' && !flags.includes('+')
    const bytes = isInWholeRead || onlyWrites ? undefined : editedBytes(file)
    if (!bytes) return undefined
    const open = { bytes, position: 0, onFirstRead: escape(file) }
    if (opensForWriting(flags)) return undefined
    return (opened: number | FileHandle) => {
      if (typeof opened === 'number') openFiles.set(opened, open)
      else overlayHandle(opened, open, () => escape(file), restat)
      return opened
    }
  })
  wrapForms('readv', ([descriptor]) => void (openFiles.has(descriptor) && escape(descriptor)))
  wrapMethod(fs, 'readSync', (original, args) => {
    const open = openFiles.get(args[0])
    return open ? readInto(open, args.slice(1)).bytesRead : original(...args)
  })
  wrapMethod(fs, 'read', (original, args) => {
    const open = openFiles.get(args[0])
    if (!open) return original(...args)
    const { bytesRead, buffer } = readInto(open, args.slice(1))
    nextTick(args.at(-1) as Callback, null, bytesRead, buffer)
  })
  for (const name of ['close', 'closeSync']) {
    wrapMethod(fs, name, (original, args) => {
      openFiles.delete(args[0])
      return original(...args)
    })
  }
}

function overlayHandle(handle: FileHandle, open: OpenFile, escape: () => unknown, restat: Restat): void {
  const { fd } = handle
  openFiles.set(fd, open)
  wrapMethod(handle, 'read', async (_, args) => readInto(open, args))
  wrapMethod(handle, 'readFile', async (_, [options]) => decoded(readToEnd(open)!, options))
  wrapMethod(handle, 'stat', async (original, args) => restat(await original(...args), open.bytes))
  for (const name of ['readv', 'readableWebStream'])
    wrapMethod(handle, name, (original, args) => (escape(), original(...args)))
  wrapMethod(handle, 'close', (original) => {
    if (openFiles.get(fd) === open) openFiles.delete(fd)
    return original()
  })
}

function asEdited(stats: fs.Stats | undefined, bytes: Buffer | undefined, editedAt: number | undefined): unknown {
  if (!stats?.isFile()) return stats
  const as = typeof stats.size === 'bigint' ? BigInt : Number
  const times = editedAt && { mtimeMs: as(editedAt), mtime: new RealDate(editedAt) }
  return Object.assign(stats, bytes && { size: as(bytes.length) }, times)
}

/** `look` gives a function that mends the file's stats, if they need it. */
function overlayLooks(look: (argument: unknown) => AnyFunction | undefined): void {
  for (const name of ['stat', 'lstat', 'fstat']) wrapForms(name, ([file]) => look(file))
  for (const target of [fs, fs.promises]) {
    for (const name of ['existsSync', 'access', 'accessSync', 'readdir', 'readdirSync', 'opendir', 'opendirSync']) {
      wrapMethod(target, name, (original, args) => {
        look(args[0])
        return original(...args)
      })
    }
  }
}

/** Node walks down by itself for these, so only the first folder would be seen. */
function overlayListings(listener: () => View['onLook']): void {
  for (const target of [fs, fs.promises]) {
    for (const name of ['readdir', 'readdirSync', 'opendir', 'opendirSync', 'glob', 'globSync']) {
      wrapMethod(target, name, (original, args) => {
        const { recursive, cwd = '.' } = (args[1] ?? {}) as { recursive?: boolean; cwd?: string | URL }
        const onLook = listener()
        const starts = !onLook
          ? []
          : name.startsWith('glob')
            ? [args[0]].flat().map((pattern) => startOfGlob(String(pattern), pathOf(cwd) ?? '.'))
            : [recursive && args[0]]
        for (const start of starts.flatMap((each) => pathOf(each) ?? []))
          for (const folder of foldersFrom(start)) onLook!(folder)
        return original(...args)
      })
    }
  }
}
