import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { distFile, type FilePosition, isDependency, isInside } from '@redproof/base'
import { callSites } from '../call-sites.ts'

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

/**
 * Whether a package or a promise is what calls the project's code, as in a render loop. If a test calls it, or it
 * calls itself, a great many calls may be a slow way to a result.
 */
export function isCalledBack(isRunners: (file: string) => boolean): boolean {
  const frames = callSites(Infinity)
    .map((site) => ({
      file: (site.getFileName() ?? '').replace(/^file:.*/, (url) => fileURLToPath(url)),
      place: `${site.getFileName()} ${site.getPosition()}`,
    }))
    .filter(({ file }) => file && !file.startsWith('node:'))
  const isProjects = ({ file }: { file: string }) => !isDependency(file) && !isRunners(file)
  const own = frames.filter(isProjects)
  const caller = frames.slice(frames.indexOf(own[0]!)).find((one) => !isProjects(one))
  const isRecursive = new Set(own.map(({ place }) => place)).size < own.length
  return !isRecursive && !(caller && isRunners(caller.file))
}

/** Before Node 22.15, each import talks to the thread of the module hooks. Node lists that as pending by itself. */
export const isCalledByLoader = () => String(new Error().stack).includes('node:internal/modules/esm/hooks')
