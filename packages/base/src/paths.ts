import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { memoize } from './recent.ts'

/** A path relative to the project root, an absolute path or a file URL. */
export type FileRef = string | URL

/** Not by an import, which a test may have mocked. */
const exists = (file: string) => process.getBuiltinModule('node:fs').existsSync(file)

/**
 * The folders from which a guard's relative paths start: the runner's root, and then, if that lies inside a package
 * as Jest's `rootDir` often does, the package's own.
 */
export const rootsOf = /* @__PURE__ */ memoize((root: string): string[] => {
  const isTop = (folder: string) => ['package.json', '.git'].some((name) => exists(path.join(folder, name)))
  const top = foldersUpFrom(root).find(isTop) ?? root
  return top !== root && exists(path.join(top, 'package.json')) ? [root, top] : [root]
})

/** A path that was written on Windows, with backslashes, is found on any system. */
export function resolveFile(file: FileRef, root: string): string {
  const text = String(file)
  if (text.startsWith('file:')) return fileURLToPath(text)
  const spellings = [text, text.replaceAll('\\', '/')]
  const [first, ...others] = new Set(rootsOf(root).flatMap((from) => spellings.map((name) => path.resolve(from, name))))
  return others.length === 0 ? first! : ([first!, ...others].find((one) => exists(one)) ?? first!)
}

export const slashed = (file: string) => file.replaceAll(path.sep, '/')

/** The form in which paths are shown and stored: relative, with forward slashes. */
export function relativePath(file: string, root: string): string {
  return slashed(path.relative(root, file))
}

const isNormalized = (file: string) => path.sep === '/' && file[0] === '/' && !/\/\.{0,2}(\/|$)/.test(file)

export function isInside(file: string, folder: string): boolean {
  // Much quicker than `path.relative`, and a copy of a pnpm install asks for each of thousands of links.
  if (isNormalized(file) && isNormalized(folder))
    return file.startsWith(folder) && (file.length === folder.length || file[folder.length] === '/')
  const relative = relativePath(file, folder)
  return relative !== '..' && !relative.startsWith('../') && !path.isAbsolute(relative)
}

export function isDependency(file: string): boolean {
  return /[\\/]node_modules[\\/]/.test(file)
}

/** A built entry, such as `analysis.cjs`. All bundles and their chunks lie in one folder. */
export function distFile(name: string): string {
  // An ES module in Jest 29 has only its URL.
  return path.join(import.meta.dirname ?? path.dirname(fileURLToPath(import.meta.url)), name)
}

/** The folder and those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const parent = path.dirname(folder)
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)]
}
