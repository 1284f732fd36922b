import fs from 'node:fs'
import type { Link } from './entries.ts'

const largestNeighbour = 2 ** 20

/** Makes a link of a plan. On Windows that takes no special rights. */
export function makeLink({ target, leadsTo, isNeighbour }: Link, at: string): void {
  if (process.platform !== 'win32') return fs.symlinkSync(target, at)
  try {
    const stats = fs.statSync(leadsTo, { throwIfNoEntry: false })
    // Anyone may make a junction, but only to a folder.
    if (!stats?.isFile()) fs.symlinkSync(target, at, 'junction')
    else if (!isNeighbour) linkOrCopy(target, leadsTo, at)
    else if (stats.size <= largestNeighbour) fs.copyFileSync(leadsTo, at)
  } catch (error) {
    if (!isNeighbour) throw error
  }
}

function linkOrCopy(target: string, file: string, at: string): void {
  try {
    fs.symlinkSync(target, at, 'file')
  } catch {
    fs.copyFileSync(file, at)
  }
}
