import { globSync } from 'tinyglobby'

/** A folder such as `(shop)` or `[id]` is a route's name, and not a group or a class of the glob. */
const routeFolder = /(?<=^|\/)(\([\w.-]+\)|\[{1,2}[\w.-]+\]{1,2})(?=\/|\.\w+$)/g

export function findFiles(globs: readonly string[], cwd: string): string[] {
  const literal = globs.map((glob) => glob.replace(routeFolder, (name) => name.replace(/[()[\]]/g, '\\$&')))
  return globSync(literal, { cwd, absolute: true, ignore: ['**/node_modules/**'] }).sort()
}
