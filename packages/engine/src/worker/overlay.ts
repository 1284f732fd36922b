// Makes `node:fs` show edited text in place of what is on the disk.
import fs from 'node:fs'
import type { FileHandle } from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { opensForWriting, pathOf, wrapMethod } from '../confine/fs-patch.ts'
import { foldersFrom, startOfGlob } from '../listing.ts'

export interface View {
  texts: Record<string, string>
  /** A file's contents were asked for. */
  onRead(file: string): void
  /** A file's existence or size, or a folder's entries, were asked for. */
  onLook?(file: string): void
}

interface OpenFile {
  bytes: Buffer
  position: number
}

type Callback = (error: null, ...values: unknown[]) => void

const { nextTick } = process
const { setImmediate } = globalThis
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
  overlayWholeReads(editedBytes)
  overlayDescriptors(editedBytes)
  overlayLooks((argument) => openFiles.get(argument)?.bytes ?? editedBytes(argument, 'onLook'))
  overlayListings(() => currentView()?.onLook)
  syncBuiltinESMExports()
}

type Lookup = (argument: unknown) => Buffer | undefined

function decoded(bytes: Buffer, options: unknown): Buffer | string {
  const encoding = typeof options === 'string' ? options : (options as { encoding?: string } | undefined)?.encoding
  return encoding ? bytes.toString(encoding as BufferEncoding) : bytes
}

function readToEnd(open: OpenFile | undefined): Buffer | undefined {
  const rest = open && Buffer.from(open.bytes.subarray(open.position))
  if (open) open.position = open.bytes.length
  return rest
}

function overlayWholeReads(editedBytes: Lookup): void {
  const contents = (file: unknown) => readToEnd(openFiles.get((file as FileHandle)?.fd ?? file)) ?? editedBytes(file)
  wrapMethod(fs, 'readFileSync', (original, args) => {
    const bytes = contents(args[0])
    return bytes ? decoded(bytes, args[1]) : original(...args)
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
function overlayDescriptors(editedBytes: Lookup): void {
  const bytesToOpen = ([file, flags]: unknown[]) => (opensForWriting(flags) ? undefined : editedBytes(file))
  wrapMethod(fs, 'openSync', (original, args) => {
    const bytes = bytesToOpen(args)
    const descriptor: number = original(...args)
    if (bytes) openFiles.set(descriptor, { bytes, position: 0 })
    return descriptor
  })
  wrapMethod(fs, 'open', (original, args) => {
    const bytes = bytesToOpen(args)
    if (!bytes) return original(...args)
    return original(...args.slice(0, -1), (error: null, descriptor: number) => {
      if (!error) openFiles.set(descriptor, { bytes, position: 0 })
      ;(args.at(-1) as Callback)(error, descriptor)
    })
  })
  wrapMethod(fs.promises, 'open', (original, args) => {
    const bytes = bytesToOpen(args)
    const opening: Promise<FileHandle> = original(...args)
    return bytes ? opening.then((handle) => overlayHandle(handle, { bytes, position: 0 })) : opening
  })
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

function overlayHandle(handle: FileHandle, open: OpenFile): FileHandle {
  const { fd } = handle
  openFiles.set(fd, open)
  wrapMethod(handle, 'read', async (_, args) => readInto(open, args))
  wrapMethod(handle, 'readFile', async (_, [options]) => decoded(readToEnd(open)!, options))
  wrapMethod(handle, 'stat', async (original, args) => resized(await original(...args), open.bytes))
  wrapMethod(handle, 'close', (original) => {
    if (openFiles.get(fd) === open) openFiles.delete(fd)
    return original()
  })
  return handle
}

function resized(stats: fs.Stats | fs.BigIntStats | undefined, bytes: Buffer): unknown {
  if (stats?.isFile()) stats.size = typeof stats.size === 'bigint' ? BigInt(bytes.length) : bytes.length
  return stats
}

function overlayLooks(editedBytes: Lookup): void {
  for (const name of ['stat', 'lstat', 'fstat']) {
    wrapMethod(fs, `${name}Sync`, (original, args) => {
      const bytes = editedBytes(args[0])
      return bytes ? resized(original(...args), bytes) : original(...args)
    })
    wrapMethod(fs, name, (original, args) => {
      const bytes = editedBytes(args[0])
      if (!bytes) return original(...args)
      const callback = args.at(-1) as Callback
      return original(...args.slice(0, -1), (error: null, stats: fs.Stats) => callback(error, resized(stats, bytes)))
    })
    wrapMethod(fs.promises, name, (original, args) => {
      const bytes = editedBytes(args[0])
      return bytes ? original(...args).then((stats: fs.Stats) => resized(stats, bytes)) : original(...args)
    })
  }
  for (const target of [fs, fs.promises]) {
    for (const name of ['existsSync', 'access', 'accessSync', 'readdir', 'readdirSync', 'opendir', 'opendirSync']) {
      wrapMethod(target, name, (original, args) => {
        editedBytes(args[0])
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
