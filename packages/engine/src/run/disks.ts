import type { Controls } from '../disk/disk.ts'
import type { Tree } from '../scratch/tree.ts'
import type { Disk } from '../trial/slot.ts'
import type { RunOptions } from './options.ts'

/** Gives each slot that asks its own copy of the project. Most runs never ask, and load none of this. */
export function createDisks({ stock, root }: RunOptions, mayKeepBrowser: () => boolean): () => Promise<Disk> {
  const controls: Controls = new Map()
  let tree: Tree | undefined
  return async () => {
    const [{ openDisk }, { readTree }] = await Promise.all([import('../disk/disk.ts'), import('../scratch/tree.ts')])
    return openDisk(stock, (tree ??= readTree(root, { include: [stock.cwd] })), controls, mayKeepBrowser)
  }
}
