// Puts every function of `node:fs` that can change the disk before the guard.
import fs from 'node:fs'
import type { FileHandle } from 'node:fs/promises'
import path from 'node:path'
import { disk, entryAt, firstMissing, locate } from './disk.ts'
import { type AnyFunction, opensForWriting, pathText, wrapForms, wrapMethod } from './fs-patch.ts'
import type { Guard } from './guard.ts'

/** Throws to refuse the call. It may change `args`, and return a function that wants the call's result. */
type Check = (guard: Guard, args: unknown[]) => AnyFunction | void

const cwd = process.cwd.bind(process)
const stream = /^(\/dev\/(null|zero|tty|std\w+|fd\/\d+)|\/proc\/self\/fd\/\d+|(\\\\\.\\)?nul)$/i
const optionsOf = (options: unknown) => Object(options) as fs.CopyOptions & fs.RmOptions & { flag?: unknown }

function at(argument: unknown, follows: boolean): string | undefined {
  const text = pathText(argument)
  return text && !stream.test(text) ? locate(text, follows) : undefined
}

/** A call that is bound to fail does no harm, so it is left to fail in its own way. */
export function write(guard: Guard, argument: unknown, flags: unknown = 'w'): void {
  const isExclusive = typeof flags === 'number' ? (flags & fs.constants.O_EXCL) !== 0 : String(flags).includes('x')
  const file = opensForWriting(flags) ? at(argument, !isExclusive) : undefined
  const stats = file === undefined ? undefined : entryAt(file)
  if (file && !(stats && (isExclusive || stats.isDirectory()))) guard.change(file, 'write')
}

function create(guard: Guard, argument: unknown, withFolders = false): void {
  const file = at(argument, false)
  if (file && !entryAt(file)) guard.create(withFolders ? firstMissing(file) : file)
}

const alter =
  (follows: boolean): Check =>
  (guard, [argument]) => {
    const file = at(argument, follows)
    if (file) guard.change(file, 'alter')
  }

function remove(guard: Guard, argument: unknown, takes: 'file' | 'empty folder' | 'all'): void {
  const file = at(argument, false)
  if (!file) return
  const isFolder = entryAt(file)?.isDirectory()
  if (takes === 'file' ? isFolder : takes === 'empty folder' && isFolder && disk.readdirSync(file).length > 0) return
  guard.change(file, takes === 'all' ? 'remove' : 'unlink')
}

const rename: Check = (guard, [source, target]) => {
  const [from, to] = [at(source, false), at(target, false)]
  const moved = from === undefined ? undefined : entryAt(from)
  if (!moved || !to || from === to) return
  const replaced = entryAt(to)
  if (replaced?.isDirectory() && (!moved.isDirectory() || disk.readdirSync(to).length > 0)) return
  guard.change(from!, 'remove')
  if (replaced) guard.change(to, 'unlink')
  guard.create(to)
}

/** Newer Node copies a folder in native code, but asks a filter about each path. */
const cp: Check = (guard, args) => {
  const target = at(args[1], true)
  if (!target) return
  if (!entryAt(target)) return guard.create(firstMissing(target))
  const hasOptions = typeof args[2] !== 'function'
  const { filter = () => true, force = true } = optionsOf(hasOptions && args[2])
  function check(isWanted: boolean, to: string) {
    if (!isWanted) return false
    create(guard, to)
    if (!force || !entryAt(to)) return true
    // Some versions write over the file, and others remove it first.
    remove(guard, to, 'file')
    write(guard, to)
    return true
  }
  function checked(from: string, to: string) {
    const answer = filter(from, to)
    return Object(answer) === answer && 'then' in Object(answer)
      ? (answer as Promise<boolean>).then((isWanted) => check(isWanted, to))
      : check(answer as boolean, to)
  }
  args.splice(2, Number(hasOptions), { ...optionsOf(hasOptions && args[2]), filter: checked })
}

const madeTemporary: Check = (guard) => (made: string | { path: string }) =>
  guard.create(at(pathText(made) ?? (made as { path: string }).path, false)!)

/** By the name of the function. `currentGuard` is for the methods of a file handle, which are called later. */
export function fileChecks(currentGuard?: () => Guard | undefined): Record<string, Check> {
  /** A descriptor that was opened for reading is enough to change a file's mode. */
  const opened = new Map<unknown, string>()
  const alterOpened: Check = (guard, [descriptor]) => alter(true)(guard, [opened.get(descriptor)])

  const open: Check = (guard, [file, flags]) => {
    write(guard, file, typeof flags === 'function' ? 'r' : (flags ?? 'r'))
    const text = pathText(file)
    return (result: number | FileHandle) => {
      if (text) opened.set(typeof result === 'number' ? result : result.fd, path.resolve(cwd(), text))
      if (typeof result === 'number') return
      for (const name of ['chmod', 'chown', 'utimes']) {
        wrapMethod(result, name, async (original, args) => {
          const current = currentGuard?.()
          if (current) alterOpened(current, [result.fd])
          return original(...args)
        })
      }
    }
  }

  const checks: Record<string, Check> = {
    open,
    readFile: (guard, [file, options]) => write(guard, file, optionsOf(options).flag ?? 'r'),
    writeFile: (guard, [file, , options]) => write(guard, file, optionsOf(options).flag || 'w'),
    appendFile: (guard, [file, , options]) => write(guard, file, optionsOf(options).flag || 'a'),
    truncate: (guard, [file]) => write(guard, file),
    copyFile: (guard, [, file, mode]) => write(guard, file, Number(mode) & fs.constants.COPYFILE_EXCL ? 'wx' : 'w'),
    cp,
    rename,
    unlink: (guard, [file]) => remove(guard, file, 'file'),
    rm: (guard, [file, options]) => remove(guard, file, optionsOf(options).recursive ? 'all' : 'file'),
    rmdir: (guard, [file, options]) => remove(guard, file, optionsOf(options).recursive ? 'all' : 'empty folder'),
    mkdir: (guard, [file, options]) => create(guard, file, optionsOf(options).recursive),
    mkdtemp: madeTemporary,
    mkdtempDisposable: madeTemporary,
    symlink: (guard, [, file]) => create(guard, file),
    link(guard, [source, file]) {
      const linked = at(source, true)
      if (linked) guard.link(linked)
      create(guard, file)
    },
  }
  for (const name of ['chmod', 'chown', 'utimes'])
    Object.assign(checks, { [name]: alter(true), [`l${name}`]: alter(false), [`f${name}`]: alterOpened })
  return checks
}

export function guardFiles(currentGuard: () => Guard | undefined): void {
  for (const [name, check] of Object.entries(fileChecks(currentGuard))) {
    wrapForms(name, (args) => {
      const guard = currentGuard()
      const onResult = guard && check(guard, args)
      return onResult ? (result) => (onResult(result), result) : undefined
    })
  }
}
