import { chmodSync, lstatSync, rmSync, unlinkSync } from 'node:fs'
import path from 'node:path'
import { attempt, listFolder } from '@redproof/base'

/** One item of the plan from which every copy is made and restored. */
export type Entry = Folder | File | Link

export interface Folder {
  kind: 'folder'
  children: Map<string, Entry>
  /** For a `node_modules` so large that its copy is kept between runs, the user's path. */
  install?: string
}

export interface File {
  kind: 'file'
  /** The user's file, or for one that exists only in a copy, nothing. */
  from?: string
  /** Makes the copy's text, for a file that must differ. `relocate` turns the user's paths into the copy's. */
  rewrite?: (text: string, relocate: (text: string) => string) => string
}

export interface Link {
  kind: 'link'
  target: string
  /** Where that is in the user's tree. */
  leadsTo: string
  /** It stands for something near the project, which a command can do without. */
  isNeighbour?: boolean
}

export const newFolder = (): Folder => ({ kind: 'folder', children: new Map() })

/** Every path in and below these, without following links. */
export function* walk(starts: readonly string[]): Generator<string> {
  const folders = starts.filter((start) => lstatSync(start, { throwIfNoEntry: false })?.isDirectory())
  yield* starts
  for (const folder of folders) {
    for (const item of listFolder(folder)) {
      yield folder + path.sep + item.name
      if (item.isDirectory()) folders.push(folder + path.sep + item.name)
    }
  }
}

/** Never follows a link. */
export function removeAll(file: string): void {
  try {
    const stats = lstatSync(file, { throwIfNoEntry: false })
    if (stats?.isFile()) unlinkSync(file)
    else if (stats) rmSync(file, { recursive: true, force: true })
  } catch {
    makeWritable(file) // Go's module cache, for one, is made of read-only folders.
    rmSync(file, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** For a temporary folder. Windows may hold on to one in which a process has a file open: a later run sweeps that up. */
export function removeIfAble(folder: string, maxRetries = 0): void {
  if (process.platform !== 'win32') return removeAll(folder)
  attempt(() => rmSync(folder, { recursive: true, force: true, maxRetries }))
}

function makeWritable(folder: string): void {
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return
  chmodSync(folder, 0o700)
  for (const item of listFolder(folder)) if (item.isDirectory()) makeWritable(path.join(folder, item.name))
}

export const mostCheapFiles = 1000
const mostCheapBytes = 50 * 2 ** 20

/** Whether copying these costs no time that anyone would notice. */
export function areCheapToCopy(starts: readonly string[]): boolean {
  const files: string[] = []
  for (const file of walk(starts)) if (files.push(file) > mostCheapFiles) return false
  const sizes = files.map((file) => lstatSync(file, { throwIfNoEntry: false })?.size ?? 0)
  return sizes.reduce((sum, size) => sum + size, 0) <= mostCheapBytes
}
