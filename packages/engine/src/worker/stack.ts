import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { distFile, type FilePosition, isInside } from '@redproof/base'

const frame = /^\s+at (?:async )?(?:.*? \((?=\/|file:|[A-Za-z]:))?((?:\/|file:|[A-Za-z]:).*?):(\d+):(\d+)\)?$/

/** The frames of a stack that are the user's, innermost first. */
export function userFrames(error: Error): FilePosition[] {
  const frames = (error.stack ?? '').split('\n').flatMap((text) => {
    const [, place, line, column] = frame.exec(text) ?? []
    if (!place) return []
    return {
      file: place.startsWith('file:') ? fileURLToPath(place) : path.normalize(place),
      line: Number(line),
      column: Number(column),
    }
  })
  return frames.filter(({ file }) => !isInside(file, distFile('.')) && !/[\\/]node_modules[\\/]/.test(file))
}

/** Before Node 22.15, each import talks to the thread of the module hooks. Node lists that as pending by itself. */
export const isCalledByLoader = () => String(new Error().stack).includes('node:internal/modules/esm/hooks')
