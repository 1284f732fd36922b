// Has the enforcer check every function of `node:fs` that can change the disk.
import fs from 'node:fs'
import type { FileHandle } from 'node:fs/promises'
import path from 'node:path'
import { disk, entryAt, firstMissing, locate } from './disk.ts'
import { type AnyFunction, opensForWriting, pathText, wrapForms, wrapMethod } from './fs-patch.ts'
import type { Enforcer } from './enforcer.ts'

/** Throws to refuse the call. It may change `args`, and return a function that wants the call's result. */
type Check = (enforcer: Enforcer, args: unknown[]) => AnyFunction | void

const cwd = process.cwd.bind(process)
const stream = /^(\/dev\/(null|zero|tty|std\w+|fd\/\d+)|\/proc\/self\/fd\/\d+|(\\\\\.\\)?nul)$/i
const optionsOf = (options: unknown) => Object(options) as fs.CopyOptions & fs.RmOptions & { flag?: unknown }

function at(argument: unknown, follows: boolean): string | undefined {
  const text = pathText(argument)
  return text && !stream.test(text) ? locate(text, follows) : undefined
}

/** A call that is bound to fail does no harm, so it is left to fail in its own way. */
export function write(enforcer: Enforcer, argument: unknown, flags: unknown = 'w'): void {
  const isExclusive = typeof flags === 'number' ? (flags & fs.constants.O_EXCL) !== 0 : String(flags).includes('x')
  const file = opensForWriting(flags) ? at(argument, !isExclusive) : undefined
  const stats = file === undefined ? undefined : entryAt(file)
  if (file && !(stats && (isExclusive || stats.isDirectory()))) enforcer.change(file, 'write')
}

function create(enforcer: Enforcer, argument: unknown, withFolders = false): void {
  const file = at(argument, false)
  if (file && !entryAt(file)) enforcer.create(withFolders ? firstMissing(file) : file)
}

const alter =
  (follows: boolean): Check =>
  (enforcer, [argument]) => {
    const file = at(argument, follows)
    if (file) enforcer.change(file, 'alter')
  }

function remove(enforcer: Enforcer, argument: unknown, takes: 'file' | 'empty folder' | 'all'): void {
  const file = at(argument, false)
  if (!file) return
  const isFolder = entryAt(file)?.isDirectory()
  if (takes === 'file' ? isFolder : takes === 'empty folder' && isFolder && disk.readdirSync(file).length > 0) return
  enforcer.change(file, takes === 'all' ? 'remove' : 'unlink')
}

const rename: Check = (enforcer, [source, target]) => {
  const [from, to] = [at(source, false), at(target, false)]
  const moved = from === undefined ? undefined : entryAt(from)
  if (!moved || !to || from === to) return
  const replaced = entryAt(to)
  if (replaced?.isDirectory() && (!moved.isDirectory() || disk.readdirSync(to).length > 0)) return
  enforcer.change(from!, 'remove')
  if (replaced) enforcer.change(to, 'unlink')
  enforcer.create(to)
}

/** Newer Node copies a folder in native code, but asks a filter about each path. */
const cp: Check = (enforcer, args) => {
  const target = at(args[1], true)
  if (!target) return
  if (!entryAt(target)) return enforcer.create(firstMissing(target))
  const hasOptions = typeof args[2] !== 'function'
  const { filter = () => true, force = true } = optionsOf(hasOptions && args[2])
  function check(isWanted: boolean, to: string) {
    if (!isWanted) return false
    create(enforcer, to)
    if (!force || !entryAt(to)) return true
    // Some versions write over the file, and others remove it first.
    remove(enforcer, to, 'file')
    write(enforcer, to)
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

const madeTemporary: Check = (enforcer) => (made: string | { path: string }) =>
  enforcer.create(at(pathText(made) ?? (made as { path: string }).path, false)!)

/** By the name of the function. `currentEnforcer` is for the methods of a file handle, which are called later. */
export function fileChecks(currentEnforcer?: () => Enforcer | undefined): Record<string, Check> {
  /** A descriptor that was opened for reading is enough to change a file's mode. */
  const opened = new Map<unknown, string>()
  const alterOpened: Check = (enforcer, [descriptor]) => alter(true)(enforcer, [opened.get(descriptor)])

  const open: Check = (enforcer, [file, flags]) => {
    write(enforcer, file, typeof flags === 'function' ? 'r' : (flags ?? 'r'))
    const text = pathText(file)
    return (result: number | FileHandle) => {
      if (text) opened.set(typeof result === 'number' ? result : result.fd, path.resolve(cwd(), text))
      if (typeof result === 'number') return
      for (const name of ['chmod', 'chown', 'utimes']) {
        wrapMethod(result, name, async (original, args) => {
          const current = currentEnforcer?.()
          if (current) alterOpened(current, [result.fd])
          return original(...args)
        })
      }
    }
  }

  const checks: Record<string, Check> = {
    open,
    readFile: (enforcer, [file, options]) => write(enforcer, file, optionsOf(options).flag ?? 'r'),
    writeFile: (enforcer, [file, , options]) => write(enforcer, file, optionsOf(options).flag || 'w'),
    appendFile: (enforcer, [file, , options]) => write(enforcer, file, optionsOf(options).flag || 'a'),
    truncate: (enforcer, [file]) => write(enforcer, file),
    copyFile: (enforcer, [, file, mode]) =>
      write(enforcer, file, Number(mode) & fs.constants.COPYFILE_EXCL ? 'wx' : 'w'),
    cp,
    rename,
    unlink: (enforcer, [file]) => remove(enforcer, file, 'file'),
    rm: (enforcer, [file, options]) => remove(enforcer, file, optionsOf(options).recursive ? 'all' : 'file'),
    rmdir: (enforcer, [file, options]) => remove(enforcer, file, optionsOf(options).recursive ? 'all' : 'empty folder'),
    mkdir: (enforcer, [file, options]) => create(enforcer, file, optionsOf(options).recursive),
    mkdtemp: madeTemporary,
    mkdtempDisposable: madeTemporary,
    symlink: (enforcer, [, file]) => create(enforcer, file),
    link(enforcer, [source, file]) {
      const linked = at(source, true)
      if (linked) enforcer.link(linked)
      create(enforcer, file)
    },
  }
  for (const name of ['chmod', 'chown', 'utimes'])
    Object.assign(checks, { [name]: alter(true), [`l${name}`]: alter(false), [`f${name}`]: alterOpened })
  return checks
}

export function guardFiles(currentEnforcer: () => Enforcer | undefined): void {
  for (const [name, check] of Object.entries(fileChecks(currentEnforcer))) {
    wrapForms(name, (args) => {
      const enforcer = currentEnforcer()
      const onResult = enforcer && check(enforcer, args)
      return onResult ? (result) => (onResult(result), result) : undefined
    })
  }
}
